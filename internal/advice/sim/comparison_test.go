package sim

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// compareRuns plays each of some runs, and names it by a letter.
func compareRuns(t *testing.T, configs ...Config) (c Comparison) {
	for i, config := range configs {
		tally, sample, err := RunSampled(t.Context(), config)
		if err != nil {
			t.Fatal(err)
		}
		c = c.With(&Variant{Flag: "test", Value: string(rune('a' + i)), Report: NewReport(config, tally, tenEuros, 0), Sample: sample})
	}
	return c
}

// wantSpread checks a claimed error against the deviation of what many seeds give.
func wantSpread(t *testing.T, claimed float64, withSeed func(uint64) float64) {
	t.Helper()
	const seeds = 100
	var sum, squares float64
	for seed := range uint64(seeds) {
		x := withSeed(seed)
		sum += x
		squares += x * x
	}
	// The deviation is good to 7%, and the claim to 13%.
	if spread := math.Sqrt((squares - sum*sum/seeds) / (seeds - 1)); !(math.Abs(math.Log(spread/claimed)) < 0.4) {
		t.Errorf("the seeds spread by %.4f, and the error is given as %.4f", spread, claimed)
	}
}

func TestADifferencesErrorIsTheSpreadOfManySeeds(t *testing.T) {
	t.Parallel()
	a := withRamp(t, sixDecks(t, 20_000), "2:4")
	b := withRamp(t, a, "2:4,4:6")
	c := compareRuns(t, a, b)
	claimed := c[1].Difference.StderrPercent
	if apart := math.Hypot(*c[0].StderrPercent, *c[1].StderrPercent); claimed > apart/2 {
		t.Errorf("the same shoes give an error of %.3f, and others %.3f", claimed, apart)
	}
	wantSpread(t, claimed, func(seed uint64) float64 {
		a.Seed, b.Seed = seed, seed
		edgeA, _ := edgeOf(t, a)
		edgeB, _ := edgeOf(t, b)
		return edgeB - edgeA
	})
}

func TestTheErrorOfADifferenceInRuinIsTheSpreadOfManySeeds(t *testing.T) {
	t.Parallel()
	config := sixDecks(t, 1)
	withSeed := func(seed uint64) *Difference {
		config.Seed = seed
		var runs [2]*Variant
		for i, hours := range []float64{0.4, 0.5} {
			trip := Trip{Stakes: tenEuros, Hours: hours, Trips: mostBatches}
			trip.Bankroll = 50_00
			report, err := PlayTrips(t.Context(), config, trip)
			if err != nil {
				t.Fatal(err)
			}
			runs[i] = &Variant{Report: NewReport(config, fiveRounds(), tenEuros, 0), Sample: new(Sample)}
			runs[i].Trip = report
		}
		return runs[1].differenceFrom(runs[0])
	}
	wantSpread(t, *withSeed(0).TripRuinStderr, func(seed uint64) float64 { return *withSeed(seed).TripRuin })
}

// Two runs that play some rounds differently must still meet again at each shuffle.
func TestOtherRulesAreDealtTheSameShoes(t *testing.T) {
	t.Parallel()
	stands := sixDecks(t, 20_000)
	hits := stands
	hits.Rules.HitSoft17 = true
	c := compareRuns(t, stands, withBasic(t, hits))
	if paired, apart := c[1].Difference.StderrPercent, math.Hypot(*c[0].StderrPercent, *c[1].StderrPercent); paired > 0.7*apart {
		t.Errorf("the same shoes give an error of %.3f, and others %.3f", paired, apart)
	}
}

func TestOtherDecksAreNotPaired(t *testing.T) {
	t.Parallel()
	six := sixDecks(t, 20_000)
	eight := six
	eight.Rules.Decks = 8
	c := compareRuns(t, six, eight, six)
	wantFigure(t, "error", c[1].Difference.StderrPercent, math.Hypot(*c[0].StderrPercent, *c[1].StderrPercent))
	if c[1].Difference.Paired || *c[2].Difference != (Difference{Paired: true, Score: c[2].Difference.Score, ScoreStderr: c[2].Difference.ScoreStderr}) {
		t.Errorf("got %+v and %+v", c[1].Difference, c[2].Difference)
	}
}

func TestEveryComparisonIsFiniteAndFits(t *testing.T) {
	t.Parallel()
	for _, rounds := range []int64{1, 100, 20_000} {
		flat := sixDecks(t, rounds)
		idle := withRamp(t, flat, "19:0,20:1")
		c := compareRuns(t, idle, flat, withRamp(t, flat, "2:8"))
		c[1].Value = strings.Repeat("a long name ", 9)
		if _, err := json.Marshal(c); err != nil {
			t.Error(err)
		}
		for _, width := range []int{30, 40, 80} {
			lines := c.Lines(width)
			all := strings.Join(lines, "\n")
			if slices.ContainsFunc(lines, func(line string) bool { return text.Width(line) > width }) || strings.Contains(all, "NaN") {
				t.Errorf("at width %d:\n%s", width, all)
			}
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	t.Parallel()
	config := withRamp(t, sixDecks(t, 100), "-2:2")
	c := compareRuns(t, config, config)
	c[0].Value, c[0].Strategy, c[0].Indices, c[0].HouseRules = "=1+1", "@a.csv", "+b.csv", []string{"-c"}
	c[1].Value = "-1"
	var out strings.Builder
	if err := c.WriteCSV(&out); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"value": "'=1+1", "strategy": "'@a.csv", "index_set": "'+b.csv", "house_rules": "'-c", "ramp": "'-2:2"} {
		if got := rows[1][slices.Index(rows[0], name)]; got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if got := rows[2][slices.Index(rows[0], "value")]; got != "-1" {
		t.Errorf("a number is written as %q", got)
	}
}
