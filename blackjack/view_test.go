package blackjack_test

import (
	"reflect"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

func TestApplyPassesOverAnEventThatDoesNotFit(t *testing.T) {
	t.Parallel()
	seated := func() (v blackjack.View) {
		v.Apply(blackjack.Event{Kind: blackjack.EventBet, Change: -100})
		return v
	}
	for _, e := range []blackjack.Event{
		{Kind: blackjack.EventCard, Seat: 1},
		{Kind: blackjack.EventCard, Seat: -2},
		{Kind: blackjack.EventCard, Hand: 1},
		{Kind: blackjack.EventCard, Hand: -1},
		{Kind: blackjack.EventAction, Action: blackjack.Split},
		{Kind: blackjack.EventSideSettled},
		{Kind: blackjack.EventSideSettled, Side: 1},
	} {
		v := seated()
		v.Apply(e)
		if !reflect.DeepEqual(v, seated()) {
			t.Errorf("%+v left %+v", e, v)
		}
	}
}

func TestACloneSharesNoMemoryWithItsView(t *testing.T) {
	t.Parallel()
	five := deck.Card{Rank: deck.Five, Suit: deck.Clubs}
	dealt := func() (v blackjack.View) {
		v.Apply(blackjack.Event{Kind: blackjack.EventBet, Change: -100})
		v.Apply(blackjack.Event{Kind: blackjack.EventSideBet, Side: 1, Change: -50})
		v.Apply(blackjack.Event{Kind: blackjack.EventCard, Card: five})
		v.Apply(blackjack.Event{Kind: blackjack.EventCard, Seat: blackjack.Dealer, Card: five})
		return v
	}
	view := dealt()
	clone := view.Clone()
	if !reflect.DeepEqual(clone, view) {
		t.Fatalf("the clone is %+v, want %+v", clone, view)
	}
	clone.Dealer.Cards[0].Rank = deck.King
	clone.Seats[0].Hands[0].Cards[0].Rank = deck.King
	clone.Seats[0].Hands[0].Bet++
	clone.Seats[0].Sides[0].Stake++
	clone.Seats[0].Net++
	if !reflect.DeepEqual(view, dealt()) {
		t.Errorf("changing the clone left the view as %+v", view)
	}
}
