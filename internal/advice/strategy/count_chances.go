package strategy

import "math"

// countChances is in proportion to how often a player has each count, from [MinCount] up.
type countChances [MaxCount - MinCount + 1]float64

// at is never zero, so that a count that some tags cannot reach still has a mean hand.
func (c *countChances) at(count int) float64 {
	const least = 1e-12
	return max(c[count-MinCount], least)
}

// chancesOfCounts returns the chances of the counts that a player has when the cards on
// the table add up to these tags. It takes each round of a shoe in turn, with a normal
// distribution for the tags of the rounds before it.
func chancesOfCounts(counter Counter, decks, onTable int) *countChances {
	const (
		deepest      = 0.75
		cardsInRound = 6
		cardsOnTable = 4
		deviations   = 5
	)
	others := decks*cardsInDeck - cardsOnTable
	meanTag := float64(decks*counter.Imbalance()-onTable) / float64(others)
	start := counter.Start(decks) + onTable
	chances := new(countChances)
	chances[counter.Count(start, others)-MinCount]++ // The first round has none before it.
	for gone := cardsInRound; float64(gone) < deepest*float64(decks*cardsInDeck); gone += cardsInRound {
		unseen := others - gone
		mean := meanTag * float64(gone)
		deviation := math.Sqrt(counter.tagVariance() * float64(gone*unseen) / float64(others-1))
		for tags := int(mean - deviations*deviation); tags <= int(mean+deviations*deviation); tags++ {
			z := (float64(tags) - mean) / deviation
			chances[counter.Count(start+tags, unseen)-MinCount] += math.Exp(-z*z/2) / (deviation * math.Sqrt(2*math.Pi))
		}
	}
	return chances
}
