package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Size is how cards are drawn.
type Size struct {
	// inner and rows are the cells and the rows between a card's edges.
	inner, rows int
	// fannedInner is how many of the inner cells show when another card covers this one.
	fannedInner int
}

// The sizes of card.
var (
	Large  = Size{inner: 5, rows: 3, fannedInner: 2}
	Medium = Size{inner: 3, rows: 2, fannedInner: 2}
	Small  = Size{inner: 3, rows: 1, fannedInner: 3}
)

// Height returns how many rows a card takes.
func (s Size) Height() int { return s.rows + 2 }

// width returns how wide n cards are, side by side or fanned.
func (s Size) width(n int, fanned bool) int {
	if fanned && n > 0 {
		return (n-1)*(s.fannedInner+1) + s.inner + 2
	}
	return n * (s.inner + 2)
}

// Cards draws cards side by side if that fits in width, and else fanned. The
// zero Card is drawn face down.
func (s Size) Cards(cards []deck.Card, edge paint.Ink, width int) []string {
	rows := make([]string, s.Height())
	fanned := s.width(len(cards), false) > width
	for i, card := range cards {
		covered := fanned && i < len(cards)-1
		shown, corners := s.inner, [3]string{"╮", "│", "╯"}
		if covered {
			shown, corners = s.fannedInner, [3]string{}
		}
		rows[0] += edge("╭" + strings.Repeat("─", shown) + corners[0])
		for j, face := range s.face(card, shown, covered) {
			rows[j+1] += edge("│") + faceInk(card, edge)(face) + edge(corners[1])
		}
		rows[s.rows+1] += edge("╰" + strings.Repeat("─", shown) + corners[2])
	}
	return rows
}

func (s Size) face(card deck.Card, width int, covered bool) []string {
	rank, suit := words.Rank(card.Rank), card.Suit.Symbol()
	rows := make([]string, s.rows)
	switch {
	case card == deck.Card{}:
		for i := range rows {
			rows[i] = strings.Repeat("░", width)
		}
	case s.rows == 1:
		rows[0] = rank + suit
	case covered:
		rows[0], rows[1] = rank, suit
	case s.rows == 2:
		rows[0], rows[1] = rank, text.PadLeft(suit, width)
	default:
		rows[0], rows[1], rows[2] = rank, text.PadLeft(suit, width/2+1), text.PadLeft(rank, width)
	}
	for i := range rows {
		rows[i] = text.Pad(rows[i], width)
	}
	return rows
}

func faceInk(card deck.Card, back paint.Ink) paint.Ink {
	switch {
	case card == deck.Card{}:
		return back
	case card.Suit.Red():
		return paint.RedPip
	}
	return paint.Bold
}

// Inline writes cards on one line of at most width cells. To fit, it gives up
// their suits, and then the earliest cards.
func Inline(cards []deck.Card, width int) string {
	write := func(cards []deck.Card, suits bool) string {
		parts := make([]string, len(cards))
		for i, card := range cards {
			switch {
			case card == deck.Card{}:
				parts[i] = "░░"
			case suits:
				parts[i] = words.Face(card)
			default:
				parts[i] = words.Rank(card.Rank)
			}
			parts[i] = faceInk(card, paint.Dealer)(parts[i])
		}
		return strings.Join(parts, " ")
	}
	line := write(cards, true)
	if text.Width(line) > width {
		line = write(cards, false)
	}
	for skip := 1; text.Width(line) > width && skip < len(cards); skip++ {
		line = "…" + write(cards[skip:], false)
	}
	return line
}
