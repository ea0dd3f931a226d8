package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// handLines is the [train.HandPresenter] of screen readers and scripts.
type handLines struct{ dialogue }

// handFacts are a hand as a script gets it.
type handFacts struct {
	Hand  []deck.Card        `json:"hand"`
	Up    deck.Card          `json:"up"`
	Legal []blackjack.Action `json:"legal"`
	Count *int               `json:"count,omitempty"`
}

func (h handLines) Ask(q train.HandQuestion) (blackjack.Action, error) {
	var question string
	if h.script == nil {
		question = fmt.Sprintf("Your cards: %s. The dealer's: %s. %s Type: %s, quit",
			words.Cards(q.Hand...), words.Cards(q.Up), q.Prompt, strings.Join(words.Names(q.Legal), ", "))
	} else if err := h.script.Encode(handFacts{q.Hand, q.Up, q.Legal, q.Count}); err != nil {
		return 0, fault.New("cannot write the question: %w", err)
	}
	return askUntilParsed(h.dialogue, question, func(typed string) (blackjack.Action, error) { return h.parse(q, typed) })
}

func (h handLines) parse(q train.HandQuestion, typed string) (blackjack.Action, error) {
	// A word that is no action parses as 0, which is refused below like any action that is not legal.
	action, _ := notation.ParseMove(typed)
	switch {
	case isOneOf(typed, "yes", "y"):
		action = q.Offer()
	case isOneOf(typed, "no", "n"):
		action = blackjack.Decline
	}
	if slices.Contains(q.Legal, action) {
		return action, nil
	}
	err := fault.Input("%q is not an answer to this hand", text.Truncate(typed, 40))
	if slices.Contains(moves, action) {
		err = refuseMove(action, q, h.session.Rules)
	}
	return 0, err.WithHint("type %s", text.List(append(words.Names(q.Legal), "quit"), "or"))
}

func (h handLines) ShowGrade(_ train.HandQuestion, _ blackjack.Action, grade train.Grade) error {
	switch {
	case !grade.Right:
		h.console.Say(correction(grade))
	case h.script == nil:
		h.console.Say(words.Say(words.Win, "Right."))
	}
	return h.console.Err()
}
