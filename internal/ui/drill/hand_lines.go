package drill

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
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
		question = lang.Sprintf("Your cards: %s. The dealer's: %s. %s %s",
			words.Cards(q.Hand...), words.Cards(q.Up), q.Prompt, typeOneOf(words.Moves(q.Legal)))
	} else if err := h.script.Encode(handFacts{q.Hand, q.Up, q.Legal, q.Count}); err != nil {
		return 0, fault.New("cannot write the question: %w", err)
	}
	return askUntilParsed(h.dialogue, question, func(typed string) (blackjack.Action, error) { return h.parse(q, typed) })
}

func (h handLines) parse(q train.HandQuestion, typed string) (blackjack.Action, error) {
	action := readAnswer(q, typed)
	if slices.Contains(q.Legal, action) {
		return action, nil
	}
	err := fault.Input("%q is not an answer to this hand", text.Truncate(typed, 40))
	if slices.Contains(moves, action) {
		err = refuseMove(action, q, h.session.Rules)
	}
	return 0, err.WithHint("type %s", text.List(append(words.Moves(q.Legal), quitWord.String()), "or"))
}

// readAnswer returns the action that is typed in any language, or 0 if there is none.
// A move comes first, so that s is always stand, though it is also short for an Italian yes.
func readAnswer(q train.HandQuestion, typed string) blackjack.Action {
	if action, err := notation.ParseMove(typed); err == nil {
		return action
	}
	for _, action := range slices.Concat(q.Legal, moves) {
		if isWord(typed, lang.Word(action.String())) {
			return action
		}
	}
	switch {
	case isWord(typed, "yes"), isOneOf(typed, "y"):
		return q.Offer()
	case isWord(typed, "no"), isOneOf(typed, "n"):
		return blackjack.Decline
	}
	return 0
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
