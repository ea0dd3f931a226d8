package sim

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var tenEuros = Stakes{Unit: 10_00, Bankroll: 100_00, RoundsPerHour: 100, Limits: blackjack.Limits{Min: 1_00, Max: 500_00}}

func wantFigure(t *testing.T, name string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-6*math.Abs(want)) {
		t.Errorf("%s is %v, want %v", name, got, want)
	}
}

// fiveRounds is a shoe of +1 and -1 at one unit, and one of +2 at two units, a push at one, and a round sat out.
func fiveRounds() *Tally {
	tally := &Tally{Played: 4, Squares: 600}
	tally.Levels[0].Rounds = 5
	tally.addShoe(0, 2)
	tally.addShoe(20, 3)
	return tally
}

func TestFiguresOfFiveRounds(t *testing.T) {
	t.Parallel()
	r := NewReport(Config{Rounds: 5}, fiveRounds(), tenEuros, time.Second/2)
	wantFigure(t, "edge", *r.EVPercent, 40)
	wantFigure(t, "error", *r.StderrPercent, 32) // residuals of ±0.8: √(1.28 × 2) / 5
	wantFigure(t, "variance", r.SD*r.SD, 1.04)   // 6/5 - 0.4²
	wantFigure(t, "average bet", float64(*r.AverageBet), 12_50)
	wantFigure(t, "hourly win", float64(r.Hourly), 400_00)
	wantFigure(t, "hourly error", float64(*r.HourlyStderr), 320_00)
	wantFigure(t, "hourly deviation", float64(r.HourlySD), 101_98)
	wantFigure(t, "N0", *r.N0, 6.5)
	wantFigure(t, "SCORE", *r.Score, 153846.15)
	wantFigure(t, "ruin", *r.RuinPercent, 100*math.Exp(-8/1.04))
	wantFigure(t, "speed", float64(r.RoundsPerSecond), 10)
}

func TestRuinIsCertainWithNoEdge(t *testing.T) {
	t.Parallel()
	for _, won := range []float64{0, -20} {
		tally := fiveRounds()
		tally.Won = won
		if r := NewReport(Config{}, tally, tenEuros, 0); *r.RuinPercent != 100 || r.N0 != nil || r.Score != nil {
			t.Errorf("winning %v gives %+v", won, r)
		}
	}
}

func TestTheErrorIsTheSpreadOfManySeeds(t *testing.T) {
	t.Parallel()
	const seeds = 300
	c := sixDecks(t, 20_000)
	c.Player.Counter.System = hiLo
	c.Player.Ramp = strategy.Ramp{Steps: []strategy.Step{{Count: 2, Units: 8}}, SitsOut: true, SitsInAt: -1}
	table := tableFor(c)
	var sum, squares, claimed float64
	for seed := range uint64(seeds) {
		tally, err := table.playBlock(blockSeed(seed, 0), c.Rounds)
		if err != nil {
			t.Fatal(err)
		}
		r := NewReport(c, tally, tenEuros, 0)
		sum, squares, claimed = sum+*r.EVPercent, squares+*r.EVPercent**r.EVPercent, claimed+*r.StderrPercent/seeds
	}
	spread := math.Sqrt((squares - sum*sum/seeds) / (seeds - 1))
	t.Logf("spread %.4f, standard error %.4f", spread, claimed)
	// The spread of 300 samples is itself good to 4%.
	if !(math.Abs(spread/claimed-1) < 0.13) {
		t.Error("they differ by more than chance allows")
	}
}

// risingTally has a variance near 1, and an edge of half a percent for each count above 1.
func risingTally() *Tally {
	tally := new(Tally)
	for i, share := range []int64{2, 4, 14, 400, 400, 100, 50, 24, 6} {
		count, rounds := i-3, share*1e6
		tally.Levels[count-strategy.MinCount] = Sums{rounds, rounds * int64(count-1) / 20, rounds * 100}
	}
	return tally
}

func TestThinTailsAreMerged(t *testing.T) {
	t.Parallel()
	var spans [][2]int
	rows := countRows(risingTally(), 1e9, new(Config).spotsAt)
	for _, row := range rows {
		spans = append(spans, [2]int{row.From, row.To})
	}
	if want := [][2]int{{-3, -1}, {0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 5}}; !slices.Equal(spans, want) {
		t.Fatalf("got %v, want %v", spans, want)
	}
	wantFigure(t, "share", rows[5].SharePercent, 3)
	wantFigure(t, "edge", rows[5].EVPercent, 1.6)
	wantFigure(t, "error", rows[5].StderrPercent, 100*math.Sqrt((1-0.016*0.016)/30e6))
}

