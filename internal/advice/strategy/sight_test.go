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

func TestAHoleCardIsUnseenInTheTrueCount(t *testing.T) {
	t.Parallel()
	// Thirteen cards are seen from one deck, at +8. The other 39 are judged a whole deck, and 38 would be half of one.
	sight := Sight{Rules: blackjack.Classic(), Unseen: odds.Fresh(1), InShoe: 38}
	sight.Rules.Decks = 1
	for _, value := range []int{2, 2, 3, 3, 4, 4, 5, 6, 7, 7, 8, 8, 9} {
		sight.Unseen[value]--
	}
	if running, count := sight.Running(hiLo.System), sight.Count(hiLo); running != 8 || count != 8 {
		t.Errorf("the running count is %d and the true count %d, want 8 and 8", running, count)
	}
}
