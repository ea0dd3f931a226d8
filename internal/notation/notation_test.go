package notation

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Each map below goes from what is understood to the ways of writing it, apart by bars.
var (
	hands = map[string]string{
		"A 7":     "A7|A,7|a-7|A:7|A/7|a+7|ace seven|Ace and 7|1,7|11-7|A–7",
		"8 8":     "88|8-8|8s|8's|eights|pair of 8s|a pair of eights|pair 8|p8|pair 8,8|two 8s",
		"T T":     "TT|10 10|1010|10s|tens|10-10",
		"A A":     "AA|aces|As|pair of aces",
		"2 2":     "22|deuces|two two",
		"6 6":     "sixes",
		"J J":     "jacks",
		"T 6":     "T6|106|ten six",
		"9 7":     "97",
		"A T":     "blackjack|BJ",
		"As Kd":   "AsKd|A♠K♦|ace of spades, king of diamonds",
		"8s 7":    "8s 7",
		"7 7 7":   "777|three sevens|three 7s|7-7-7",
		"hard 16": "16|hard 16|h16|H 16|16 hard| Hard-16 ",
		"hard 11": "11",
		"hard 10": "10",
		"hard 8":  "8",
		"soft 18": "soft 18|s18|soft18|18 soft",
	}
	ups = map[string]string{
		"A": "A|a|1|11|Ace|an ace|A/11", "T": "T|10|ten|x|dealer's 10", "K": "K|king", "9": "9|a 9", "Ts": "10s|ten of spades",
	}
	matchups = map[string]string{
		"A 7 9":     "A7v9|A7 v 9|a7 VS. 9|ace seven versus nine|A,7 against a 9",
		"5 7 7":     "five seven v seven",
		"soft 18 A": "soft 18 v A|s18vs11",
	}
	moves = map[string]string{
		"[double]":           "dd|double down|Double-Down|double_down|D",
		"[stand]":            "stay|stick|s",
		"[hit double stand]": "twist double down stay|h,dd,s|hit me, double,stand",
		"[even-money ace-1]": "even money ace 1|even-money,ace-1",
		"[]":                 "| , ",
	}
)

func readHand(typed string) (string, error)  { return said(ParseHand(typed)) }
func readUp(typed string) (string, error)    { return said(ParseUp(typed)) }
func readCards(typed string) (string, error) { return said(ParseCards(typed)) }
func readMoves(typed string) (string, error) { return said(ParseMoves(typed)) }

func readMatchup(typed string) (string, error) {
	hand, up, err := ParseMatchup(typed)
	return fmt.Sprint(hand, up), err
}

func said[T any](value T, err error) (string, error) { return fmt.Sprint(value), err }

func TestWaysOfWriting(t *testing.T) {
	check := func(read func(string) (string, error), cases map[string]string) {
		for want, ways := range cases {
			for typed := range strings.SplitSeq(ways, "|") {
				if got, err := read(typed); got != want || err != nil {
					t.Errorf("%q reads as %q, %v; want %q", typed, got, err, want)
				}
			}
		}
	}
	check(readHand, hands)
	check(readUp, ups)
	check(readMatchup, matchups)
	check(readMoves, moves)
}

func TestRefusalsNameTheirCause(t *testing.T) {
	long := strings.Repeat("8", maxListBytes+1)
	for _, c := range []struct {
		read        func(string) (string, error)
		typed, want string
	}{
		{readHand, "25", "could be two cards"}, {readHand, "hard 22", "no hand to play"}, {readHand, "soft 11", "no hand to play"},
		{readHand, "3", "no hand to play"}, {readHand, "A", "not 1"}, {readHand, "8h", "not 1"}, {readHand, "", "not 0"},
		{readHand, "111", "not a card"}, {readHand, "-16", "not a card"}, {readHand, "pair 8,9", "not a card"},
		{readHand, "8x2", "not a card"}, {readHand, long, "200 bytes"},
		{readUp, "12", "not a card"}, {readUp, "88", "not a card"}, {readUp, "", "not a card"}, {readUp, long, "200 bytes"},
		{readCards, "jacks", "not a card"}, {readCards, "-", "not a card"}, {readCards, long, "64 KiB"},
		{readMatchup, "16 10", "which card"}, {readMatchup, "16 v", "which card"}, {readMatchup, long, "200 bytes"},
		{readMoves, "double, down", `"down" is not`}, {readMoves, long, "64 KiB"},
	} {
		if got, err := c.read(c.typed); !fault.IsInput(err) || !strings.Contains(err.Error(), c.want) || fault.Hint(err) == "" {
			t.Errorf("%.20q reads as %q, %v; want a refusal with %q and a hint", c.typed, got, err, c.want)
		}
	}
}

func TestEveryActionReadsByNameAndKey(t *testing.T) {
	for action := blackjack.Hit; action <= blackjack.AceLater; action++ {
		names := append([]string{action.String()}, otherNames[action]...)
		if key := words.Key(action); key != 0 {
			names = append(names, string(key))
		}
		for _, name := range names {
			if got, err := ParseMove(strings.ToUpper(name)); got != action {
				t.Errorf("%q reads as %v, %v; want %v", name, got, err, action)
			}
		}
	}
}

// fuzz holds a reader to this: it refuses with a hint, or says back something that reads the same.
func fuzz(f *testing.F, seeds map[string]string, read func(string) (string, error), retype func(string) string) {
	for _, ways := range seeds {
		for typed := range strings.SplitSeq(ways, "|") {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, err := read(typed)
		if err != nil {
			if !fault.IsInput(err) || fault.Hint(err) == "" {
				t.Fatalf("%q is refused with no hint: %v", typed, err)
			}
			return
		}
		if again, err := read(retype(got)); len(got) < maxBytes-2 && (again != got || err != nil) {
			t.Fatalf("%q reads as %q, and that as %q, %v", typed, got, again, err)
		}
	})
}

func unbracket(s string) string { return strings.Trim(s, "[]") }

func FuzzHand(f *testing.F)  { fuzz(f, hands, readHand, unbracket) }
func FuzzUp(f *testing.F)    { fuzz(f, ups, readUp, unbracket) }
func FuzzMoves(f *testing.F) { fuzz(f, moves, readMoves, unbracket) }

func FuzzMatchup(f *testing.F) {
	fuzz(f, matchups, readMatchup, func(s string) string {
		last := strings.LastIndex(s, " ")
		return s[:last] + " v" + s[last:]
	})
}

func FuzzCardsKeepTheDecksMeaning(f *testing.F) {
	for _, typed := range []string{"A K 10", "as,td", "8s 8♠️", "AK5", "ace of clubs and 7", ","} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, err := ParseCards(typed)
		if want, refused := deck.ParseList(typed); refused == nil && (err != nil || !reflect.DeepEqual(got, want)) {
			t.Fatalf("%q reads as %v, %v; want %v", typed, got, err, want)
		}
		if want, refused := deck.Parse(typed); refused == nil {
			if up, err := ParseUp(typed); up != want {
				t.Fatalf("%q is the up card %v, %v; want %v", typed, up, err, want)
			}
		}
	})
}
