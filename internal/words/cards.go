package words

import (
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Rank writes a rank as a card's face does: "A", "10", "K".
func Rank(r deck.Rank) string {
	if r == deck.Ten {
		return "10"
	}
	return r.String()
}

// Face writes a card for the eye: "10♦".
func Face(c deck.Card) string { return Rank(c.Rank) + c.Suit.Symbol() }

// Faces writes cards for the eye: "A♠ 10♦".
func Faces(cards []deck.Card) string {
	faces := make([]string, len(cards))
	for i, c := range cards {
		faces[i] = Face(c)
	}
	return strings.Join(faces, " ")
}

// Cards writes cards for the ear: "the ace of spades and the ten of diamonds".
func Cards(cards ...deck.Card) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = spokenCard(c)
	}
	return text.List(names, "and")
}

// A rank comes with its article, which depends on it in some languages.
var (
	spokenRanks = map[deck.Rank]lang.Phrase{
		deck.Ace: "the ace", deck.Two: "the two", deck.Three: "the three", deck.Four: "the four", deck.Five: "the five",
		deck.Six: "the six", deck.Seven: "the seven", deck.Eight: "the eight", deck.Nine: "the nine", deck.Ten: "the ten",
		deck.Jack: "the jack", deck.Queen: "the queen", deck.King: "the king",
	}
	spokenSuits = map[deck.Suit]lang.Phrase{
		deck.Spades: "%s of spades", deck.Hearts: "%s of hearts", deck.Diamonds: "%s of diamonds", deck.Clubs: "%s of clubs",
	}
)

func spokenCard(c deck.Card) string {
	rank := spokenRanks[c.Rank].String()
	if suit, has := spokenSuits[c.Suit]; has {
		return lang.Sprintf(string(suit), rank)
	}
	return rank
}

// Soft names a total that counts an ace as 11: "soft 18".
func Soft(total int) string { return lang.Sprintf("soft %d", total) }

// Hard names a total that does not: "hard 16".
func Hard(total int) string { return lang.Sprintf("hard %d", total) }

// scoreWords writes what a hand counts: "16", "soft 19", "7 or 17".
func scoreWords(s blackjack.Score) string {
	switch {
	case s.Either:
		return lang.Sprintf("%d or %d", s.Total-10, s.Total)
	case s.Soft && s.Total < 21:
		return Soft(s.Total)
	}
	return strconv.Itoa(s.Total)
}

// Total writes what a hand counts, such as "soft 19", or "blackjack".
func Total(h blackjack.Hand) string {
	if h.Blackjack() {
		return Outcome(blackjack.OutcomeBlackjack)
	}
	return scoreWords(h.Score)
}
