//go:build unix

package screen_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

func TestTheStripAndThePanelFollowOneSitting(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	c.Size = wide
	g := c.Sit("A 6 K 10  10 10 10 9  10 10 9 9  10 10 5 9", "--decks", "6")
	g.Press(enter, "€1,015.00")
	for _, round := range [][2]string{{"▸ 20", "€1,025.00"}, {"▸ 19", "Push on 19"}, {"▸ 15", "15 loses to 19"}} {
		g.Press(enter, round[0], "Stand s")
		g.Press("s", round[1], "Deal €")
	}
	g.See("Rounds 4", "Won 2", "Pushed 1", "Lost 1", "Right decisions 66%", "Net +€15", "Net at its best +€25", "B W P L + - chips")
	g.WaitUntil(regexp.MustCompile(`(?s)Last rounds.*15 loses to 19 +-€10.*Push on 19.*20 beats 19 +\+€10.*Blackjack +\+€15`).MatchString)

	g.Press("w", "Who is playing?")
	g.Press("2", "Welcome, Zoe", "Rounds 0", "Won 0", "Lost 0", "Right decisions -", "Net €0", "Net at its best €0", "None yet")
	g.Lacks("P L + - chips")
	g.Press(enter, "€315.00", "Rounds 1", "Net +€15", "Net at its best +€15", "B + - chips")
}

func TestTheCountIsToldWhenAFullTableHidACard(t *testing.T) {
	t.Parallel()
	const asked, told = "What is the running count?", "You have not seen every card."
	// The count is first due after two rounds. In the second, each bot starts with two twos, and one draws seven more.
	cards := strings.Repeat("10 ", 8) + strings.Repeat("K ", 8) + strings.Repeat("Q 2 2 2 2 2 2 Q ", 2) + strings.Repeat("2 ", 7) + strings.Repeat("4 9 ", 5)
	for size, want := range map[termtest.Size]string{gametest.Smallest: told, wide: asked} {
		c := gametest.WithAda(t, "1000")
		c.Size = size
		g := c.Deal(cards, "--decks", "8", "--bots", strings.Repeat("basic,", 5)+"basic", "--count-mode", "ask")
		g.Press("s", "Deal €")
		g.Press(enter, "Stand s")
		g.Press("s", want)
	}
}

func TestABotsSurrenderIsNamedOnTheFelt(t *testing.T) {
	t.Parallel()
	for _, bots := range []int{1, 6} {
		// The first bot has 16 against a ten, and all the others have 20.
		cards := strings.Repeat("10 ", bots+2) + "K 6 " + strings.Repeat("K ", bots-1) + "9"
		options := seatedAt(t, "1000", cards, bots, func(r *blackjack.Rules) { r.Surrender = blackjack.SurrenderLate })
		seen := false
		watch(t, options, pressing(t, term.Enter, 's'), func(m moment) {
			if len(m.question.Items) == 0 || m.scene.Sitting.Rounds == 0 {
				return
			}
			seen = true
			for _, size := range sizes {
				if f := m.draw(size, outline); !strings.Contains(f.String(), "Surr") {
					t.Errorf("with %d bots, the surrender is not named:\n%s", bots, f)
				}
			}
		})
		if !seen {
			t.Error("the round did not end")
		}
	}
}
