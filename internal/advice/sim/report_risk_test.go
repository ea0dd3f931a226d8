package sim

import (
	"math"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
)

func TestTheBankrollForARiskHasThatRisk(t *testing.T) {
	t.Parallel()
	stakes := Stakes{Unit: 1_000_000_00, RoundsPerHour: 100, RiskPercent: 5}
	stakes.Bankroll = *NewReport(Config{}, fiveRounds(), stakes, 0).BankrollForRisk
	wantFigure(t, "units", stakes.bankrollUnits(), math.Log(20)*1.04/0.8)
	wantFigure(t, "ruin", *NewReport(Config{}, fiveRounds(), stakes, 0).RuinPercent, 5)

	losing := fiveRounds()
	losing.Won = -20
	if got := NewReport(Config{}, losing, stakes, 0).BankrollForRisk; got != nil {
		t.Errorf("a losing game needs only %v", *got)
	}
}

func TestARuinThatWasSeenIsNeverUnknown(t *testing.T) {
	t.Parallel()
	for _, bankroll := range []money.Cents{0, 1000_00} {
		for _, shoes := range []int{1, 1000} { // With the first the edge is in doubt, and with the second it is the player's.
			tally := &Tally{Played: 4 * engineBlock, Squares: 400 * engineBlock, Broke: 281, Ruined: 3}
			tally.Levels[0].Rounds = tally.Played
			for range shoes {
				tally.addShoe(20, 40)
				tally.addShoe(-10, 40)
			}
			r := NewReport(Config{Bot: &Bot{Balance: 1000_00}}, tally, Stakes{Unit: 10_00, Bankroll: bankroll}, 0)
			if got := r.ruinFigure().value; got != "≥75.00%" || (bankroll > 0 && *r.RuinPercent < 75) {
				t.Errorf("with %v and %d shoes, the risk is %s", bankroll, shoes, got)
			}
		}
	}
}

func TestASuggestionKeepsToTheSpreadAndTellsOfTheLimit(t *testing.T) {
	t.Parallel()
	c := withRamp(t, Config{}, "1:2,2:4,3:8,4:12")
	for _, limit := range []money.Cents{500_00, 100_000_00} {
		stakes := Stakes{Unit: 100_00, Bankroll: 100_000_00, RoundsPerHour: 100, Limits: blackjack.Limits{Min: 1_00, Max: limit}}
		r := NewReport(c, risingTally(), stakes, 0)
		advice := strings.Join(r.kellyAdvice(), " ")
		if r.Kelly == nil {
			t.Fatal(advice)
		}
		if cut := limit == 500_00; r.Kelly.CutByLimit != cut || strings.Contains(advice, "cuts it off") != cut {
			t.Errorf("under a limit of %v: %s", limit, advice)
		}
		if bets := SpreadOf(r.kelly.ramp); bets.Most > 12*bets.Least || !stakes.allows(r.kelly.ramp) {
			t.Errorf("under a limit of %v it bets %v", limit, bets)
		}
	}
}

func TestASuggestionHasTheFiguresOfPlayingIt(t *testing.T) {
	t.Parallel()
	c := withRamp(t, sixDecks(t, 3_000_000), "4:16")
	c.Rules.Penetration = 90
	stakes := Stakes{Unit: 10_00, Bankroll: 10_000_00, RoundsPerHour: 100, Limits: tenEuros.Limits}
	first := NewReport(c, run(t, c), stakes, 0)
	if first.Kelly == nil {
		t.Fatal(first.kellyAdvice())
	}
	c.Player.Ramp = first.kelly.ramp
	second := NewReport(c, run(t, c), stakes, 0)
	wantFigure(t, "win", float64(first.Kelly.Hourly), float64(second.Hourly))
	wantFigure(t, "SCORE", *first.Kelly.Score, *second.Score)
	wantFigure(t, "ruin", first.Kelly.RuinPercent, *second.RuinPercent)
}

func TestTripsThatWentBrokeAreARuinThatWasSeen(t *testing.T) {
	t.Parallel()
	r := NewReport(Config{}, fiveRounds(), tenEuros, 0)
	r.Trip = &TripReport{RuinPercent: 30}
	if got := r.ruinFigure().value; got != "≥30.00%" {
		t.Errorf("the risk is %s", got)
	}
}

func TestARuinThatWasSeenIsWrittenAsABound(t *testing.T) {
	t.Parallel()
	for percent, want := range map[float64]string{100: "100%", 99.999: ">99.99%", 82.5: "≥82.50%", 0.001: ">0%"} {
		r := NewReport(Config{}, fiveRounds(), Stakes{Unit: 10_00}, 0)
		r.Trip = &TripReport{RuinPercent: percent}
		if got := r.ruinFigure().value; got != want {
			t.Errorf("%v%% is written %s, want %s", percent, got, want)
		}
	}
}

func TestASuggestedUnitKeepsToTheRiskAndTheLimits(t *testing.T) {
	t.Parallel()
	// Five rounds gain 0.4 with a variance of 1.04. So Kelly's unit is 38.5% of the bankroll, and that for a risk of 5% is 25.7%.
	for _, test := range []struct {
		limits     blackjack.Limits
		unit, says string
	}{
		{blackjack.Limits{Min: 1_00, Max: 5000_00}, "€256", "A unit of €384 would grow €1,000 fastest"},
		{blackjack.Limits{Min: 1_00, Max: 500_00}, "€41", "maximum of €500 holds the unit to €41,"},
		{blackjack.Limits{Min: 400_00, Max: 5000_00}, "none", "needs a unit of €400"},
		{blackjack.Limits{Min: 100_00, Max: 500_00}, "none", "No unit fits"},
	} {
		stakes := Stakes{Unit: 10_00, Bankroll: 1000_00, RiskPercent: 5, Limits: test.limits}
		r := NewReport(withRamp(t, Config{}, "2:12"), fiveRounds(), stakes, 0)
		r.Inconclusive = false
		if got := r.unitFigure().value; got != test.unit || (r.UnitForRisk == nil) != (got == "none") {
			t.Errorf("within %v the unit is %s, want %s", test.limits, got, test.unit)
		}
		if got := r.kellyUnitAdvice(); !strings.Contains(got, test.says) {
			t.Errorf("within %v: %s", test.limits, got)
		}
	}
}
