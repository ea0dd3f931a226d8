//go:build unix

package screen_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

const endOfFrame = "\x1b[?2026l"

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

// runUntil lets time pass, a frame at a time, until a phrase shows. It returns each frame's words.
func runUntil(t *testing.T, g gametest.Game, clock *clockwork.FakeClock, want string) (frames []string) {
	t.Helper()
	const frameTime, mostFrames = 35 * time.Millisecond, 300
	for range mostFrames {
		// Only a full redraw sends the table's name again. Time waits for it, so that no frame is missed.
		redraws := strings.Count(g.Raw(), "Classic")
		g.Send(termtest.CtrlL)
		g.WaitUntil(func(string) bool {
			raw := g.Raw()
			return strings.Count(raw, "Classic") > redraws && strings.HasSuffix(raw, endOfFrame)
		})
		frames = append(frames, gametest.OneLine(g.Screen()))
		if strings.Contains(frames[len(frames)-1], want) {
			return frames
		}
		clock.Advance(frameTime)
	}
	t.Fatalf("%q never shows:\n%s", want, g.Screen())
	return nil
}

func TestCardsArriveOneByOne(t *testing.T) {
	t.Parallel()
	g, clock := dealSlowly(t, "10 6 9 10", config.PaceQuick)
	for _, want := range []string{"51 cards", "50 cards", "49 cards"} {
		runUntil(t, g, clock, want)
		g.Lacks("Stand s")
	}
	runUntil(t, g, clock, "Stand s")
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
	runUntil(t, g, clock, "running +1")
	runUntil(t, g, clock, "running +2")
	g.Lacks("▸ Hit")
}

const winBanner = "Y O U W I N"

func TestTheBannerComesAfterTheLastCardHasLanded(t *testing.T) {
	t.Parallel()
	g, clock := dealSlowly(t, "10 6 9 10 8", config.PaceQuick)
	g.Press("x", "Stand s")
	g.Press("s", "any key hurries")
	frames := runUntil(t, g, clock, winBanner)
	before := frames[len(frames)-2]
	if !strings.Contains(before, "busts 24") || strings.Contains(before, "░") {
		t.Errorf("before the banner, a card has yet to land: %s", before)
	}
	for _, frame := range frames[:len(frames)-1] {
		if strings.Contains(strings.ToLower(frame), "win €") || !strings.Contains(frame, "€990.00") {
			t.Fatalf("the result shows before its banner: %s", frame)
		}
	}
}

func TestTheBalanceCountsUpAndEndsExact(t *testing.T) {
	t.Parallel()
	g, clock := dealSlowly(t, "10 6 9 10 8", config.PaceQuick)
	g.Press("x", "Stand s")
	g.Press("s", "any key hurries")
	balance := regexp.MustCompile(`Ada €([\d,]+)\.(\d\d)`)
	var shown []int
	for _, frame := range runUntil(t, g, clock, "Ada €1,010.00") {
		digits := strings.Join(balance.FindStringSubmatch(frame)[1:], "")
		cents, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
		if err != nil {
			t.Fatal(err)
		}
		shown = append(shown, cents)
	}
	if shown = slices.Compact(shown); len(shown) < 5 || shown[0] != 990_00 || !slices.IsSorted(shown) {
		t.Errorf("the balance went %v", shown)
	}
	clock.Advance(time.Minute)
	g.Press("+", "Deal €20", "Ada €1,010.00")
}

// The clock stands still here and in the next test, so whatever moved would never arrive.
func TestAHurriedResultIsWholeAtOnce(t *testing.T) {
	t.Parallel()
	g, _ := dealSlowly(t, "10 6 9 10 8", config.PaceCasino)
	g.Press("x", "Stand s")
	g.Press("s", "any key hurries")
	g.Press(enter, winBanner, "busts 24", "€1,010.00", "▸ Deal €10")
	g.Lacks("░")
}

func TestInstantHasNoMotion(t *testing.T) {
	t.Parallel()
	options := gametest.WithAda(t, "1000").Options("10 6 2 10 7 8")
	options.Account, options.Clock = "Ada", clockwork.NewFakeClock()
	g := gametest.Launch(t, gametest.Standard, screen.Play, options)
	g.See("Deal €")
	g.Press(enter, "▸ 12", "48 cards")
	g.Press("h", "▸ 19")
	g.Press("s", winBanner, "busts 24", "€1,010.00")
	g.Lacks("░")
	if strings.Contains(g.Raw(), "hurries") {
		t.Error("the game paused")
	}
}