func TestKellyRamps(t *testing.T) {
	t.Parallel()
	c := Config{Player: strategy.Player{Counter: strategy.Counter{System: hiLo}}}
	for want, stakes := range map[string]Stakes{
		"2:5,3:10,4:15":       {Unit: 10_00, Bankroll: 10_000_00, Limits: tenEuros.Limits},
		"-32:3,2:25,3:48":     {Unit: 10_00, Bankroll: 50_000_00, Limits: tenEuros.Limits},
		"-32:2,2:5,3:10,4:15": {Unit: 10_00, Bankroll: 10_000_00, Limits: blackjack.Limits{Min: 15_00, Max: 500_00}},
		"-32:70,2:1000":       {Unit: 1_00, Bankroll: 1_000_000_00, Limits: blackjack.Limits{Min: 1_00, Max: 5000_00}},
		"":                    {Unit: 600_00, Bankroll: 10_000_00, Limits: tenEuros.Limits},
	} {
		got := NewReport(c, risingTally(), stakes, 0).KellyRamp
		if _, err := strategy.ParseRamp(got); got != want || (err != nil && want != "") {
			t.Errorf("got %q (%v), want %q", got, err, want)
		}
	}
}

func TestARareCountJoinsTheOneBelow(t *testing.T) {
	t.Parallel()
	tally := risingTally()
	tally.Levels[2-strategy.MinCount] = Sums{10, 100, 1000}
	if row := countRows(tally, 900e6+10, new(Config).spotsAt)[2]; row.From != 1 || row.To != 2 || row.label(false, false) != "+1 to +2" {
		t.Errorf("got %+v", row)
	}
}

func TestKellyAdvice(t *testing.T) {
	t.Parallel()
	rich := Stakes{Unit: 10_00, Bankroll: 10_000_00, Limits: blackjack.Limits{Min: 25_00, Max: 500_00}}
	modest := rich
	modest.Limits.Min = 15_00
	for _, c := range []struct {
		ramp       strategy.Ramp
		stakes     Stakes
		want, says string
	}{
		{strategy.Ramp{}, tenEuros, "", "€100 is too small"},
		{strategy.Ramp{}, modest, "-32:2,2:5,3:10,4:15", "bet €20 to meet the table's minimum"},
		// At three units a round, the counts that lose outweigh those that win.
		{strategy.Ramp{}, rich, "1:0,2:5,3:10,4:15", "sits out below +2: betting on more rounds would not grow"},
		{strategy.Ramp{SitsOut: true, SitsInAt: 1}, rich, "0:0,1:3,2:5,3:10,4:15", "sits out below +1"},
	} {
		r := NewReport(Config{Player: strategy.Player{Counter: strategy.Counter{System: hiLo}, Ramp: c.ramp}}, risingTally(), c.stakes, 0)
		if advice := strings.Join(r.kellyAdvice(), " "); r.KellyRamp != c.want || !strings.Contains(advice, c.says) {
			t.Errorf("got %q: %s", r.KellyRamp, advice)
		}
	}
}

func TestEveryReportIsFiniteAndFits(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 1)
	c.Player.Counter.System = hiLo
	tallies := []*Tally{{}, risingTally()}
	for _, c.Rounds = range []int64{1, 2, 100, 100_000} {
		tallies = append(tallies, run(t, c))
	}
	for _, tally := range tallies {
		r := NewReport(c, tally, tenEuros, 0)
		if _, err := json.Marshal(r); err != nil {
			t.Error(err)
		}
		for _, width := range []int{30, 50, 80} {
			lines := r.Lines(width)
			all := strings.Join(lines, "\n")
			tooWide := slices.ContainsFunc(lines, func(line string) bool { return text.Width(line) > width })
			if tooWide || strings.Contains(all, "NaN") || strings.Contains(all, "Interrupted") != (r.Rounds < c.Rounds) {
				t.Errorf("at width %d:\n%s", width, all)
			}
		}
	}
}

func TestCountingWithoutPenetrationIsWarnedOf(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 100_000)
	c.Player.Counter.System = hiLo
	for _, c.Rules.Penetration = range []int{0, 75} {
		all := strings.Join(NewReport(c, run(t, c), Stakes{Unit: 10_00}, 0).Lines(200), "\n")
		inVain := c.Rules.Penetration == 0
		if strings.Contains(all, "cannot guide it") != inVain || strings.Contains(all, "--bankroll") == inVain {
			t.Errorf("at a penetration of %d:\n%s", c.Rules.Penetration, all)
		}
	}
}
