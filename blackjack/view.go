package blackjack

import (
	"slices"

	"github.com/twentyone-cli/twentyone/deck"
)

// View is a round as the players see it. It has no place for a hidden card. The
// zero View is an empty table.
type View struct {
	Phase    Phase      `json:"phase"`
	Dealer   Hand       `json:"dealer"`    // It has only the cards that are face up.
	HoleCard bool       `json:"hole_card"` // It is set while a card lies face down.
	Seats    []SeatView `json:"seats"`
	// Seat and Hand name the hand that the round waits on. In a view built by
	// Apply they name the last player's hand that an event was about.
	Seat int `json:"seat"`
	Hand int `json:"hand"`
}

// SeatView is one player's part of a [View].
type SeatView struct {
	Hands            []Hand     `json:"hands"`
	Insurance        Cents      `json:"insurance_cents,omitempty"`
	InsuranceOutcome Outcome    `json:"insurance_outcome,omitempty"`
	Sides            []SideView `json:"side_bets,omitempty"`
	Staked           Cents      `json:"staked_cents"` // This is what is still on the table.
	Net              Cents      `json:"net_cents"`    // This is the result of the stakes settled so far.
}

// Apply moves the view on by one event. A round's events, applied in order to
// the zero View, pass through every state of its table: use it to animate or
// replay a round. Such a view has the phase of its last event, while the round
// may already wait in a later one. An event about a seat, hand or side bet that
// the view lacks, or a split of anything but two cards, changes nothing.
func (v *View) Apply(e Event) {
	if v.fits(&e) {
		v.apply(&e)
	}
}

// fits reports whether the view has the seat, hand and side bet that an event is
// about.
func (v *View) fits(e *Event) bool {
	if e.Seat == Dealer || e.Kind == EventBet {
		return true
	}
	if e.Seat < 0 || e.Seat >= len(v.Seats) || e.Hand < 0 || e.Hand >= len(v.Seats[e.Seat].Hands) {
		return false
	}
	seat := &v.Seats[e.Seat]
	if e.Kind == EventSideSettled {
		return e.Side >= 1 && int(e.Side) <= len(seat.Sides)
	}
	return e.Kind != EventAction || e.Action != Split || len(seat.Hands[e.Hand].Cards) == 2
}

func (v *View) apply(e *Event) {
	v.Phase = e.Phase
	switch {
	case e.Seat == Dealer:
		v.applyToDealer(e)
	case e.Kind == EventBet:
		v.addSeat(-e.Change)
	default:
		v.Seat, v.Hand = e.Seat, e.Hand
		v.Seats[e.Seat].apply(e)
	}
}

// addSeat adds a player, in the memory that an earlier round left there, if any.
func (v *View) addSeat(bet Cents) {
	v.Seats = slices.Grow(v.Seats, 1)[:len(v.Seats)+1]
	seat := &v.Seats[len(v.Seats)-1]
	first := Hand{Bet: bet}
	if len(seat.Hands) > 0 {
		first.Cards = seat.Hands[0].Cards[:0]
	}
	*seat = SeatView{Hands: append(seat.Hands[:0], first), Staked: bet}
}

func (v *View) applyToDealer(e *Event) {
	switch e.Kind {
	case EventCard, EventReveal:
		v.Dealer.take(e)
		v.HoleCard = false
	case EventHoleCard:
		v.HoleCard = true
	case EventStand:
		v.Dealer.Standing = true
	}
}

func (s *SeatView) apply(e *Event) {
	hand := &s.Hands[e.Hand]
	s.Staked += e.Net - e.Change
	s.Net += e.Net
	switch e.Kind {
	case EventCard:
		hand.take(e)
	case EventAction:
		s.applyAction(e)
	case EventStand:
		hand.Standing = true
	case EventSettled:
		hand.Outcome = e.Outcome
		hand.Net += e.Net
		hand.Score = e.Score
	case EventSideBet, EventSideSettled:
		s.applySide(e)
	case EventInsuranceSettled:
		s.InsuranceOutcome = e.Outcome
	}
}

func (s *SeatView) applyAction(e *Event) {
	hand := &s.Hands[e.Hand]
	hand.Score = e.Score
	switch e.Action {
	case Stand:
		hand.Standing = true
	case Double:
		hand.Bet -= e.Change
		hand.Doubled = true
	case Split:
		hand.Split = true
		hand.Aces = 0
		next := *hand
		next.Cards = []deck.Card{hand.Cards[1]}
		hand.Cards = hand.Cards[:1:1]
		s.Hands = slices.Insert(s.Hands, e.Hand+1, next)
	case Insure:
		s.Insurance = -e.Change
	case AceOne, AceEleven, AceLater:
		hand.Aces = e.Action
	}
}

// Clone returns a copy that shares no memory with v, so that events applied to
// one leave the other as it was.
func (v View) Clone() View {
	v.Dealer.Cards = append([]deck.Card(nil), v.Dealer.Cards...)
	v.Seats = slices.Clone(v.Seats)
	for i := range v.Seats {
		seat := &v.Seats[i]
		seat.Sides = slices.Clone(seat.Sides)
		seat.Hands = slices.Clone(seat.Hands)
		for j := range seat.Hands {
			seat.Hands[j].Cards = slices.Clone(seat.Hands[j].Cards)
		}
	}
	return v
}

func (s *SeatView) applySide(e *Event) {
	if e.Kind == EventSideBet {
		s.Sides = append(s.Sides, SideView{SideBet: SideBet{e.Why, -e.Change}})
		return
	}
	side := &s.Sides[e.Side-1]
	side.Outcome = e.Outcome
	side.Net += e.Net
	side.Why = e.Why
}
