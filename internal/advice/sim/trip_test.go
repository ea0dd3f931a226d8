package sim

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// tripOf takes so many euros to a table of €1 to €500, and bets units of €10.
func tripOf(euros money.Cents, hours float64, trips int64) Trip {
	stakes := Stakes{Unit: 10_00, Bankroll: euros * money.Euro, RoundsPerHour: 100, Limits: blackjack.Limits{Min: 1_00, Max: 500_00}}
	return Trip{Stakes: stakes, Hours: hours, Trips: trips, Effort: FullEffort}
}

func playTrips(tb testing.TB, c Config, trip Trip) *TripReport {
	tb.Helper()
	report, err := PlayTrips(tb.Context(), c, trip)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func checkNear(t *testing.T, name string, got, want, stderr float64) {
	t.Helper()
	t.Logf("%s is %.2f ± %.2f, and expected %.2f", name, got, stderr, want)
	if math.Abs(got-want) > 3*stderr {
		t.Errorf("%s is more than three standard errors out", name)
	}
}

func normal(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }

// The formulas are those of Brownian motion, with a round's mean and variance from a run of rounds.
func TestFlatTripsAgreeWithTheClosedFormulas(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 40_000_000)
	long := NewReport(c, run(t, c), tenEuros, 0)
	mean, variance := long.Gain, long.SD*long.SD
	trips := longtest.Size[int64](3000, 10_000)

	const bankroll, rounds = 50, 1600
	drift, swing := mean*rounds, math.Sqrt(variance*rounds)
	r := playTrips(t, c, tripOf(10*bankroll, rounds/100, trips))
	ruin := normal((-bankroll-drift)/swing) + math.Exp(-2*mean*bankroll/variance)*normal((-bankroll+drift)/swing)
	checkNear(t, "ruin within the hours", r.RuinPercent, 100*ruin, r.RuinStderr)

	r = playTrips(t, c, tripOf(100_000, rounds/100, trips))
	checkNear(t, "ahead", r.AheadPercent, 100*normal(drift/swing), r.AheadStderr)
	checkNear(t, "the mean", float64(r.MeanNet), 10_00*drift, float64(r.MeanNetStderr))
	checkNear(t, "the 5th percentile", float64(r.End.P5-r.Bankroll), 10_00*(drift-1.645*swing), float64(r.EndStderr.P5))
	checkNear(t, "the 75th percentile", float64(r.End.P75-r.Bankroll), 10_00*(drift+0.674*swing), float64(r.EndStderr.P75))

	const goal = 90
	endless := tripOf(10*bankroll, MaxHours, trips)
	endless.Goal = goal * 10_00
	r = playTrips(t, c, endless)
	reach := math.Expm1(-2*mean*bankroll/variance) / math.Expm1(-2*mean*goal/variance)
	checkNear(t, "the goal before ruin", *r.GoalPercent, 100*reach, *r.GoalStderr)
	if math.Abs(*r.GoalPercent+r.RuinPercent-100) > 1e-9 || r.AheadPercent != *r.GoalPercent {
		t.Errorf("with time enough, %v%% go broke, %v%% reach the goal and %v%% are ahead", r.RuinPercent, *r.GoalPercent, r.AheadPercent)
	}
}

// shortTables are those at which a small bankroll is often too little for a double, a split, a spot or insurance.
func shortTables(t *testing.T) map[string]Config {
	flat := sixDecks(t, 1)
	spots := withCount(flat)
	spots.Spots, spots.Seats = 2, 3
	deep := withCount(flat)
	deep.Rules.Decks, deep.Rules.Penetration, deep.Spots = 1, 90, 3
	deep.Rules.Surrender, deep.Rules.ResplitAces, deep.Seats = blackjack.SurrenderLate, true, 4
	visiting := withCount(flat)
	visiting.Rules.Decks, visiting.Visit = 2, Visit{Enter: new(1), Leave: new(0)}
	return map[string]Config{"flat": flat, "spots": spots, "deep": withBasic(t, deep), "visiting": visiting}
}

func TestAFastTripPlaysEachRoundAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	for name, c := range shortTables(t) {
		p, trip := newPlan(c), tripOf(45, 1, 1)
		fast, referee := newFastTrip(p, c, trip), newFastTrip(p, c, trip)
		if err := errors.Join(fast.arrive(blockSeed(1, 0)), referee.arrive(blockSeed(1, 0))); err != nil {
			t.Fatal(err)
		}
		for round := range longtest.Size(10_000, 100_000) {
			balance := money.Cents(1_00 + 2_50*(round%37))
			fast.sight.Balance, referee.sight.Balance = balance, balance
			got, err := fast.playFor(fast.wager())
			stake, spots := referee.wager()
			play := referee.playByEngine
			if stake == 0 {
				play = referee.playFor
			}
			want, refereeErr := play(stake, spots)
			if err != nil || refereeErr != nil || got != want || fast.shoe.dealt != referee.shoe.dealt || got < -balance {
				t.Fatalf("%s, round %d with %s: won %s (%v), and by the engine %s (%v)", name, round, balance, got, err, want, refereeErr)
			}
		}
	}
}

