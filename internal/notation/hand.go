package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

const handHint = `write its cards, as in A7, "10 6" or 8-8, or its total, as in 16 or "soft 18"`

// Hand is a hand as it was written: two or more cards, or a bare total.
type Hand struct {
	// Cards is empty for a bare total.
	Cards []deck.Card
	// Total and Soft are what the hand counts. Only cards can count more than 21.
	Total int
	Soft  bool
}

// HandOf returns the hand that some cards make.
func HandOf(cards ...deck.Card) Hand {
	total, soft := blackjack.Total(cards)
	return Hand{Cards: cards, Total: total, Soft: soft}
}

// Bare reports whether the hand is a total with no cards named.
func (h Hand) Bare() bool { return len(h.Cards) == 0 }

// Pair returns the value of each card of a pair, from 1 for aces to 10, or 0 for any other hand.
func (h Hand) Pair() int {
	if len(h.Cards) != 2 || blackjack.Value(h.Cards[0]) != blackjack.Value(h.Cards[1]) {
		return 0
	}
	return blackjack.Value(h.Cards[0])
}

// String writes the hand so that it reads back the same: "A 7", "hard 16".
//
//lang:english It is read back.
func (h Hand) String() string {
	switch {
	case h.Bare() && h.Soft:
		return "soft " + strconv.Itoa(h.Total)
	case h.Bare():
		return "hard " + strconv.Itoa(h.Total)
	}
	names := make([]string, len(h.Cards))
	for i, card := range h.Cards {
		names[i] = card.String()
	}
	return strings.Join(names, " ")
}

var (
	namedTotal = lazy.Regexp(`^(?:(hard|soft|h|s)[ :-]?(\d{1,3})|(\d{1,3}) ?(hard|soft))$`)
	namedPair  = lazy.Regexp(`^(?:(?:a )?pairs?(?: ?of)?|p)[ :-]?(.+)$`)
	copyWords  = map[string]int{"two": 2, "three": 3, "four": 4}
)

// ParseHand reads cards, as in "A7", "10 6" or "ace seven"; a pair, as in "88", "8s" or
// "pair of aces"; or a total, as in "16", "h16" or "soft 18". A number up to 21 is a
// hard total, and 22 is a pair of twos.
func ParseHand(typed string) (Hand, error) {
	if cards, err := deck.ParseList(typed); err == nil && len(cards) >= 2 {
		return HandOf(cards...), nil
	}
	if len(typed) > maxBytes {
		return Hand{}, fault.Input("a hand is at most %d bytes", maxBytes).WithHint(handHint)
	}
	name := tidy(typed)
	if m := namedTotal().FindStringSubmatch(name); m != nil {
		total, _ := strconv.Atoi(m[2] + m[3])
		return totalOf(total, strings.HasPrefix(m[1]+m[4], "s"))
	}
	if number, err := strconv.Atoi(name); err == nil && number <= 31 && number != 22 && unsigned(name) {
		return handOfNumber(number)
	}
	if cards := namedCards(name); cards != nil {
		return HandOf(cards...), nil
	}
	cards, err := ParseCards(typed)
	switch {
	case err != nil:
		return Hand{}, fault.Input("%w", err).WithHint(handHint)
	case len(cards) < 2:
		return Hand{}, fault.Input("a hand has at least two cards, not %d", len(cards)).WithHint(handHint)
	}
	return HandOf(cards...), nil
}

func unsigned(number string) bool { return number[0] != '+' && number[0] != '-' }

// handOfNumber reads a number that could be a total.
func handOfNumber(number int) (Hand, error) {
	if number > 22 && number < 30 {
		return Hand{}, fault.Input("%d could be two cards, or a total that is bust", number).WithHint("for the cards, write 2,%d", number%10)
	}
	return totalOf(number, false)
}

func totalOf(total int, soft bool) (Hand, error) {
	h := Hand{Total: total, Soft: soft}
	if total > 21 || total < 4 || (soft && total < 12) {
		return Hand{}, fault.Input("no hand to play is %s", h).WithHint("hard totals run from 4 to 21, and soft ones from 12 to 21")
	}
	return h, nil
}

// namedCards reads a hand that has a name, such as "blackjack", "8s" or "three sevens", or returns nil.
func namedCards(name string) []deck.Card {
	if name == "blackjack" || name == "bj" || name == "natural" {
		return []deck.Card{{Rank: deck.Ace}, {Rank: deck.Ten}}
	}
	copies := 2
	rank := rankOfPlural(name)
	if m := namedPair().FindStringSubmatch(name); m != nil {
		rank = cmp.Or(rankOfPlural(m[1]), rankOf(m[1]), rankOfPair(m[1]))
	}
	if count, plural, _ := strings.Cut(name, " "); copyWords[count] > 0 {
		copies = copyWords[count]
		rank = rankOfPlural(plural)
	}
	if rank == 0 {
		return nil
	}
	return slices.Repeat([]deck.Card{{Rank: rank}}, copies)
}

// rankOfPair reads two cards of one rank, such as "8,8", or returns 0.
func rankOfPair(name string) deck.Rank {
	if cards, err := ParseCards(name); err == nil && len(cards) == 2 && cards[0].Rank == cards[1].Rank {
		return cards[0].Rank
	}
	return 0
}
