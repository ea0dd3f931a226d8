// Package words says what happens at a table: a [Narrator] tells a round's events,
// and a [Notice] tells the rest. It works out no rule: each sentence says what an
// event and its reason say.
package words

import (
	"github.com/twentyone-cli/twentyone/blackjack"
)

// Narrator follows one round, for the player in one seat.
type Narrator struct {
	Rules blackjack.Rules
	// Seat is -1 for someone who only watches.
	Seat int
	// Names says who has each seat, where there are others.
	Names   []string
	Wording Wording
	// View is the table after the events told so far.
	View blackjack.View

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
	if e.Kind == blackjack.EventVoid {
		n.void = true
	}
	switch {
	case e.Kind == blackjack.EventOver:
		return n.over()
	case e.Seat == blackjack.Dealer:
		return dealerLine(e, n.View.Dealer)
	case e.Seat == n.Seat:
		return playerLine(e, &n.View, n.Rules)
	}
	return n.Wording.otherSeatLine(e, Name(n.Names, e.Seat), n.View.Seats[e.Seat].Hands[e.Hand])
}

// over sums up a round in which the player had more than one stake.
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
