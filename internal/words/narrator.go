// Package words puts a round's events into words. It works out no rule: each
// sentence says what an event and its reason say.
package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Tone is what a line means, and so its colour.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Player
	Dealer
	Win
	Loss
	Info
)

// ToneOf returns the tone of a net result.
func ToneOf(net money.Cents) Tone {
	switch {
	case net > 0:
		return Win
	case net < 0:
		return Loss
	}
	return Info
}

// Line is one event, told two ways. Either may be empty.
type Line struct {
	Full  string // for someone who cannot see the table
	Brief string // for someone who can
	Tone  Tone
}

// Say returns a line that is the same both ways.
func Say(tone Tone, format string, args ...any) Line {
	s := fmt.Sprintf(format, args...)
	return Line{Full: s, Brief: s, Tone: tone}
}

// Narrator follows one round, for the player in one seat.
type Narrator struct {
	Rules blackjack.Rules
	Seat  int
	Names []string       // of each seat, where there are others; Seat is -1 for someone who only watches
	View  blackjack.View // the table after the events told so far

	void bool
}

// Story takes the round's next events, and returns their full lines.
func (n *Narrator) Story(events []blackjack.Event) []string {
	var story []string
	for _, e := range events {
		if line := n.Tell(e); line.Full != "" {
			story = append(story, line.Full)
		}
	}
	return story
}

// Tell takes the round's next event.
func (n *Narrator) Tell(e blackjack.Event) Line {
	n.View.Apply(e)
	switch {
	case e.Kind == blackjack.EventOver:
		return n.over()
	case e.Seat == blackjack.Dealer:
		return n.dealer(e)
	}
	if e.Seat != n.Seat {
		return n.other(e)
	}
	return n.player(e)
}

func (n *Narrator) over() Line {
	if n.Seat < 0 {
		return Line{}
	}
	seat := n.View.Seats[n.Seat]
	if n.void {
		return Line{Brief: "The round is void: every stake is returned.", Tone: Info}
	}
	if len(seat.Hands) == 1 && seat.Insurance == 0 && len(seat.Sides) == 0 {
		return Line{}
	}
	lead := "In all"
	if seat.Insurance > 0 {
		lead = "In all, with the insurance"
	}
	if len(seat.Sides) > 0 {
		lead = "In all, with side bets"
	}
	switch tone := ToneOf(seat.Net); tone {
	case Win:
		return Say(tone, "%s, you win %s.", lead, seat.Net.Short())
	case Loss:
		return Say(tone, "%s, you lose %s.", lead, (-seat.Net).Short())
	default:
		return Say(tone, "%s, you break even.", lead)
	}
}
