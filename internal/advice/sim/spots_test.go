package sim

import (
	"math"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
)

func withRamp(t *testing.T, c Config, typed string) Config {
	ramp, err := strategy.ParseRamp(typed)
	if err != nil {
		t.Fatal(err)
	}
	c.Player.Counter.System, c.Player.Ramp = hiLo, ramp
	return c
}

// The Wizard of Odds gives this game a variance of 1.303, and a covariance of 0.479
// between hands (blackjack appendix 4). So two spots have a deviation of 1.888.
func TestSpotsHaveThePublishedDeviation(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, longtest.Size[int64](2_000_000, 10_000_000))
	c.Rules.Surrender, c.Rules.ResplitAces = blackjack.SurrenderLate, true
	c = withBasic(t, c)
	for i, want := range []float64{1.1415, 1.888, 2.604} {
		c.Spots = i + 1
		r := NewReport(c, run(t, c), tenEuros, 0)
		if math.Abs(r.SD/want-1) > 0.002 || int(*r.AverageBet) != c.Spots*10_00 {
			t.Errorf("%d spots: a deviation of %.4f, want %v; an average bet of %s", c.Spots, r.SD, want, r.AverageBet)
		}
	}
}

func TestTheEngineSpreadsAsTheFastPathDoes(t *testing.T) {
	t.Parallel()
	c := withRamp(t, sixDecks(t, 2_000_000), "-2:0,-1:1,1:2x2,2:3x2")
	fast := NewReport(c, run(t, c), tenEuros, 0)
	c.Rounds = 150_000
	slow := NewReport(c, run(t, throughEngine(c)), tenEuros, 0)
	for name, ratio := range map[string]float64{
		"deviation":                  slow.SD / fast.SD,
		"average bet":                float64(*slow.AverageBet) / float64(*fast.AverageBet),
		"deviation at the top count": slow.ByCount[len(slow.ByCount)-1].SD / fast.ByCount[len(fast.ByCount)-1].SD,
	} {
		if math.Abs(ratio-1) > 0.05 {
			t.Errorf("the engine's %s is %.3f of the fast path's", name, ratio)
		}
	}
}

func everyHandLoses(m blackjack.Moment) (blackjack.Ruling, error) {
	return blackjack.Ruling{Settle: true, Net: -m.Hand.Bet}, nil
}

func TestAShortPursePlaysTheSpotsThatItCovers(t *testing.T) {
	t.Parallel()
	c := withHook(withLevel(t, sixDecks(t, 7), "basic"), everyHandLoses)
	c.Rules.NoHoleCard, c.Spots, c.Seats = true, 3, 2
	c.Bot.Balance = 7 * c.Bot.Unit
	// Each balance lasts for rounds of three, three and one spots.
	if got := run(t, c); got.Broke != 2 || got.Bet != 17 || got.Won != -17*bet {
		t.Errorf("broke %d times, and won %v on %v units", got.Broke, got.Won/bet, got.Bet)
	}
}

func TestAProgressionIsToldTheWholeRoundsResult(t *testing.T) {
	t.Parallel()
	const chaser = mimic + `
last = {"net": -1}
def bet(table):
    return -last["net"]
def result(net):
    last["net"] = net
`
	c := withHook(withScript(t, sixDecks(t, 3), chaser), everyHandLoses)
	c.Rules.NoHoleCard, c.Spots = true, 2
	if got := run(t, c).Bet; got != 2*(1+2+4) {
		t.Errorf("it bet %v units", got)
	}
}

// spreadTally is risingTally on c's spots, with a covariance of a half between them.
func spreadTally(c Config) *Tally {
	tally := risingTally()
	for i := range tally.Levels {
		spots := int64(c.spotsAt(i + strategy.MinCount))
		tally.Levels[i].Sum *= spots
		tally.Levels[i].Squares *= spots + spots*(spots-1)/2
	}
	return tally
}

// One spot bets 5, 10 and 15 units. Each of two bets two thirds of that, and each of three a half.
func TestKellyAllowsForTheCovariance(t *testing.T) {
	t.Parallel()
	stakes := Stakes{Unit: 10_00, Bankroll: 10_000_00, Limits: tenEuros.Limits}
	for _, test := range []struct {
		spots        int
		played, want string
	}{
		{2, "0:1", "--ramp 2:3,3:7,4:10 --spots 2"},
		{1, "3:2x16", "--ramp 2:5,3:2x7,4:2x10"},
		{1, "1:2x1,3:3x1,4:16", "--ramp 1:2x1,2:2x3,3:3x5,4:15"},
		{1, "5:2x1", "--ramp 2:5,3:10,4:15,5:2x10"},
		{2, "-32:1x1,2:16", "--ramp -32:1x1,2:3,3:7,4:10 --spots 2"},
	} {
		c := withRamp(t, Config{Spots: test.spots}, test.played)
		if advice := NewReport(c, spreadTally(c), stakes, 0).kellyAdvice(); len(advice) < 2 || advice[1] != test.want {
			t.Errorf("%s: got %q, want %q", test.played, advice, test.want)
		}
	}
}

func TestACountsEdgeIsOfFirstBets(t *testing.T) {
	t.Parallel()
	c := withRamp(t, Config{}, "3:2x4,5:3x4")
	r := NewReport(c, spreadTally(c), tenEuros, 0)
	two, mixed := r.ByCount[4], r.ByCount[5]
	wantFigure(t, "edge", two.EVPercent, 1)
	wantFigure(t, "variance", two.SD*two.SD, 3-0.02*0.02)
	wantFigure(t, "error", two.StderrPercent, 100*two.SD/2/math.Sqrt(50e6))
	wantFigure(t, "edge of two counts", mixed.EVPercent, (48*1.5+18*2)/66)
	if got := strings.Join([]string{r.unitsIn(r.ByCount[3]), r.unitsIn(two), r.unitsIn(mixed)}, " "); got != "1 2x4 2x4-3x4" {
		t.Errorf("the units are %q", got)
	}
}
