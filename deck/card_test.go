package deck_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func cards(t *testing.T, list string) []deck.Card {
	t.Helper()
	parsed, err := deck.ParseList(list)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestNewIsInStandardOrder(t *testing.T) {
	var want []string
	for _, suit := range "shdc" {
		for _, rank := range "A23456789TJQK" {
			want = append(want, string(rank)+string(suit))
		}
	}
	if got := deck.New(); !slices.Equal(got, cards(t, strings.Join(want, " "))) {
		t.Errorf("got %v", got)
	}
}

func TestCardInWordsAndSymbols(t *testing.T) {
	for _, c := range []struct {
		card                deck.Card
		short, name, symbol string
		high                int
		red                 bool
	}{
		{deck.Card{Rank: deck.Ace, Suit: deck.Spades}, "As", "ace of spades", "♠", 14, false},
		{deck.Card{Rank: deck.Two, Suit: deck.Hearts}, "2h", "two of hearts", "♥", 2, true},
		{deck.Card{Rank: deck.Ten, Suit: deck.Diamonds}, "Td", "ten of diamonds", "♦", 10, true},
		{deck.Card{Rank: deck.King, Suit: deck.Clubs}, "Kc", "king of clubs", "♣", 13, false},
		{deck.Card{Rank: deck.Queen}, "Q", "queen", "", 12, false},
		{deck.Card{}, "?", "no card", "", 0, false},
		{deck.Card{Rank: 14, Suit: 5}, "?", "no card", "", 14, false},
	} {
		card := c.card
		if card.String() != c.short || card.Name() != c.name || card.Suit.Symbol() != c.symbol ||
			card.Rank.AceHigh() != c.high || card.Suit.Red() != c.red {
			t.Errorf("%#v is %s, %s, %q, %d, red %t", card, card, card.Name(), card.Suit.Symbol(), card.Rank.AceHigh(), card.Suit.Red())
		}
	}
}

func TestParse(t *testing.T) {
	for in, want := range map[string]string{
		"As": "As", "aS": "As", "td": "Td", "10♦": "Td", "10": "T", "k": "K", "\t2\r\n": "2", "Q♡": "Qh", "J♣\ufe0f": "Jc",
	} {
		if got, err := deck.Parse(in); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v, want %s", in, got, err, want)
		}
	}
	for _, in := range []string{"", "1", "0", "11", "100", "Ax", "Ass", "A s", "♠", "?", "\xff", "\x1b[2J", strings.Repeat("A", 999)} {
		card := deck.Card{Rank: deck.Two}
		err := card.UnmarshalText([]byte(in))
		if !fault.IsInput(err) || fault.Hint(err) == "" || len(err.Error()) > 60 || card.Rank != deck.Two {
			t.Errorf("%q gave %v, %v", in, card, err)
		}
	}
}

func TestParseList(t *testing.T) {
	if got := cards(t, " as,td ,\r\n10\tK,"); !slices.Equal(got, cards(t, "As Td T K")) || len(got) != 4 {
		t.Errorf("got %v", got)
	}
	for want, in := range map[string]string{`"X" is not a card`: "A X K", "64 KiB": strings.Repeat("A ", 1<<15+1)} {
		if got, err := deck.ParseList(in); got != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"As", "10♦", "k", "J♣\ufe0f", "", "1", "\xff", "\x1b[2J"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, in string) {
		card, err := deck.Parse(in)
		if err != nil {
			if card != (deck.Card{}) || !fault.IsInput(err) || strings.ContainsAny(err.Error(), "\x1b\r\n") {
				t.Fatalf("Parse(%q) = %v, %q", in, card, err)
			}
			return
		}
		written, _ := card.MarshalText()
		var again deck.Card
		if err := again.UnmarshalText(written); err != nil || again != card {
			t.Fatalf("%q is %#v, which reads back as %#v, %v", in, card, again, err)
		}
	})
}
