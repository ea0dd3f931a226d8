package blackjack

import "github.com/twentyone-cli/twentyone/deck"

// Value returns what a card counts: 1 for an ace, 10 for a picture.
func Value(c deck.Card) int { return min(int(c.Rank), 10) }

// Total returns the best total of some cards. It is soft if an ace counts 11 in it.
func Total(cards []deck.Card) (total int, soft bool) {
	return totalWith(cards, deck.Card{})
}

func totalWith(cards []deck.Card, extra deck.Card) (total int, soft bool) {
	total = Value(extra)
	ace := extra.Rank == deck.Ace
	for _, c := range cards {
		total += Value(c)
		ace = ace || c.Rank == deck.Ace
	}
	if ace && total+10 <= 21 {
		return total + 10, true
	}
	return total, false
}

// Score is what a hand counts, as its player has valued its aces.
type Score struct {
	Total int `json:"total,omitempty"`
	// Soft is set if an ace counts 11.
	Soft bool `json:"soft,omitempty"`
	// Either is set while the player has yet to choose between Total and ten less.
	Either bool `json:"either,omitempty"`
}

// Hand is a player's hand, or the dealer's, which has only cards and a score.
type Hand struct {
	Cards []deck.Card `json:"cards"`
	Score
	// Bet is the hand's whole stake, with any double.
	Bet     Cents `json:"bet_cents,omitempty"`
	Doubled bool  `json:"doubled,omitempty"`
	// Split is set if the hand came from a split.
	Split bool `json:"split,omitempty"`
	// Standing is set once the hand takes no more cards.
	Standing bool `json:"standing,omitempty"`
	// Aces is how the player chose to count aces, since the hand last gained one.
	Aces Action `json:"aces,omitempty"`
	// Outcome and Net are zero until the hand is settled.
	Outcome Outcome `json:"outcome,omitempty"`
	Net     Cents   `json:"net_cents,omitempty"`
}

// Blackjack reports whether the hand is an ace and a ten-value, unsplit.
func (h Hand) Blackjack() bool { return len(h.Cards) == 2 && h.Total == 21 && !h.Split }

// live reports whether the hand is yet to be settled.
func (h *Hand) live() bool { return h.Outcome == 0 }

func (h *Hand) splitAce() bool { return h.Split && h.Cards[0].Rank == deck.Ace }

// scoreWith returns what the hand would count with one more card.
func (h *Hand) scoreWith(card deck.Card, mode AceMode) Score {
	total, soft := totalWith(h.Cards, card)
	answer := h.Aces
	if card.Rank == deck.Ace {
		answer = 0
	}
	if soft && answer == AceOne {
		return Score{Total: total - 10}
	}
	return Score{Total: total, Soft: soft, Either: mode == AcesAsk && soft && total < 21 && answer != AceEleven}
}

// scoreAfter returns what an undecided hand counts once its player has answered.
func (h *Hand) scoreAfter(answer Action) Score {
	if answer == AceOne {
		return Score{Total: h.Total - 10}
	}
	return Score{Total: h.Total, Soft: true, Either: answer == AceLater}
}

// final returns the score of a hand that is being settled, when it is too late to value an ace.
func (h *Hand) final() Score { return Score{Total: h.Total, Soft: h.Soft} }

// asksAce reports whether the player must value an ace before anything else.
func (h *Hand) asksAce() bool { return h.Either && (h.Aces != AceLater || h.Standing) }

// take adds the card of an event. A new ace undoes the player's answer about the old
// ones.
func (h *Hand) take(e *Event) {
	if h.Cards == nil {
		h.Cards = make([]deck.Card, 0, 4)
	}
	h.Cards = append(h.Cards, e.Card)
	h.Score = e.Score
	if e.Card.Rank == deck.Ace {
		h.Aces = 0
	}
}
