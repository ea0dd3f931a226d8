package train

import (
	"math"
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

const (
	cardsPerDeck = 52
	// slackCards is how far off a good eye may be about a tray.
	slackCards = 4
)

// Tray is a shoe part dealt, and the running count so far.
type Tray struct {
	Counter strategy.Counter
	Decks   int
	// Left is the number of cards that are still to deal.
	Left int
	// Running is in the system's own units.
	Running int
}

// Trays picks questions on the true count.
type Trays struct {
	rules   blackjack.Rules
	counter strategy.Counter
	random  *rand.Rand
}

// NewTrays refuses a system that has no true count.
func NewTrays(rules blackjack.Rules, counter strategy.Counter, seed deck.Seed) (*Trays, error) {
	if !counter.Balanced() {
		return nil, fault.Input("this count is unbalanced, so it has no true count: you bet by its running count").
			WithHint("practise it with twentyone train count, or choose a balanced one such as --count hi-lo")
	}
	return &Trays{rules, counter, countRandom(seed)}, nil
}

// Next picks a depth before the cut card, and a true count from about -3 to +7,
// where most bets are decided.
func (t *Trays) Next() Tray {
	size := t.rules.Decks * cardsPerDeck
	leastDealt, mostDealt := size/10, size*max(t.rules.Penetration, 50)/100
	left := size - leastDealt - t.random.IntN(mostDealt-leastDealt)
	trueCount := 10*t.random.Float64() - 3
	points := trueCount * float64(left) / cardsPerDeck
	return Tray{Counter: t.counter, Decks: t.rules.Decks, Left: left, Running: int(math.Round(points / t.counter.Points(1)))}
}

// Dealt is how many decks lie in the tray.
func (t Tray) Dealt() float64 { return float64(t.Decks*cardsPerDeck-t.Left) / cardsPerDeck }

// Estimate is the decks left, judged by the counter's convention.
func (t Tray) Estimate() float64 { return t.Counter.Estimate.Decks(t.Left) }

// CheckEstimate refuses what the convention could never give, for any tray.
func (t Tray) CheckEstimate(decks float64) error {
	if decks <= 0 || decks > float64(t.Decks) {
		return fault.Input("the decks left are more than 0 and at most %d", t.Decks)
	}
	step := t.Counter.Estimate.Decks(0)
	if t.Counter.Estimate != strategy.ExactCards && math.Mod(decks, step) != 0 {
		return fault.Input("judge the decks in steps of %s", DecimalText(step))
	}
	return nil
}

// Accepts reports whether decks is a fair estimate. No eye tells a few cards
// apart, so a tray that is nearly between two steps may be read as either.
func (t Tray) Accepts(decks float64) bool {
	estimate := t.Counter.Estimate
	cards := int(math.Round(decks * cardsPerDeck))
	return estimate.Cards(t.Left-slackCards) <= cards && cards <= estimate.Cards(t.Left+slackCards)
}

// Convert returns the true count that follows from an estimate, right or wrong.
func (t Tray) Convert(decks float64) int {
	// Nothing finer than a hundredth is typed, so whole hundredths keep the division exact.
	const hundredths = 100
	exact := t.Counter
	exact.Estimate = strategy.ExactCards
	return exact.Count(t.Running*hundredths, int(math.Round(decks*hundredths))*cardsPerDeck)
}