func TestFastTripsEndAsTheEnginesDo(t *testing.T) {
	t.Parallel()
	for name, c := range shortTables(t) {
		trip := tripOf(60, 0.5, 20_000)
		trip.Goal = 150_00
		fast := playTrips(t, c, trip)
		trip.Trips = longtest.Size[int64](1500, 20_000)
		engine := playTrips(t, withHook(c, noRuling), trip)
		checkNear(t, name+": ruin", fast.RuinPercent, engine.RuinPercent, math.Hypot(fast.RuinStderr, engine.RuinStderr))
		checkNear(t, name+": goal", *fast.GoalPercent, *engine.GoalPercent, math.Hypot(*fast.GoalStderr, *engine.GoalStderr))
	}
}

func TestThreadsChangeNoTrip(t *testing.T) {
	t.Parallel()
	trip := tripOf(200, 2, 0)
	trip.Effort = FullEffort / 100
	for _, c := range []Config{withCount(sixDecks(t, 1)), withLevel(t, sixDecks(t, 1), "novice")} {
		c.Threads = 1
		want := playTrips(t, c, trip)
		c.Threads = 5
		if got := playTrips(t, c, trip); !reflect.DeepEqual(got, want) {
			t.Errorf("five threads give %+v, and one %+v", got, want)
		}
	}
}

func TestTheEffortSettlesHowManyTripsArePlayed(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 1)
	for hours, want := range map[float64]int64{9.7: 100, 99.7: 10, 5000: fewestTrips} {
		trip := tripOf(1_000_000, hours, 0)
		trip.Effort = 100_000 * c.RoundCost()
		if got := playTrips(t, c, trip).Trips; got != want {
			t.Errorf("%d trips of %v hours were played, want %d", got, hours, want)
		}
	}
}

// A lateBettor sits out so many rounds, and then bets the most that it can.
type lateBettor struct {
	strategy.Bot
	wait int
}

func (b *lateBettor) Bet(s *strategy.Sight) (money.Cents, error) {
	if b.wait > 0 {
		b.wait--
		return 0, nil
	}
	return s.Limits.Most(s.Balance), nil
}

func TestABotsMemoryLastsOneWholeTrip(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 1)
	player := c.Player
	c = withBot(c, func(uint64) (strategy.Bot, error) { return &lateBettor{player.Bot(), engineBlock + 500}, nil })
	r := playTrips(t, c, tripOf(10, 120, 4))
	untouched := r.Fan[0].Percentiles
	if at105Hours := r.Fan[35]; at105Hours.Percentiles != untouched || r.End == untouched {
		t.Errorf("the bankroll is %+v while the bot waits, and %+v at the end", at105Hours, r.End)
	}
}

func TestAnInterruptionKeepsTheTripsSoFar(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	c := sixDecks(t, 1)
	c.Progress = func(int64) { stop() }
	r, err := PlayTrips(ctx, c, tripOf(500, 1, MaxTrips))
	if !errors.Is(err, context.Canceled) || r == nil || !r.Interrupted {
		t.Errorf("got %+v and %v", r, err)
	}
}

func TestAHistogramsQuantilesAreCloseToTheExactOnes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	var h histogram
	nets := make([]money.Cents, 10_000)
	for i := range nets {
		nets[i] = money.Cents(random.NormFloat64() * math.Pow(10, 12*random.Float64()))
		h.add(nets[i])
	}
	slices.Sort(nets)
	for i := 0; i < len(nets); i += 97 {
		got, want := h.quantile((float64(i)+0.5)/float64(len(nets))), nets[i]
		if got > want || want-got > max(want, -want)/256 {
			t.Errorf("result %d is %d, want %d", i, got, want)
		}
	}
}

func TestHoursAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]float64{"8": 8, " 2.5 ": 2.5, "2,5": 2.5, ".5": 0.5, "8h": 8, "1 Hour": 1, "10000": MaxHours} {
		if got, err := ParseHours(typed); got != want || err != nil {
			t.Errorf("%q is %v (%v), want %v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "0", "-1", "NaN", "inf", "1e3", "10001", "1,000", "soon"} {
		if _, err := ParseHours(typed); !fault.IsInput(err) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

func TestOnlyNoneAndAllAreRoundChances(t *testing.T) {
	t.Parallel()
	for percent, want := range map[float64]string{0: "0%", 0.004: "0.004%", 0.42: "0.4%", 12.6: "13%", 99.97: "99.97%", 100: "100%"} {
		if got := ChanceText(percent); got != want {
			t.Errorf("%v is written %s, want %s", percent, got, want)
		}
	}
}

func TestTheAverageIsAWinOrALossOnlyBeyondItsError(t *testing.T) {
	t.Parallel()
	for mean, want := range map[money.Cents]string{
		-10_40: "On average you lose about €10 a trip.",
		6_60:   "On average you win about €7 a trip.",
		2_00:   "The average trip is between a loss of €4 and a win of €8.",
	} {
		r := TripReport{MeanNet: mean, MeanNetStderr: 3_00}
		if got := r.Average(); got != want {
			t.Errorf("a mean of %s is told as %q, want %q", mean, got, want)
		}
	}
}

func BenchmarkTrips(b *testing.B) {
	c := sixDecks(b, 1)
	c.Threads = 1
	for b.Loop() {
		playTrips(b, c, tripOf(500, 8, 1000))
	}
}
