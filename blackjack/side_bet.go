package blackjack

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

const maxSideBets = 8

// SideBet is a stake beside a seat's bet, which the table's [Hook] settles.
type SideBet struct {
	Name  string `json:"name"`
	Stake Cents  `json:"stake_cents"`
}

// SideView is a side bet on the table.
type SideView struct {
	SideBet
	Outcome Outcome `json:"outcome,omitempty"`
	Net     Cents   `json:"net_cents,omitempty"`
	Why     string  `json:"why,omitempty"` // This names what it won with.
}

// checkSideBets checks one seat's side bets, and returns the funds that they leave.
func (r *Round) checkSideBets(sides []SideBet, funds Cents) (left Cents, err error) {
	if len(sides) > maxSideBets || (len(sides) > 0 && r.hook == nil) {
		return 0, fault.Input("a seat has at most %d side bets, and only at a table with a hook", maxSideBets)
	}
	for _, side := range sides {
		if err := widestLimits.Check(side.Stake, funds); err != nil {
			return 0, fault.Input("side bet %s: %w", side.Name, err)
		}
		funds -= side.Stake
	}
	return funds, nil
}

func (r *Round) stakeSideBets() {
	for seat := range r.seats {
		for i, side := range r.seats[seat].Sides {
			r.emit(&Event{Kind: EventSideBet, Seat: seat, Side: uint8(i + 1), Why: side.Name, Change: -side.Stake})
		}
	}
}

// settleSideBets asks the hook about each side bet that is still open.
func (r *Round) settleSideBets(when When) {
	for seat := 0; r.hook != nil && seat < len(r.seats); seat++ {
		view := &r.view.Seats[seat]
		for i := range view.Sides {
			if side := &view.Sides[i]; side.Outcome == 0 && !r.Over() {
				r.settleSideBet(seat, i, when)
			}
		}
	}
}

func (r *Round) settleSideBet(seat, index int, when When) {
	side := &r.view.Seats[seat].Sides[index]
	if when == WhenSideDealt {
		r.firstCards = slices.Grow(r.firstCards[:0], MaxSeats)[:MaxSeats]
		first := r.view.Seats[seat].Hands[0]
		first.Cards = slices.Clone(first.Cards)
		r.firstCards[seat] = first
	}
	ruling, err := r.hook(Moment{When: when, Hand: r.firstCards[seat], Dealer: r.view.Dealer, Hands: 1, Side: side.SideBet})
	e := Event{Kind: EventSideSettled, Reason: ReasonHouseRule, Seat: seat, Side: uint8(index + 1)}
	switch {
	case err != nil || !ruling.fits(side.Stake):
		e.Outcome = OutcomeVoid
	case ruling.Settle:
		e.Outcome = ruling.outcome(0)
		e.Net = ruling.Net
		e.Why = ruling.Why
	case when == WhenSideDealt:
		return
	default:
		e.Outcome = OutcomeLose
		e.Net = -side.Stake
	}
	e.Change = side.Stake + e.Net
	r.emit(&e)
}
