package odds

import (
	"fmt"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

// This follows every order of drawing, with a new question at each card.
func TestHoldingsMatchAWalkOfEveryDraw(t *testing.T) {
	rules := blackjack.Classic()
	up := deck.Card{Rank: deck.Ten}
	start := Shoe{1: 3, 2: 1, 4: 2, 5: 2, 6: 3, 8: 4, 9: 4, 10: 12}
	want := map[Shoe]float64{}
	var walk func(held []deck.Card, shoe Shoe, chance float64)
	walk = func(held []deck.Card, shoe Shoe, chance float64) {
		total, _ := blackjack.Total(held)
		if total > 21 || (total == 21 && len(held) == 2) {
			return
		}
		if len(held) >= 2 {
			want[shoe] += chance * (1 - shoe[ace]/shoe.Size())
			if must(Evaluate(t.Context(), Question{Rules: rules, Shoe: shoe, Cards: held, Up: up})).Play[0].Action != blackjack.Hit {
				return
			}
		}
		for value, count := range shoe {
			if card := (deck.Card{Rank: deck.Rank(value)}); count > 0 {
				walk(append(held, card), must(shoe.Without(card)), chance*count/shoe.Size())
			}
		}
	}
	walk(nil, start, 1)

	got := must(HoldingsAgainst(t.Context(), rules, start, ten))
	if len(got) != len(want) {
		t.Errorf("%d hands; want %d", len(got), len(want))
	}
	for _, h := range got {
		if chance := want[must(start.Without(h.Cards...))]; !near(h.Chance, chance, 1e-12) {
			t.Errorf("%v has the chance %v; want %v", h.Cards, h.Chance, chance)
		}
	}
}

func TestAPairThatIsSplitMakesItsTotalOnlyAlone(t *testing.T) {
	all := must(HoldingsAgainst(t.Context(), blackjack.Classic(), must(Fresh(1).Without(deck.Card{Rank: 6})), 6))
	for _, h := range all.Making(16, false) {
		if fmt.Sprint(h.Cards) == "[8 8]" {
			t.Error("8 8 is played as 16")
		}
	}
	if got := all.Making(12, true); len(got) != 1 || fmt.Sprint(got[0].Cards) != "[A A]" {
		t.Errorf("soft 12 is made by %v; want two aces", got)
	}
}

func TestAMoveIsAveragedOverTheHandsThatMayMakeIt(t *testing.T) {
	mean := Mean([]Weighed{
		{Values{Play: Moves{{blackjack.Double, 1}, {blackjack.Hit, 0.5}}}, 0.25},
		{Values{Play: Moves{{blackjack.Hit, 0.25}}}, 0.75},
	})
	if got := fmt.Sprint(mean.Play); got != "[{double 1} {hit 0.3125}]" {
		t.Errorf("the mean is %s", got)
	}
}
