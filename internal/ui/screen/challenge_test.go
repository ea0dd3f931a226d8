//go:build unix

package screen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// standPat plays so many rounds of a challenge by lines: the largest bet, no offer and no card.
func standPat(t *testing.T, c *gametest.Casino, code string, rounds int) {
	t.Helper()
	if out, exit := c.Pipe(strings.Repeat("bet max\nno\nstand\n", rounds), "challenge", code, "--account", "Ada"); exit != 0 {
		t.Fatal(out)
	}
}

func atChallenge(t *testing.T, c *gametest.Casino, typed string) game.Options {
	t.Helper()
	code, err := challenge.ParseCode(typed, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	options := c.Options("")
	options.Account, options.Challenge = "Ada", &code
	return options
}

func TestGoldenChallenge(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "77")
	var album strings.Builder
	keep := func(title, code string) {
		watch(t, atChallenge(t, c, code), pressing(t), func(m moment) {
			for _, size := range sizes {
				for _, look := range []*theme.Theme{colors256, outline} {
					fmt.Fprintf(&album, "-- %s, %s, outlined %v --\n%s\n", title, nameOf(size), look.Outlined(), m.draw(size, look))
				}
			}
			// No window is too small to be drawn in.
			for side := range 45 {
				m.draw(termtest.Size{Width: 3 * side, Height: side / 2}, colors256)
				m.draw(termtest.Size{Width: side, Height: 45 - side}, outline)
			}
		})
	}
	keep("opening", "a")
	standPat(t, c, "a", 7)
	keep("second stage", "a")
	standPat(t, c, "a", 14)
	keep("result", "a")
	standPat(t, c, "e", 21)
	keep("out of chips", "e")
	matchesGolden(t, "challenge", album.String())
}

func TestAChallengeStandsStillWhileCardsAreDealt(t *testing.T) {
	t.Parallel()
	var asked *game.Standing
	var dealt int
	chances := map[float64]bool{}
	answer := func(m moment) int {
		if m.scene.Poster != nil && m.scene.Poster.Result != nil {
			return -1
		}
		return max(slices.IndexFunc(m.question.Items, func(item prompt.Item) bool { return item.Key == 's' || item.Key == 'y' }), 0)
	}
	watch(t, atChallenge(t, gametest.WithAda(t, "77"), "a"), answer, func(m moment) {
		switch {
		case m.scene.Standing == nil:
		case len(m.question.Items) > 0:
			asked = m.scene.Standing
			chances[asked.Challenge.GoldChance] = true
		case m.scene.Standing.Sentence != asked.Sentence || len(m.scene.Standing.Challenge.Nets) != len(asked.Challenge.Nets):
			t.Errorf("%q became %q while cards were dealt", asked.Sentence, m.scene.Standing.Sentence)
		default:
			dealt++
		}
	})
	if dealt < 4*challenge.Rounds || len(chances) < 10 {
		t.Errorf("%d moments of dealing were seen, and %d chances of gold", dealt, len(chances))
	}
}

func TestTheChallengeIsFoundFromTheMenu(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "77").Sit("")
	g.Press("m", "Daily challenge d new")
	g.Press("d", "21 rounds on €1,000", "GOLD")
	g.Press("c", "Code:")
	g.Press("A"+enter, "Challenge a")
	g.Press(enter, "round 1 of 21", "Stage 1 of 3", "chance of gold", "€1,000.00")
	g.Press("t", "no top-ups in the challenge")
	g.Press("*", "table is fixed")
	g.Press(enter, "Stand s")
	g.Press("c", "no hints in the challenge")
	g.Press("s", "round 2 of 21", "€990.00", "L○")
	g.Press("m")
	g.Choose("Back to your table", "€77.00", "waits for you at round 2 of 21")
	g.Leave("Rounds 0", "Balance €77.00")
}

func TestTheMenuSaysHowTodaysChallengeStands(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "77")
	standPat(t, c, "today", 1)
	g := c.Sit("")
	g.Press("m", "Daily challenge d round 2 of 21")
	g.Press("d", "Go on with round 2 of 21")
	g.Press(termtest.Esc, "Deal €", "€77.00")
}

func TestAChallengesEndReplaysMistakesAndIsShared(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "77")
	standPat(t, c, "a", 20)
	g := c.Open("challenge", "a", "--account", "Ada", "--pace", "instant")
	g.See("round 21 of 21")
	g.Press(enter, "Stand s")
	g.Press("s", "See how you did")
	g.Press(enter, "€2,525.00", "11 of 19 57%", "€741.77", "+€2,775.00")
	g.Press("m", "Standing on hard 14 v 7")
	g.Press(enter, "Replay of round 6", "Values:")
	g.Press(termtest.Esc, "Mistakes, by round")
	g.Press(termtest.Esc, "Play again")
	g.Press("a", "Replay a", "round 1 of 21")
	g.Leave("twentyone challenge a", "57% right")
}

func TestTheMenuOffersAFriendsUnfinishedChallenge(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "77")
	standPat(t, c, "a", 21)
	c.Pipe("challenge marzipan\nbet 10\n", "--account", "Ada")
	g := c.Sit("")
	g.Press("m", "Daily challenge d new, marzipan waits")
	g.Press("d", "Go on with marzipan g")
	g.Press("g", "Challenge marzipan", "Stand s")
	g.Leave("Challenge marzipan waits for you")

	standPat(t, c, "b", 2)
	g = c.Sit("")
	g.Press("m", "waits")
	g.Press("d", "2 unfinished g")
	g.Press("g", "Go on with a challenge", "marzipan", "round 3 of 21")
	g.Choose("marzipan", "Challenge marzipan", "Stand s")
}
