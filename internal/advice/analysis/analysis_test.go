package analysis

import (
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func TestEffectsMatchAFullAnalysis(t *testing.T) {
	for _, rules := range []blackjack.Rules{
		{Decks: 1, MaxHands: 4, Payout: blackjack.Pays6to5, Surrender: blackjack.SurrenderLate},
		{Decks: 1, MaxHands: 2, Payout: blackjack.Pays1to1, Surrender: blackjack.SurrenderEarly},
		{Decks: 1, MaxHands: 2, Payout: blackjack.Pays6to5, Surrender: blackjack.SurrenderEarly, NoHoleCard: true},
	} {
		edge, err := NewEdge(t.Context(), rules, nil, UsualRules)
		if err != nil || len(edge.Effects) < 4 {
			t.Fatal(edge, err)
		}
		for _, effect := range edge.Effects {
			other := rules
			option, _ := ruleset.Find(effect.Option)
			if err := option.Set(&other, effect.Against); err != nil {
				t.Fatal(err)
			}
			want, err := odds.Edge(t.Context(), other, odds.Fresh(other.Decks))
			if err != nil || math.Abs(100*want-effect.Other) > 1e-9 {
				t.Errorf("%+v: %+v, want %v (%v)", rules, effect, 100*want, err)
			}
		}
	}
}

func TestGridFitsItsWidth(t *testing.T) {
	for width := gridWidth; width <= 80; width++ {
		for _, line := range Grid(func(strategy.Cell) (string, paint.Ink) { return "Dh", paint.Win }, width) {
			if text.Width(line) > width {
				t.Errorf("%q is wider than %d", line, width)
			}
		}
	}
}
