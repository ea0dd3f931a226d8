package train

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// HandQuestion is a hand that waits for the pupil's move.
type HandQuestion struct {
	Round blackjack.View
	Hand  []deck.Card
	Up    deck.Card
	Legal []blackjack.Action
	// Count is the count to play by in the drill of indices, and nil in the strategy drill.
	Count *int
	// Prompt is the question in words.
	Prompt string
}

// Situation names the cards, and the count if there is one.
func (q HandQuestion) Situation() string {
	if q.Count == nil {
		return lang.Sprintf("%s against %s", words.Faces(q.Hand), words.Face(q.Up))
	}
	return lang.Sprintf("%s against %s at %s", words.Faces(q.Hand), words.Face(q.Up), CountText(float64(*q.Count)))
}

// Offer returns the action that "yes" means, or 0 if the question is an ordinary move.
func (q HandQuestion) Offer() blackjack.Action {
	if !slices.Contains(q.Legal, blackjack.Decline) {
		return 0
	}
	return q.Legal[slices.IndexFunc(q.Legal, func(a blackjack.Action) bool { return a != blackjack.Decline })]
}

func (q HandQuestion) hand() blackjack.Hand { return q.Round.Seats[0].Hands[0] }

// Grade is the verdict on the answer to a hand.
type Grade struct {
	Right bool
	Best  blackjack.Action
	// Cost is what a wrong answer loses, as a share of the bet.
	Cost float64
	// Text explains the verdict.
	Text string
}
