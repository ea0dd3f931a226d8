package history_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/history"
)

func TestARoundInOneSentence(t *testing.T) {
	for _, c := range []struct{ cards, moves, want string }{
		{"A 9 K 7", "bet", "your blackjack won, and the dealer had 16. You won €15.00."},
		{"A K K A", "bet", "your blackjack pushed, and the dealer had a blackjack. You broke even."},
		{"T 9 9 T", "bet stand", "your 19 pushed, and the dealer had 19. You broke even."},
		{"T A 8 9", "bet insurance stand", "you took insurance, your 18 lost, and the dealer had 20. You lost €15.00."},
		{"8 6 8 T T 7 T K", "bet split stand hit", "your 18 won, you bust with 25, and the dealer bust. You broke even."},
	} {
		p := newPast(t)
		p.sit(c.cards, c.moves)
		got := must(p.indexed().Find(1)).Entry().Sentence()
		if want := "Round 1, from a stacked shoe: " + c.want; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got, want := (history.Entry{Number: 7, Incomplete: true}).Sentence(), "Round 7: it was called off or damaged, so its result is not known."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASummaryTellsABlackjackFromAny21(t *testing.T) {
	for _, c := range []struct{ cards, moves, want string }{
		{"T K 9 A", "bet", "19 lose v blackjack"},
		{"A A K 7", "bet even-money", "blackjack even-money v 18"},
		{"T 6 9 5 K", "bet stand", "19 lose v 21"},
	} {
		p := newPast(t)
		p.sit(c.cards, c.moves)
		if got := must(p.indexed().Find(1)).Entry().Summary(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
