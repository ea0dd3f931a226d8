package strategy

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// A tilted shoe is the average shoe at some count: it is short of the cards that raise
// the count, or of those that lower it. Indices are worked out from the shoes at these
// tilts, each given as the true count that Hi-Lo would have there. The first and the
// last bound the useful range.
var tilts = [...]float64{-7, -1, 4, 10}

// openingTilts has one more, for the first two cards. A split's value bends at high
// counts, where the play of its hands changes.
var openingTilts = [...]float64{-7, -1, 4, 7, 10}

// leastShare is how much of its usual share every value keeps, at any tilt.
const leastShare = 0.25

// tiltedShoe returns the average shoe at a count as strong as hiLo. It is as large as
// a fresh one, however deep the count is met: a card on the table is one fewer among
// all the other cards, dealt or not, and a smaller shoe would overstate its lack.
func tiltedShoe(s System, decks int, hiLo float64) odds.Shoe {
	shoe := odds.Fresh(decks)
	mean := float64(s.Imbalance()) / cardsInDeck
	variance := s.tagVariance()
	furthest := 0.0
	for _, tag := range s.Tags[1:] {
		furthest = max(furthest, math.Abs(float64(tag)-mean))
	}
	const hiLoVariance = 10.0 / 13
	slope := hiLo / cardsInDeck / math.Sqrt(hiLoVariance*variance)
	// All tilts shrink together, so that they stay apart.
	steepest := tilts[len(tilts)-1] / cardsInDeck / math.Sqrt(hiLoVariance*variance)
	slope *= min(1, (1-leastShare)/(steepest*furthest))
	for value := 1; value <= 10; value++ {
		shoe[value] *= 1 - slope*(float64(s.Tags[value])-mean)
	}
	return shoe
}

// exactCount returns the count, unrounded, when the unseen cards are mixed as they are in
// shoe without some that are seen. A running count is that of a shoe that is half dealt.
func exactCount(s System, decks int, shoe odds.Shoe, seen ...int) float64 {
	for _, value := range seen {
		shoe[value]--
	}
	meanTag := 0.0
	for value, tag := range s.Tags {
		meanTag += s.Points(tag) * shoe[value] / shoe.Size()
	}
	if s.Balanced() {
		return -meanTag * cardsInDeck
	}
	// The count ends on one deck's imbalance, once the unseen cards have been added to it.
	return s.Points(s.Imbalance()) - meanTag*float64(decks*cardsInDeck)/2
}

// tagVariance is that of the tag of a card from a fresh shoe.
func (s System) tagVariance() (variance float64) {
	mean := float64(s.Imbalance()) / cardsInDeck
	for value, cards := range odds.Fresh(1) {
		off := float64(s.Tags[value]) - mean
		variance += cards / cardsInDeck * off * off
	}
	return variance
}
