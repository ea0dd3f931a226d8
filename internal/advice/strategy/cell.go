package strategy

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

// Kind is a section of a chart.
type Kind uint8

// The sections.
const (
	Hard Kind = iota
	Soft
	Pair
)

// Row is a line of a chart.
type Row struct {
	Kind Kind
	// Total is the hand's total. For a Pair it is the value of one card: 1 for aces.
	Total int
}

// Cell is a row against an up card, from 1 for an ace to 10.
type Cell struct {
	Row
	Up int
}

// Ups lists the up cards in the order that charts show them.
var Ups = []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 1}

// Rows lists every row that has a decision: hard 4 to 20, soft 12 to 20, and the pairs.
func Rows() []Row {
	var rows []Row
	for total := 4; total <= 20; total++ {
		rows = append(rows, Row{Hard, total})
	}
	for total := 12; total <= 20; total++ {
		rows = append(rows, Row{Soft, total})
	}
	for _, value := range Ups {
		rows = append(rows, Row{Pair, value})
	}
	return rows
}

// ValueName writes a card's value as charts do: "A", "7", "10".
func ValueName(value int) string {
	if value == 1 {
		return "A"
	}
	return fmt.Sprint(value)
}

func (r Row) String() string {
	switch r.Kind {
	case Pair:
		return "pair " + ValueName(r.Total)
	case Soft:
		return fmt.Sprint("soft ", r.Total)
	default:
		return fmt.Sprint("hard ", r.Total)
	}
}

func (c Cell) String() string { return c.Row.String() + " v " + ValueName(c.Up) }

// TotalRow returns the row of a hand's total.
func TotalRow(score blackjack.Score) Row {
	if score.Soft {
		return Row{Soft, score.Total}
	}
	return Row{Hard, score.Total}
}

// CellOf returns the cell that a hand is played from. A pair that cannot be split
// is played as its total.
func CellOf(hand blackjack.Hand, up deck.Card, legal []blackjack.Action) Cell {
	cell := Cell{TotalRow(hand.Score), blackjack.Value(up)}
	pair := len(hand.Cards) == 2 && blackjack.Value(hand.Cards[0]) == blackjack.Value(hand.Cards[1])
	beforePeek := slices.Contains(legal, blackjack.Decline) // A split may yet come.
	if pair && (beforePeek || slices.Contains(legal, blackjack.Split)) {
		cell.Row = Row{Pair, blackjack.Value(hand.Cards[0])}
	}
	return cell
}

// UpNames returns the heading of each of [Ups].
func UpNames() (names []string) {
	for _, up := range Ups {
		names = append(names, ValueName(up))
	}
	return names
}

// asTotal returns the row that a pair is played from when it is not split.
func (r Row) asTotal() Row {
	switch {
	case r.Kind != Pair:
		return r
	case r.Total == 1:
		return Row{Soft, 12}
	}
	return Row{Hard, 2 * r.Total}
}
