package strategy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestIndexFiles(t *testing.T) {
	got, _, err := indicesIn("Mine\nHand;Action;Up;Index;At_or\r\n;insurance;A;+3,0;above\r\n;;;;\r\nPair 10;Split;5;−2;below\r\n13;Hit;2;-2;below")
	want := []Index{
		{Action: blackjack.Insure, Count: 3}, {Cell{Row{Pair, 10}, 5}, blackjack.Split, -2, true}, {Cell{Row{Hard, 13}, 2}, blackjack.Stand, -1, false},
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for rows, want := range map[string]string{
		"fold,16,10,0,above": "line 2: the action", "stand,,10,0,above": "not one hand", "split,16,10,0,above": "cannot be split",
		"stand,16,12,0,above": "dealer's card", "stand,16,10,99,above": "the index", "stand,16,10,0": "at_or",
		"stand,16,10,2-,": "could be -2, or 2 and below",
		"stand,16,10,0,above\nstand,hard 16,T,1,above": "line 3: this play already",
	} {
		_, _, err := indicesIn(IndexHeading + "\n" + rows)
		refused(t, err, want)
	}
}

func indicesIn(source string) ([]Index, string, error) {
	indices, found := readIndices(source, hiLo.System)
	notes, err := found.report("mine.csv")
	return indices, fmt.Sprint(notes), err
}

func TestIndexLayouts(t *testing.T) {
	want := []Index{
		{Action: blackjack.Insure, Count: 3}, {Cell{Row{Pair, 10}, 5}, blackjack.Split, 5, false}, {Cell{Row{Hard, 13}, 2}, blackjack.Stand, -1, false},
	}
	for _, source := range []string{
		"Player,Dealer,TC,Play\nInsurance,A,+3,Take\n10,10,5,+5,Split\n13,2,-1,Stand",
		"| Hand | Index | Action |\n|---|---|---|\n| Insurance | 3+ | Insure |\n| T,T vs 5 | >=5 | P |\n| 13 v 2 | < -1 | Hit |\n\nFrom a book",
		"hand  up  index  action\ninsurance  ace  3  insure\npair 10  five  5  split\nh13  two  -1  stay",
	} {
		if got, _, err := indicesIn(source); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", source, got, err)
		}
	}
	got, notes, err := indicesIn(layout(t, "indices-four-columns.csv"))
	if err != nil || len(got) != 18 || !strings.Contains(notes, "at its count and above") {
		t.Fatalf("got %v, %s, %v", got, notes, err)
	}
	if got[0] != (Index{Cell{Row{Hard, 8}, 5}, blackjack.Double, 3, false}) || got[15] != (Index{Cell{Row{Hard, 13}, 3}, blackjack.Stand, -2, false}) {
		t.Errorf("got %v", got)
	}
	_, _, err = indicesIn("hand,up,index,play\n12,4,0,hit\n16,Z,0,stand")
	refused(t, err, `2 faults: line 2: some lists hit at this index and others only below it, and the file does not say which; line 3: the dealer's card cannot be "Z"`)
}

func FuzzIndexFile(f *testing.F) {
	f.Add(IndexHeading + "\ninsurance,,A,3,above\nhit,13,2,-2,below\nsplit,8,8,10,4,below")
	f.Add("Play,Index\n10,10 v 5 split,5\nstand on 16 v 10,0")
	f.Add("| Hand | Index | Action |\n| T,T vs 5 | >=5 | P |")
	f.Add("Indices for ko\n" + splitHeading + "pair A -1 . . . . . . . ≤+7 .\nHard 16: stand against 9 at plus 5 or above.")
	f.Fuzz(func(t *testing.T, source string) {
		indices, _, err := indicesIn(source)
		if err != nil {
			refused(t, err, "mine.csv")
			return
		}
		for _, index := range indices {
			cell := index.Cell
			if index.Action != blackjack.Insure && (!slices.Contains(Ups, cell.Up) || cell.Total < least[cell.Kind] || cell.Total > greatest[cell.Kind]) {
				t.Errorf("%v is in no chart", index)
			}
		}
	})
}

