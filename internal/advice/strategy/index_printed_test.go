package strategy

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

const splitHeading = "Split 2 3 4 5 6 7 8 9 10 A\n"

func TestIndicesAreReadAsTheyArePrinted(t *testing.T) {
	want := []Index{
		{Action: blackjack.Insure, Count: 3},
		{Cell{Row{Pair, 1}, 2}, blackjack.Split, -1, false},
		{Cell{Row{Pair, 1}, 10}, blackjack.Split, 7, true},
	}
	for _, source := range []string{
		"Take insurance at +3 or above.\n\n" + splitHeading + "pair A -1 . . . . . . . ≤+7 .",
		"Take insurance at 3 or above;;;\r\n;Split;2;3;4;5;6;7;8;9;T;A\r\n;A,A;−1;;;;;;;;<=7;",
		"Take insurance at +3 or above.\nSplit 2 3 4 5 6\npair A -1 . . . .\n\nSplit 7 8 9 10 A\npair A . . . ≤+7 .",
		"Take insurance at plus 3 or above.\nA pair of aces: split against 2 at minus 1 or above, against 10 at plus 7 or below.",
		`{"count": {"indices": [{"action": "insurance", "index": 3, "at_or": "above"},
			{"action": "split", "hand": "pair A", "up": "2", "index": -1, "at_or": "above"},
			{"action": "split", "hand": "pair A", "up": "10", "index": 7, "at_or": "below"}]}}`,
	} {
		if got, notes, err := indicesIn(source); err != nil || !slices.Equal(got, want) || notes != "[]" {
			t.Errorf("%q: got %v, %s, %v", source, got, notes, err)
		}
	}
}

func TestFaultsInPrintedIndicesAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		splitHeading + "pair 9 +1 . .":                               "line 2: this row does not have one cell",
		splitHeading + "pair 9 +1 . . . . . . . x .":                 `line 2: the index cannot be "x"`,
		splitHeading + "pair 9 +99 . . . . . . . . .":                `line 2: the index cannot be "+99"`,
		"Hard 2 3 4 5 6 7 8 9 10 A\n16 . . . . . . . +5 0 .":         "line 2: the table of this row does not name its play",
		"Stand 2 3 4 5 x 7 8 9 10 A\n16 . . . . . . . +5 0 .":        "line 1: the dealer's cards",
		splitHeading + "9,9 Y Y Y Y Y N Y Y N N":                     "this is a chart",
		"Hard 16: stand against 9 at plus 5 or above, against 10 at": "a part of this sentence",
		`{"rows": []}`: "under count.indices",
		"{\"count\": {\"indices\": [\n{\"action\": \"insurance\"}\n]}}": "line 2: the index cannot be",
	} {
		_, _, err := indicesIn(source)
		refused(t, err, want)
	}
}

func TestIndicesOfAnotherCountAreRemarkedOn(t *testing.T) {
	for name, remarked := range map[string]bool{"ko": true, "hi-lo": false} {
		_, notes, err := indicesIn("Indices for " + name + "\nTake insurance at +3 or above.")
		if err != nil || strings.Contains(notes, "--count "+name) != remarked {
			t.Errorf("%s: got %s, %v", name, notes, err)
		}
	}
}
