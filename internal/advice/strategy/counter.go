package strategy

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Counts are held to this range, for ramps, indices and reports alike.
const (
	MinCount = -32
	MaxCount = 31
)

// Estimate is how finely the decks left in the shoe are judged.
type Estimate uint8

// The estimates. Each is to the nearest step, and never less than one step.
const (
	HalfDeck Estimate = iota
	QuarterDeck
	WholeDeck
	ExactCards
)

var estimateNames = enum.Names[Estimate]{"half", "quarter", "whole", "exact"}

func (e Estimate) String() string { return estimateNames.Name(e) }

// UnmarshalText reads a name, in any letter case.
func (e *Estimate) UnmarshalText(name []byte) error { return estimateNames.Set(e, string(name)) }

const cardsInDeck = 52

// Cards returns how many cards are judged to be left.
func (e Estimate) Cards(left int) int {
	step := [...]int{HalfDeck: 26, QuarterDeck: 13, WholeDeck: 52, ExactCards: 1}[e]
	return max((2*left+step)/(2*step), 1) * step
}

// Decks returns how many decks are judged to be left.
func (e Estimate) Decks(left int) float64 { return float64(e.Cards(left)) / cardsInDeck }

// Rounding is how a true count becomes a whole number.
type Rounding uint8

// The roundings.
const (
	Floor    Rounding = iota // down: -1.5 is -2
	Truncate                 // towards zero
	Nearest                  // halves away from zero
)

var roundingNames = enum.Names[Rounding]{"floor", "truncate", "nearest"}

func (r Rounding) String() string { return roundingNames.Name(r) }

// UnmarshalText reads a name, in any letter case.
func (r *Rounding) UnmarshalText(name []byte) error { return roundingNames.Set(r, string(name)) }

// Counter is a system, and how its user gets from the running count to the count
// that they bet and play by.
type Counter struct {
	System
	Estimate Estimate
	Rounding Rounding
}

// Count converts a running count, with so many cards unseen: those in the shoe, and a
// hole card that is face down.
func (c Counter) Count(running, unseen int) int {
	count := c.Points(running)
	if c.Balanced() {
		// One division, so that a whole quotient comes out whole.
		count = count * cardsInDeck / float64(c.Estimate.Cards(unseen))
	}
	round := [...]func(float64) float64{Floor: math.Floor, Truncate: math.Trunc, Nearest: math.Round}[c.Rounding]
	return max(MinCount, min(int(round(count)), MaxCount))
}

// Convention says in a sentence how the count is reached, in a shoe of so many decks.
func (c Counter) Convention(decks int) string {
	rounded := [...]lang.Phrase{Floor: "rounded down", Truncate: "rounded towards zero", Nearest: "rounded to the nearest"}[c.Rounding]
	if c.Balanced() {
		judged := [...]lang.Phrase{
			HalfDeck: "to the nearest half deck", QuarterDeck: "to the nearest quarter deck",
			WholeDeck: "to the nearest deck", ExactCards: "to the card",
		}[c.Estimate]
		return lang.Sprintf("The true count is the running count over the decks left (%s), %s.", judged, rounded)
	}
	running := "The count is the running count"
	if c.Halves {
		running += ", " + rounded.English()
	}
	return fmt.Sprintf("%s, which starts at %g.", running, c.Points(c.Start(decks)))
}

// middle returns the mean of the unrounded counts that become this whole one.
func (c Counter) middle(count int) float64 {
	grain := 0.0 // This is the gap between one possible count and the next.
	if !c.Balanced() {
		grain = c.Points(1)
	}
	sign := float64(max(-1, min(count, 1)))
	switch {
	case c.Rounding == Floor:
		return float64(count) + (1-grain)/2
	case c.Rounding == Truncate:
		return float64(count) + sign*(1-grain)/2
	case grain == 0.5:
		return float64(count) - sign*grain/2
	}
	return float64(count)
}

// CountReport is a way of counting, as the commands' JSON gives it.
type CountReport struct {
	Name         string `json:"name"`
	Balanced     bool   `json:"balanced"`
	DeckEstimate string `json:"deck_estimate"`
	Rounding     string `json:"rounding"`
	Convention   string `json:"convention"`
}

// Report describes the count for a shoe of that many decks.
func (c Counter) Report(decks int) CountReport {
	return CountReport{c.Name, c.Balanced(), c.Estimate.String(), c.Rounding.String(), c.Convention(decks)}
}
