package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// rankWords has the names of ranks that [deck.Parse] does not read.
var rankWords = map[string]deck.Rank{
	"ace": deck.Ace, "1": deck.Ace, "11": deck.Ace, "eleven": deck.Ace, "two": deck.Two, "deuce": deck.Two, "three": deck.Three,
	"four": deck.Four, "five": deck.Five, "six": deck.Six, "seven": deck.Seven, "eight": deck.Eight, "nine": deck.Nine,
	"ten": deck.Ten, "face": deck.Ten, "jack": deck.Jack, "queen": deck.Queen, "king": deck.King,
}

var suitWords = map[string]deck.Suit{"spades": deck.Spades, "hearts": deck.Hearts, "diamonds": deck.Diamonds, "clubs": deck.Clubs}

var (
	// shortCard is one of the cards that may be written with nothing between them.
	shortCard = lazy.Regexp(`(?:10|[2-9atjqk])(?:[shdc♠♤♥♡♦♢♣♧][\x{fe0e}\x{fe0f}]?)?`)
	// upCardLead is what a sentence puts before the dealer's card.
	upCardLead = lazy.Regexp(`^(?:(?:the|an?|dealer(?:['’]?s)?) )+`)
)

// ParseUp reads the dealer's up card: "A", "11", "1", "T", "ten", "K♠", "a 9".
func ParseUp(typed string) (deck.Card, error) {
	name := upCardLead().ReplaceAllString(tidy(typed), "")
	if len(name) > maxBytes {
		return deck.Card{}, fault.Input("a card is at most %d bytes", maxBytes).WithHint("write it as in K or 10")
	}
	switch name {
	case "a/11", "1/11":
		name = "a"
	case "t/10", "10/t", "x":
		name = "t"
	}
	cards, err := ParseCards(name)
	if err != nil || len(cards) != 1 {
		return deck.Card{}, fault.Input("%s is not a card", quote(typed)).WithHint("write one card: 2 to 10, J, Q, K, or A or 11 for an ace")
	}
	return cards[0], nil
}

// ParseCards reads a list of cards: "A K 10", "as,td", "AK5", "8-8", "ace and seven of clubs".
func ParseCards(typed string) ([]deck.Card, error) {
	if len(typed) > maxListBytes {
		return nil, fault.Input("a list of cards is at most 64 KiB").WithHint("give fewer cards")
	}
	words := strings.FieldsFunc(typed, partsCards)
	var cards []deck.Card
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		if strings.EqualFold(word, "and") && len(cards) > 0 {
			continue
		}
		run, err := cardsOfWord(word)
		if err != nil {
			return nil, err
		}
		if suit := suitNamed(words); suit != 0 && len(run) == 1 && run[0].Suit == 0 {
			run[0].Suit = suit
			words = words[2:]
		}
		cards = append(cards, run...)
	}
	if len(cards) == 0 {
		return deck.ParseList(typed) // This refuses a list of marks alone.
	}
	return cards, nil
}

func partsCards(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;:/+&-−–—", r)
}

// suitNamed returns the suit of words that begin as "of clubs" does, or 0.
func suitNamed(words []string) deck.Suit {
	if len(words) < 2 || !strings.EqualFold(words[0], "of") {
		return 0
	}
	return suitWords[strings.ToLower(words[1])]
}

// cardsOfWord reads a card, or several that are run together.
func cardsOfWord(word string) ([]deck.Card, error) {
	lower := strings.ToLower(word)
	if rank, ok := rankWords[lower]; ok {
		return []deck.Card{{Rank: rank}}, nil
	}
	names := shortCard().FindAllString(lower, -1)
	if strings.Join(names, "") != lower {
		names = []string{word}
	}
	cards, err := deck.ParseList(strings.Join(names, " "))
	if err != nil {
		return nil, err
	}
	// A run has every suit or none, which keeps a word such as "jacks" from being cards.
	suited := cards[0].Suit != 0
	if slices.ContainsFunc(cards, func(c deck.Card) bool { return (c.Suit != 0) != suited }) {
		_, err = deck.Parse(word)
		return nil, err
	}
	return cards, nil
}

// rankOf reads a rank with no suit, in lower case, or returns 0.
func rankOf(name string) deck.Rank {
	if card, err := deck.Parse(name); err == nil && card.Suit == 0 {
		return card.Rank
	}
	return rankWords[name]
}

// rankOfPlural reads "8s", "8's", "aces" or "sixes", or returns 0.
func rankOfPlural(name string) deck.Rank {
	if name == "sixes" {
		return deck.Six
	}
	for _, ending := range []string{"'s", "’s", "s"} {
		if one, ok := strings.CutSuffix(name, ending); ok {
			return rankOf(one)
		}
	}
	return 0
}
