package history

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Replay plays the round's steps again with cards from source, and fails unless
// they are the cards that were stored. After each step it calls visit.
func (r *Round) Replay(source blackjack.Source, visit func(*blackjack.Round, []blackjack.Event)) (*blackjack.Round, error) {
	return r.ReplayWith(new(Recorder), source, visit)
}

// ReplayWith is Replay for a round that may go on under recorder's scripts.
func (r *Round) ReplayWith(recorder *Recorder, source blackjack.Source, visit func(*blackjack.Round, []blackjack.Event)) (*blackjack.Round, error) {
	if !r.Whole {
		return nil, lang.NewError("some of its steps are missing")
	}
	var round *blackjack.Round
	for i, move := range r.Moves {
		var events []blackjack.Event
		var err error
		recorder.recorded = move.Rulings
		if i == 0 {
			round, events, err = r.Hook(recorder).Deal(r.Rules, source, r.Seats(move.Funds)...)
		} else {
			round.SetFunds(r.first(), move.Funds)
			events, err = round.Act(move.Action)
		}
		for j := 0; j < len(move.Then) && err == nil; j++ {
			var more []blackjack.Event
			more, err = round.Act(move.Then[j])
			events = append(events, more...)
		}
		var again Step
		again.AddCards(events)
		if err != nil || !slices.Equal(again.Cards, move.Cards) || again.Hole != move.Hole {
			return nil, lang.Errorf("its step %d does not play as it was stored", i)
		}
		visit(round, events)
	}
	return round, nil
}

// Hook returns recorder's hook, or nil if the round has no scripts.
func (o Opening) Hook(recorder *Recorder) blackjack.Hook {
	if len(o.HouseRules)+len(o.SideBets) == 0 {
		return nil
	}
	return recorder.Rule
}

// Cards returns a finished round's cards in the order they were drawn.
func (r *Round) Cards() blackjack.Source {
	var cards storedCards
	for _, move := range r.Moves {
		cards = append(cards, move.Cards...)
		if hole := slices.Index(cards, deck.Card{}); hole >= 0 {
			cards[hole] = move.Hole
		}
	}
	return &cards
}

type storedCards []deck.Card

func (s *storedCards) Draw() (deck.Card, error) {
	if len(*s) == 0 {
		return deck.Card{}, deck.ErrEmpty
	}
	card := (*s)[0]
	*s = (*s)[1:]
	return card, nil
}