func TestEveryIndexColumnIsReadOrNamed(t *testing.T) {
	const notes, deviation = "Hand,Dealer,Index,Play,Notes\n", "Hand,Dealer,Index,Play,Deviation\n"
	fifteen, thirteen := Cell{Row{Hard, 15}, 10}, Cell{Row{Hard, 13}, 2}
	for _, c := range []struct {
		source string
		want   Index
		note   string
	}{
		{notes + "15,10,0,Surrender,at or below", Index{fifteen, blackjack.Surrender, 0, true}, `"at or below" is read as the side`},
		{notes + "15,10,0,Surrender,Fab 4,x", Index{fifteen, blackjack.Surrender, 0, false}, `the column "Notes" and column 6 is ignored`},
		{notes + "11,A,<1,Hit,", Index{Cell{Row{Hard, 11}, 1}, blackjack.Double, 1, false}, "the other play is to double"},
		{deviation + "13,2,-1,Stand,Hit", Index{thirteen, blackjack.Stand, -1, false}, "to hit is made below its index"},
		{deviation + "13,2,<=-1,Stand,Hit", Index{thirteen, blackjack.Stand, 0, false}, `"Deviation" is read as the play`},
		{deviation + "11,A,<1,Double,Hit", Index{Cell{Row{Hard, 11}, 1}, blackjack.Double, 1, false}, `"Deviation" is read`},
		{deviation + "15,10,4,Hit,Stand", Index{fifteen, blackjack.Stand, 4, false}, `"Deviation" is read`},
		{deviation + "15,10,4,Stand,number 3", Index{fifteen, blackjack.Stand, 4, false}, `"Deviation" is ignored`},
		{"Hand,Dealer,Index,Deviation,Play\n15,10,4,Stand,Hit", Index{fifteen, blackjack.Stand, 4, false}, `"Deviation" is read`},
		{"Hand,Dealer,Running count,Play\n15,10,0,Surrender", Index{fifteen, blackjack.Surrender, 0, false}, "the others use the true count"},
		{"Hand  Dealer  True count  Play\n15  10  0  Surrender", Index{fifteen, blackjack.Surrender, 0, false}, "and above"},
		{"Hand,Dealer,Zen count,Play\n15,10,0,Surrender", Index{fifteen, blackjack.Surrender, 0, false}, "and above"},
	} {
		got, said, err := indicesIn(c.source)
		if err != nil || !slices.Equal(got, []Index{c.want}) || !strings.Contains(said, c.note) {
			t.Errorf("%q: got %v, %s, %v", c.source, got, said, err)
		}
	}
	for source, want := range map[string]string{
		notes + "15,10,0,Surrender,at 0 or lower":       "may mean that the play is made at low counts",
		deviation + "A8,6,0,Double,Stand":               "on which side",
		"Hand,Dealer,Index,What to play\n15,10,0,Stand": "no line names the columns",
	} {
		_, _, err := indicesIn(source)
		refused(t, err, want)
	}
}

func TestIndicesAsBooksListThem(t *testing.T) {
	want := []Index{
		{Action: blackjack.Insure, Count: 3}, {Cell{Row{Hard, 16}, 10}, blackjack.Stand, 0, false},
		{Cell{Row{Pair, 10}, 5}, blackjack.Split, 5, false}, {Cell{Row{Hard, 11}, 1}, blackjack.Double, -1, false},
	}
	for _, source := range []string{
		"Play,Index\nInsurance,3\n16 v 10 stand,0\n10,10 v 5 split,5\n11 v A double,-1",
		"My plays\nIndex;Deviation\n+3;Take insurance\n0;Stand on 16 vs. 10\n+5;Split T,T vs 5\n−1;Double down on 11 against ace",
		"| Hand | TC |\n|---|---|\n| Insurance | 3+ |\n| 16v10: stand | 0 |\n| pair 10 v 5 (split) | >=5 |\n| 11 v A - D | -1 |",
		"Play  Index\nInsurance  3\n16 v 10 stand  0\nSplit 10,10 v 5  5\n11 v A double  -1",
		"Play,Index\nInsurance,3\n16\u00a0v\u00a010\u00a0stand,0\nSplit\u2009TT v 5,5\n11 v A double,-1",
		"No,Play,Index,Action\n1,Insurance,3,Take\n2,16 v 10,0,Stand\n3,TT v 5,5,Split\n4,11 v A,-1,Double",
	} {
		if got, _, err := indicesIn(source); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", source, got, err)
		}
	}
	for row, want := range map[string]string{
		"15 v 10,4": `line 2: "15 v 10" is not a hand, the dealer's card and an action`, "stand 16 v 12,0": "dealer's card cannot be",
		"16 v 10 split,0": "cannot be split", "12 v 4 hit,0": "does not say which",
	} {
		_, _, err := indicesIn("Play,Index\n" + row)
		refused(t, err, want)
	}
}
