package strategy

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

func TestACardThatWasNotLeftShowsARefill(t *testing.T) {
	t.Parallel()
	view := blackjack.View{Dealer: blackjack.Hand{Cards: []deck.Card{{Rank: deck.Ace}, {Rank: deck.King}}}}
	want := odds.Fresh(1)
	want[1], want[10] = 3, 15
	if got := Unseen(blackjack.Classic(), odds.Shoe{10: 5}, view); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
