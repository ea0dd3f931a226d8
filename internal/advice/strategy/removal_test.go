package strategy

import (
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// These are QFIT's, as the comparison of counting systems at lifesagambol.com gives them.
func TestCorrelationsAreThePublishedOnes(t *testing.T) {
	t.Parallel()
	removal, err := EffectsOfRemoval(t.Context(), blackjack.Rules{Decks: 1, MaxHands: 4})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]struct{ betting, insurance float64 }{
		"Hi-Lo": {0.97, 0.76}, "KO": {0.98, 0.78}, "Hi-Opt I": {0.88, 0.85}, "Hi-Opt II": {0.91, 0.91},
		"Omega II": {0.92, 0.85}, "Zen": {0.96, 0.85}, "Wong Halves": {0.99, 0.72},
	} {
		system, err := ParseSystem(name)
		if err != nil {
			t.Fatal(err)
		}
		// Published betting correlations are each for some one game, and differ a little with it.
		if got := removal.BettingCorrelation(system); math.Abs(got-want.betting) > 0.015 {
			t.Errorf("%s: the betting correlation is %.4f, published as %.2f", name, got, want.betting)
		}
		if got := system.InsuranceCorrelation(); math.Abs(got-want.insurance) > 0.005 {
			t.Errorf("%s: the insurance correlation is %.4f, published as %.2f", name, got, want.insurance)
		}
	}
}

// These are Peter Griffin's, from The Theory of Blackjack. His add up to zero over a deck,
// and exact ones to a little more, so ours are compared about their mean.
func TestOneDeckHasGriffinsEffectsOfRemoval(t *testing.T) {
	t.Parallel()
	removal, err := EffectsOfRemoval(t.Context(), blackjack.Rules{Decks: 1, MaxHands: 4})
	if err != nil {
		t.Fatal(err)
	}
	mean := 0.0
	for value, cards := range odds.Fresh(1) {
		mean += cards / cardsInDeck * removal.PerDeck(value)
	}
	for i, want := range []float64{-0.61, 0.38, 0.44, 0.55, 0.69, 0.46, 0.28, 0, -0.18, -0.51} {
		if got := 100 * (removal.PerDeck(i+1) - mean); math.Abs(got-want) > 0.04 {
			t.Errorf("%s: the effect is %.3f%%, published as %.2f%%", ValueName(i+1), got, want)
		}
	}
}

// These are the Wizard of Odds's, from blackjack appendix 7: six decks, double after a split,
// and one split. The page does not mention surrender, but its figures fit only a game that has it.
func TestSixDecksHaveThePublishedEffectsOfRemoval(t *testing.T) {
	t.Parallel()
	rules := blackjack.Rules{Decks: 6, MaxHands: 2, DoubleAfterSplit: true, Surrender: blackjack.SurrenderLate}
	removal, err := EffectsOfRemoval(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{-0.094, 0.069, 0.082, 0.110, 0.141, 0.079, 0.041, -0.008, -0.040, -0.091} {
		if got := 100 * removal.Effects[i+1]; math.Abs(got-want) > 0.003 {
			t.Errorf("%s: the effect is %.4f%%, published as %.3f%%", ValueName(i+1), got, want)
		}
	}
}
