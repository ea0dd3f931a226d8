// Package words says what happens at a table: a [Narrator] tells a round's events,
// and a [Notice] tells the rest. It works out no rule: each sentence says what an
// event and its reason say.
package words

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Narrator follows one round, for the player in one seat or on several spots.
type Narrator struct {
	Rules blackjack.Rules
	// Seat is the player's first, or -1 for someone who only watches.
	Seat int
	// Names says who has each seat, where there are several. See [OwnSeats].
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
	switch own := OwnSeats(n.Seat, n.Names); {
	case e.Kind == blackjack.EventOver:
		return n.over(own)
	case e.Seat == blackjack.Dealer:
		return dealerLine(e, n.View.Dealer)
	case slices.Contains(own, e.Seat):
		return playerLine(e, n.View, own, n.Rules)
	}
	return n.Wording.otherSeatLine(e, Name(n.Names, e.Seat), n.View.Seats[e.Seat].Hands[e.Hand])
}

// over sums up a round in which the player had more than one stake.
func (n *Narrator) over(own []int) Line {
	if len(own) == 0 {
		return Line{}
	}
	if n.void {
		return Line{Brief: lang.Text("The round is void: every stake is returned."), Tone: Info}
	}
	var net, insurance money.Cents
	var hands, sides int
	for _, i := range own {
		seat := n.View.Seats[i]
		net += seat.Net
		insurance += seat.Insurance
		hands += len(seat.Hands)
		sides += len(seat.Sides)
	}
	lead := lang.Text("In all")
	switch {
	case sides > 0:
		lead = lang.Text("In all, with side bets")
	case insurance > 0:
		lead = lang.Text("In all, with the insurance")
	case hands == 1:
		return Line{}
	}
	switch tone := ToneOf(net); tone {
	case Win:
		return Say(tone, "%s, you win %s.", lead, net.Short())
	case Loss:
		return Say(tone, "%s, you lose %s.", lead, (-net).Short())
	default:
		return Say(tone, "%s, you break even.", lead)
	}
}
