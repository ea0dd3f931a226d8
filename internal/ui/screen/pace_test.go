//go:build unix

package screen_test

import (
	"context"
	"regexp"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

// The shoe's gauge reads 50 only in the frame between the second card and the third.
var midDeal = regexp.MustCompile(`shoe \S+ 50\b`)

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

// nextCard waits for the game to pause, and lets the pause run out.
func nextCard(t *testing.T, clock *clockwork.FakeClock, pace config.Pace) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if err := clock.BlockUntilContext(ctx, 1); err != nil {
		t.Fatal("the game does not pause:", err)
	}
	clock.Advance(pace.Beat())
}

func TestCardsArriveOneByOne(t *testing.T) {
	t.Parallel()
	g, clock := dealSlowly(t, "10 6 9 10", config.PaceQuick)
	nextCard(t, clock, config.PaceQuick)
	g.WaitUntil(midDeal.MatchString)
	nextCard(t, clock, config.PaceQuick)
	nextCard(t, clock, config.PaceQuick)
	g.See("Stand s")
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
	g.See("running +1")
	nextCard(t, clock, config.PaceCasino)
	g.See("running +2")
	g.Lacks("▸ Hit")
}
