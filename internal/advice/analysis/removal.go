package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// RemovalEffect is what the player gains when one card of a value is gone from a full shoe.
type RemovalEffect struct {
	Card    string  `json:"card"`
	Points  float64 `json:"effect_percent"`
	PerDeck float64 `json:"per_deck_percent"`
}

// CountFit says how well a count's tags follow what matters to a bet, and to insurance.
type CountFit struct {
	Name      string  `json:"name"`
	Betting   float64 `json:"betting_correlation"`
	Insurance float64 `json:"insurance_correlation"`
}

// WithRemoval returns the edge, followed by the effects of removal and how well some counts follow them.
func (e Edge) WithRemoval(ctx context.Context, systems []strategy.System) (Edge, error) {
	removal, err := strategy.EffectsOfRemoval(ctx, blackjack.Rules(e.Rules))
	if err != nil {
		return Edge{}, err
	}
	for value := 1; value < len(removal.Effects); value++ {
		e.Removal = append(e.Removal, RemovalEffect{strategy.ValueName(value), 100 * removal.Effects[value], 100 * removal.PerDeck(value)})
	}
	for _, system := range systems {
		e.Counts = append(e.Counts, CountFit{system.Name, removal.BettingCorrelation(system), system.InsuranceCorrelation()})
	}
	return e, nil
}

func (e Edge) removalLines(width int) []string {
	if e.Removal == nil {
		return nil
	}
	about := "Effects of removal: what you gain when one card is gone from a full shoe."
	effects := [][]string{{"Card", "For you", "Per deck"}}
	for _, r := range e.Removal {
		effects = append(effects, []string{text.PadLeft(r.Card, len("Card")), signedPoints(r.Points), signedPoints(r.PerDeck)})
	}
	if e.Rules.Decks > 1 {
		about += " Books scale it to one deck."
	} else {
		for i := range effects {
			effects[i] = effects[i][:2]
		}
	}
	counts := [][]string{{"Count", "Betting", "Insurance"}}
	for _, c := range e.Counts {
		name := c.Name
		if !slices.Contains(strategy.SystemNames(), name) {
			name = "your tags"
		}
		counts = append(counts, []string{name, fmt.Sprintf("%7.2f", c.Betting), fmt.Sprintf("%9.2f", c.Insurance)})
	}
	gap := []string{""}
	return slices.Concat(
		gap, text.Wrap(about, width), gap, text.FitColumns(effects, width),
		gap, text.Wrap("Correlations: how well a count tells when to bet more, and when to insure. 1 is perfect.", width),
		gap, text.FitColumns(counts, width))
}
