package figures

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// straightTrip returns a report whose percentiles go in straight lines from the bankroll to their ends.
func straightTrip(bankroll money.Cents, hours float64, end sim.Percentiles) *sim.TripReport {
	start := sim.Percentiles{P5: bankroll, P25: bankroll, P50: bankroll, P75: bankroll, P95: bankroll}
	return &sim.TripReport{
		Bankroll: bankroll, Goal: 2 * bankroll, Hours: hours, Rounds: 800, LeastBet: money.Euro, Trips: 10_000,
		RuinPercent: 13, GoalPercent: new(0.4), GoalStderr: new(0.1), AheadPercent: 45, AheadStderr: 0.5,
		MeanNet: -40_00, MeanNetStderr: 3_00,
		End: end, Fan: []sim.FanPoint{{Percentiles: start}, {Hours: hours, Percentiles: end}},
	}
}

func weekend() *sim.TripReport {
	return straightTrip(500_00, 8, sim.Percentiles{P25: 200_00, P50: 380_00, P75: 700_00, P95: 950_00})
}

func TestGoldenTrips(t *testing.T) {
	page := Trip{TripReport: weekend(), Setting: "Classic, €10 a round", Shaded: true}
	for _, r := range rooms {
		checkGolden(t, fmt.Sprintf("trip_%dx%d", r.width, r.height), plain(page.Draw(r.width, r.height)))
	}
}

func TestAFansBandsDifferInASCII(t *testing.T) {
	page := term.ToASCII(plain(Trip{TripReport: weekend(), Shaded: true}.Lines(80)))
	checkHas(t, page, ":: 9 in 10 trips", "## half of them", "::##")
}

func TestAnyTripFitsAnyRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bankroll := money.Cents(rapid.Int64Range(10, int64(money.MaxAmount)).Draw(t, "bankroll"))
		var amount money.Cents
		next := func() money.Cents {
			amount += bankroll * money.Cents(rapid.IntRange(0, 30).Draw(t, "tenths")) / 10
			return amount
		}
		end := sim.Percentiles{P5: next(), P25: next(), P50: next(), P75: next(), P95: next()}
		hours := float64(rapid.IntRange(1, 100*sim.MaxHours).Draw(t, "hundredths of an hour")) / 100
		page := Trip{TripReport: straightTrip(bankroll, hours, end), Shaded: rapid.Bool().Draw(t, "shaded")}
		width, height := rapid.IntRange(1, 250).Draw(t, "width"), rapid.IntRange(1, 70).Draw(t, "height")
		for _, line := range append(page.Draw(width, height), page.Lines(width)...) {
			line = text.Plain(line)
			if text.Width(line) > width || strings.Contains(term.ToASCII(line), "?") {
				t.Fatalf("%q is too wide, or has a glyph with no stand-in", line)
			}
		}
	})
}
