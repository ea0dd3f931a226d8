package blackjack

import (
	"slices"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// MaxSeats is how many players fit at a table.
const MaxSeats = 7

// Source is where a round gets its cards. A [deck.Shoe] is one. If Draw fails,
// the round is void.
type Source interface {
	Draw() (deck.Card, error)
}

// Seat is what a player brings to a round.
type Seat struct {
	Bet Cents
	// Funds is the balance before the bet.
	Funds Cents
	Aces  AceMode
	// MayTopUp makes the round offer insurance, or a resplit of aces, even when the
	// funds do not cover it, so that the player can add some. See [Round.SetFunds].
	MayTopUp bool
	// Sides are up to 8 side bets. They need a table with a [Hook].
	Sides []SideBet
	// SharesFunds makes the seat one more spot of the player in the seat before it.
	// They have one purse, and this seat's Funds are ignored.
	SharesFunds bool
}

// Round is one round of blackjack, from the bets to the last payment. Get one
// from [Deal].
type Round struct {
	rules  Rules
	source Source
	// seats are as they were given, but for Funds, which follow the events.
	seats []Seat
	// view is changed only by events, apart from its phase and its turn.
	view View
	hole deck.Card
	// events are all so far. Earlier calls have handed out as many as returned.
	events   []Event
	returned int
	// seat and hand are how far the current phase has come.
	seat, hand int

	hook Hook
	// cardsWhenAsked is how many cards the current hand had when the hook was last
	// asked about it, or 0 if it has not been.
	cardsWhenAsked int
	// ruling is the hook's latest answer for the current hand, if that forbids any move.
	ruling Ruling
	// firstCards keeps each seat's first two cards for its side bets, since a split
	// would part them.
	firstCards []Hand
	// solo backs the slices above, which spares a round of one seat three allocations.
	solo struct {
		seat   [1]Seat
		view   [1]SeatView
		dealer [8]deck.Card
	}
}

// Deal takes the bets of one to seven seats, deals, and plays on until a player
// must decide something or the round is over.
func Deal(rules Rules, source Source, seats ...Seat) (*Round, []Event, error) {
	return Hook(nil).Deal(rules, source, seats...)
}

// Redeal deals the next round from the same source under the same rules, in the
// memory of this one, which must be over. It is for playing rounds by the
// million: it overwrites the events that this round returned.
func (r *Round) Redeal(seats ...Seat) ([]Event, error) {
	if !r.Over() {
		return nil, fault.Input("a redeal is %w: the round is not over", ErrIllegal)
	}
	return r.open(seats)
}

// open takes the bets and deals, in whatever memory the round already has.
func (r *Round) open(seats []Seat) ([]Event, error) {
	if err := r.checkDeal(seats); err != nil {
		return nil, err
	}
	r.seats = append(r.seats[:0], seats...)
	r.hole = deck.Card{}
	r.view = View{Seats: r.view.Seats[:0], Dealer: Hand{Cards: r.view.Dealer.Cards[:0]}}
	r.events = slices.Grow(r.events[:0], 7+6*len(seats)) // Most rounds fit in this.
	r.returned = 0
	for i, seat := range seats {
		r.emit(&Event{Kind: EventBet, Seat: i, Change: -seat.Bet})
	}
	r.stakeSideBets()
	r.cardsWhenAsked = 0
	r.ruling = Ruling{}
	r.enter(PhaseDeal)
	return r.advance(), nil
}

func (r *Round) checkDeal(seats []Seat) error {
	if len(seats) < 1 || len(seats) > MaxSeats {
		return fault.Input("a round has 1 to %d seats, not %d", MaxSeats, len(seats))
	}
	if r.source == nil {
		return fault.Input("a round needs a source of cards")
	}
	if seats[0].SharesFunds {
		return fault.Input("the first seat has no seat before it to share funds with")
	}
	var funds Cents
	for i := range seats {
		seat := &seats[i]
		if !seat.SharesFunds {
			funds = seat.Funds
		}
		err := widestLimits.Check(seat.Bet, funds)
		if err != nil {
			return err
		}
		funds, err = r.checkSideBets(seat.Sides, funds-seat.Bet)
		if err != nil {
			return err
		}
		if !aceModeNames.Has(seat.Aces) {
			return fault.Input("aces must be auto or ask, not %s", seat.Aces)
		}
	}
	return r.rules.Validate()
}

// Act answers the question that the round waits on, and plays on to the next
// one. An action that [Round.Check] refuses changes nothing.
func (r *Round) Act(action Action) ([]Event, error) {
	if err := r.Check(action); err != nil {
		return nil, err
	}
	r.perform(action)
	return r.advance(), nil
}

// Over reports whether every stake has been settled.
func (r *Round) Over() bool { return r.view.Phase == PhaseOver }

// View returns the table as the players see it. It shares nothing with the round.
func (r *Round) View() View { return r.view.Clone() }

// Turn returns a copy of the hand that the round waits on, and the dealer's up
// card: what a strategy needs, for less than a whole [View]. Both are zero once
// the round is over.
func (r *Round) Turn() (hand Hand, up deck.Card) {
	if r.closed() {
		return Hand{}, deck.Card{}
	}
	hand = *r.current()
	hand.Cards = append(make([]deck.Card, 0, 8), hand.Cards...)
	return hand, r.view.Dealer.Cards[0]
}

// Cost returns the stake that an action would add to the hand that the round
// waits on: 0 for most.
func (r *Round) Cost(action Action) Cents {
	switch {
	case r.closed():
		return 0
	case action == Double, action == Split:
		return r.seats[r.seat].Bet
	case action == Insure:
		return r.seats[r.seat].Bet / 2
	}
	return 0
}

// closed reports whether the round has no question to answer: it is over, or it is the
// zero Round.
func (r *Round) closed() bool { return r.Over() || len(r.seats) == 0 }

// SetFunds tells the round that a seat's balance, stakes apart, is now funds:
// after a top-up, say. That holds for every seat that shares its funds. It panics
// if there is no such seat.
func (r *Round) SetFunds(seat int, funds Cents) { *r.purse(seat) = funds }

// purse returns where a seat's funds are kept: with the first of its player's seats.
func (r *Round) purse(seat int) *Cents {
	for r.seats[seat].SharesFunds {
		seat--
	}
	return &r.seats[seat].Funds
}

// advance runs the round until it needs an answer or ends. Each step either
// waits, or moves the round on.
func (r *Round) advance() []Event {
	for waits := false; !waits && !r.Over(); {
		switch r.view.Phase {
		case PhaseDeal:
			r.dealOpening()
		case PhaseEarlySurrender:
			waits = r.offerSurrender()
		case PhaseInsurance:
			waits = r.offerInsurance()
		case PhasePeek:
			r.peek()
		case PhasePlay:
			waits = r.playHand()
		case PhaseDealer:
			r.playDealer()
		default:
			r.settleHands()
		}
	}
	if !r.Over() {
		r.view.Seat, r.view.Hand = r.seat, r.hand
	}
	events := slices.Clip(r.events[r.returned:])
	r.returned = len(r.events)
	return events
}

// enter starts a phase at its first seat, unless the round was called off.
func (r *Round) enter(phase Phase) {
	if !r.Over() {
		r.view.Phase = phase
		r.seat, r.hand = 0, 0
	}
}

// emit records an event, and applies it to the view and the funds. It does nothing
// once the round has been called off, so callers need not check.
func (r *Round) emit(e *Event) {
	if r.Over() && e.Kind != EventOver {
		return
	}
	r.events = append(r.events, *e)
	e = &r.events[len(r.events)-1]
	e.Phase = r.view.Phase
	r.view.apply(e)
	if e.Change != 0 {
		*r.purse(e.Seat) += e.Change
	}
}

// current returns the hand whose turn it is.
func (r *Round) current() *Hand { return &r.view.Seats[r.seat].Hands[r.hand] }

// draw returns the next card, or voids the round for want of one.
func (r *Round) draw() (card deck.Card, ok bool) {
	if r.Over() {
		return deck.Card{}, false
	}
	card, err := r.source.Draw()
	if err != nil || card.Rank < deck.Ace || card.Rank > deck.King {
		r.void(ReasonNoCards)
		return deck.Card{}, false
	}
	return card, true
}

func (r *Round) dealTo(seat, hand int, why Reason) {
	if card, ok := r.draw(); ok {
		score := r.view.Seats[seat].Hands[hand].scoreWith(card, r.seats[seat].Aces)
		r.emit(&Event{Kind: EventCard, Reason: why, Seat: seat, Hand: hand, Card: card, Score: score})
	}
}
