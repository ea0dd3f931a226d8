//go:build unix

package screen_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

// The shoe has 50 cards only between the second card and the third.
var midDeal = regexp.MustCompile(`\b50 cards`)

// dealSlowly has Ada bet with the count on show, and returns at the pause after the first card.
func dealSlowly(t *testing.T, cards string, pace config.Pace) (gametest.Game, *clockwork.FakeClock) {
	t.Helper()
	clock := clockwork.NewFakeClock()
	options := gametest.WithAda(t, "1000").Options(cards)
	options.Account = "Ada"
	options.Pace = pace
	options.CountMode = new(config.CountShow)
	options.Clock = clock
	g := gametest.Launch(t, gametest.Standard, screen.Play, options)
	g.See("Deal €")
	g.Press(enter, "any key hurries")
	return g, clock
}

// runUntil lets time pass, a frame at a time, until a phrase shows.
func runUntil(g gametest.Game, clock *clockwork.FakeClock, want string) {
	g.WaitUntil(func(screen string) bool {
		if strings.Contains(gametest.OneLine(screen), want) {
			return true
		}
		clock.Advance(35 * time.Millisecond)
		return false
	})
}
func TestCardsArriveOneByOne(t *testing.T) {
	t.Parallel()
	g, clock := dealSlowly(t, "10 6 9 10", config.PaceQuick)
	for _, want := range []string{"51 cards", "50 cards", "49 cards"} {
		runUntil(g, clock, want)
		g.Lacks("Stand s")
	}
	runUntil(g, clock, "Stand s")
}

func TestKeyOnlyHurriesADeal(t *testing.T) {
	t.Parallel()
	g, _ := dealSlowly(t, "10 6 9 10", config.PaceCasino)
	g.Press("s", "Stand s", "▸ 19")
	if midDeal.MatchString(g.Raw()) {
		t.Error("the deal went on card by card")
	}
	g.Send(termtest.CtrlD)
	g.Ends(0, "Rounds 0", "still on the table")
}

func TestAKeyJustAfterADealIsDropped(t *testing.T) {
	t.Parallel()
	g, _ := dealSlowly(t, "10 6 9 10", config.PaceCasino)
	g.Press("x", "Stand s")
	g.Send("s" + termtest.CtrlD)
	g.Ends(0, "Rounds 0", "still on the table")
}

func TestTableCountFollowsTheCardsAsTheyAreDealt(t *testing.T) {
	t.Parallel()
	g, clock := dealSlowly(t, "5 6 4 10", config.PaceCasino)
	g.See("running 0")
	runUntil(g, clock, "running +1")
	runUntil(g, clock, "running +2")
	g.Lacks("▸ Hit")
}
