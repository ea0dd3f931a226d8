package words

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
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
		names[i] = "the " + c.Name()
	}
	return text.List(names, "and")
}

// scoreWords writes what a hand counts: "16", "soft 19", "7 or 17".
func scoreWords(s blackjack.Score) string {
	switch {
	case s.Either:
		return fmt.Sprintf("%d or %d", s.Total-10, s.Total)
	case s.Soft && s.Total < 21:
		return "soft " + strconv.Itoa(s.Total)
	}
	return strconv.Itoa(s.Total)
}

// Total writes what a hand counts, such as "soft 19", or "blackjack".
func Total(h blackjack.Hand) string {
	if h.Blackjack() {
		return "blackjack"
	}
	return scoreWords(h.Score)
}

var actionKeys = map[blackjack.Action]rune{
	blackjack.Hit: 'h', blackjack.Stand: 's', blackjack.Double: 'd', blackjack.Split: 'p', blackjack.Surrender: 'r',
}

// Key returns the letter that stands for a move everywhere, or 0 for an action
// that answers a question.
func Key(a blackjack.Action) rune { return actionKeys[a] }

// Names returns the actions' names.
func Names(actions []blackjack.Action) []string {
	names := make([]string, len(actions))
	for i, a := range actions {
		names[i] = a.String()
	}
	return names
}
