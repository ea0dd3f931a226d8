package blackjack_test

import (
	"reflect"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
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
		if v.Apply(e); !reflect.DeepEqual(v, seated()) {
			t.Errorf("%+v left %+v", e, v)
		}
	}
}
