package strategy

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// Plays lists every play that a cell can hold, in a legend's order.
var Plays = []Play{
	{First: blackjack.Hit},
	{First: blackjack.Stand},
	{blackjack.Double, blackjack.Hit},
	{blackjack.Double, blackjack.Stand},
	{First: blackjack.Split},
	{blackjack.Surrender, blackjack.Hit},
	{blackjack.Surrender, blackjack.Stand},
	{blackjack.Surrender, blackjack.Split},
}

var letters = map[blackjack.Action]string{
	blackjack.Hit: "H", blackjack.Stand: "S", blackjack.Double: "D", blackjack.Split: "P", blackjack.Surrender: "R",
}

// Code writes a play as charts do: "H", "Ds", "Rp". The zero Play stands.
func (p Play) Code() string {
	if p.First == 0 {
		return letters[blackjack.Stand]
	}
	return letters[p.First] + strings.ToLower(letters[p.Else])
}

// Meaning says a play in words: "double, else stand".
func (p Play) Meaning() string {
	if p.Else == 0 {
		return p.First.String()
	}
	return p.First.String() + ", else " + p.Else.String()
}

// UpNames returns the heading of each of [Ups].
func UpNames() (names []string) {
	for _, up := range Ups {
		names = append(names, ValueName(up))
	}
	return names
}

// Codes returns a row's code against each of [Ups].
func (c *Chart) Codes(row Row) (codes []string) {
	for _, up := range Ups {
		codes = append(codes, c.At(Cell{row, up}).Code())
	}
	return codes
}

// CSV returns a heading, and a line for each of [Rows]. No field needs quotes, or
// looks to a spreadsheet like a date or a formula.
func (c *Chart) CSV() []string {
	lines := []string{"hand," + strings.Join(UpNames(), ",")}
	for _, row := range Rows() {
		lines = append(lines, row.String()+","+strings.Join(c.Codes(row), ","))
	}
	return lines
}
