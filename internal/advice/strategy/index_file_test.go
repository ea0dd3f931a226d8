package strategy

import (
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestIndexFiles(t *testing.T) {
	got, err := readIndices("Mine\nHand;Action;Up;Index;At_or\r\n;insurance;A;+3,0;above\r\n;;;;\r\nPair 10;Split;5;−2;below\r\n13;Hit;2;-2;below")
	want := []Index{
		{Action: blackjack.Insure, Count: 3}, {Cell{Row{Pair, 10}, 5}, blackjack.Split, -2, true}, {Cell{Row{Hard, 13}, 2}, blackjack.Stand, -1, false},
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for rows, want := range map[string]string{
		"fold,16,10,0,above": "line 2: the action", "stand,,10,0,above": "not one hand", "split,16,10,0,above": "cannot be split",
		"stand,16,12,0,above": "dealer's card", "stand,16,10,99,above": "the index", "stand,16,10,0": "at_or",
		"stand,16,10,0,above\nstand,hard 16,T,1,above": "line 3: this play already",
	} {
		_, err := readIndices(IndexHeading + "\n" + rows)
		refused(t, err, want)
	}
}
