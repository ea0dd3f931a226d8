package deck

import (
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const maxListBytes = 1 << 16

// Parse reads one card in either letter case: "As", "td", "10♦". A rank alone,
// such as "K", gives a card with no suit.
func Parse(s string) (Card, error) {
	rest := strings.TrimSpace(s)
	var card Card
	if after, ok := strings.CutPrefix(rest, "10"); ok {
		card.Rank = Ten
		rest = after
	} else if rest != "" {
		card.Rank = Rank(strings.IndexRune(rankLetters, unicode.ToUpper(rune(rest[0]))) + 1)
		rest = rest[1:]
	}
	card.Suit = parseSuit(rest)
	if card.Rank == 0 || (card.Suit == 0 && rest != "") {
		return Card{}, fault.Input("%q is not a card", text.Truncate(s, 20)).
			WithHint("write A, 2 to 10, J, Q or K, with s, h, d or c for a suit: A K 10, or as,td")
	}
	return card, nil
}

func parseSuit(s string) Suit {
	// Phones add a variation selector to a suit's symbol.
	switch strings.TrimRight(s, "\ufe0e\ufe0f") {
	case "s", "S", "♠", "♤":
		return Spades
	case "h", "H", "♥", "♡":
		return Hearts
	case "d", "D", "♦", "♢":
		return Diamonds
	case "c", "C", "♣", "♧":
		return Clubs
	}
	return 0
}

// ParseList reads cards apart by spaces or commas, from at most 64 KiB of text.
func ParseList(s string) ([]Card, error) {
	if len(s) > maxListBytes {
		return nil, fault.Input("a list of cards is at most 64 KiB").WithHint("give fewer cards")
	}
	var cards []Card
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		card, err := Parse(word)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}
