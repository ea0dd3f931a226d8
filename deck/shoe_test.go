package deck_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func newShoe(t *testing.T, decks int) *deck.Shoe {
	t.Helper()
	shoe, err := deck.NewShoe(decks, deck.SeedFrom(1))
	if err != nil {
		t.Fatal(err)
	}
	return shoe
}

func draw(t *testing.T, shoe *deck.Shoe, n int) (drawn []deck.Card) {
	t.Helper()
	for range n {
		card, err := shoe.Draw()
		if err != nil {
			t.Fatal(err)
		}
		drawn = append(drawn, card)
	}
	return drawn
}

func sameCards(a, b []deck.Card) bool {
	sorted := func(list []deck.Card) []deck.Card {
		return slices.SortedFunc(slices.Values(list), func(x, y deck.Card) int { return strings.Compare(x.String(), y.String()) })
	}
	return slices.Equal(sorted(a), sorted(b))
}

func TestShoeFollowsItsSeeds(t *testing.T) {
	shoe, want, seed := newShoe(t, 6), slices.Repeat(deck.New(), 6), deck.SeedFrom(1)
	for range 3 {
		deck.Shuffle(want, seed)
		if got := draw(t, shoe, shoe.Size()); !slices.Equal(got, want) || shoe.Left() != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
		shoe.Shuffle()
		seed = seed.Next()
	}
}

func TestShoeSizeIsLimited(t *testing.T) {
	for _, decks := range []int{-1, 0, 1001} {
		if _, err := deck.NewShoe(decks, deck.Seed{}); !fault.IsInput(err) {
			t.Errorf("%d decks: got %v", decks, err)
		}
	}
}

func TestZeroShoeIsEmpty(t *testing.T) {
	var shoe deck.Shoe
	shoe.Shuffle()
	if _, err := shoe.Draw(); !errors.Is(err, deck.ErrEmpty) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyDiscardsRefillAShoe(t *testing.T) {
	shoe := newShoe(t, 1)
	discards := draw(t, shoe, 40)
	shoe.Discard()
	draw(t, shoe, 12)
	if shoe.Refilled() {
		t.Error("refilled before running out")
	}
	again := draw(t, shoe, 40)
	if !shoe.Refilled() || !sameCards(again, discards) || slices.Equal(again, discards) {
		t.Errorf("discarded %v, then drew %v", discards, again)
	}
	if _, err := shoe.Draw(); !errors.Is(err, deck.ErrEmpty) {
		t.Errorf("with every card in play, got %v", err)
	}
	shoe.Shuffle()
	if shoe.Refilled() || !sameCards(draw(t, shoe, 52), deck.New()) {
		t.Error("a shuffle did not bring back the whole deck")
	}
}

func TestStack(t *testing.T) {
	shoe := newShoe(t, 1)
	first := draw(t, shoe, 1)
	shoe.Discard()
	rank := (first[0].Rank%deck.King + 1).String()
	want := cards(t, strings.ReplaceAll("Xc Xs Xh Xd", "X", rank))
	if err := shoe.Stack(append(cards(t, rank), want[1:]...)); err != nil {
		t.Fatal(err)
	}
	top := draw(t, shoe, 4)
	if !slices.Equal(top, want) {
		t.Errorf("got %v, want %v: a bare rank takes the suit that is left", top, want)
	}
	if !sameCards(slices.Concat(first, top, draw(t, shoe, shoe.Left())), deck.New()) {
		t.Error("stacking changed which cards the shoe holds")
	}
}

func TestStackingTooManyChangesNothing(t *testing.T) {
	for list, want := range map[string]string{"K As As": "only 1 card", "8 8 8 8 8": "only 4 cards", "8 8 8 8 8s": "only 4 cards"} {
		shoe := newShoe(t, 1)
		if err := shoe.Stack(cards(t, list)); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", list, err, want)
		}
		if !slices.Equal(draw(t, shoe, 52), draw(t, newShoe(t, 1), 52)) {
			t.Errorf("%s: the order changed", list)
		}
	}
}
