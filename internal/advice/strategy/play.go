package strategy

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Play is a cell's move, and what to do where that is not legal.
type Play struct {
	First blackjack.Action
	// Else is set only if First is a double or a surrender.
	Else blackjack.Action
}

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
		return words.Move(p.First)
	}
	return lang.Sprintf("%s, else %s", words.Move(p.First), words.Move(p.Else))
}

// choose returns the first legal one of the play's moves. Any other question gets the
// answer that risks nothing.
func (p Play) choose(legal []blackjack.Action) blackjack.Action {
	for _, action := range [...]blackjack.Action{p.First, p.Else, blackjack.Decline, blackjack.AceEleven} {
		if slices.Contains(legal, action) {
			return action
		}
	}
	return blackjack.Stand
}
