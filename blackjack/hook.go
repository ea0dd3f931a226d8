package blackjack

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Hook is a table's house rules and side bets. A round asks it at each [When],
// and it answers with a [Ruling], most often the zero one. For the round to stay
// repeatable, the same Moment must always get the same answer.
//
// If it fails, or its ruling is out of range, what it governs is void: the one
// side bet, or else the whole round.
type Hook func(Moment) (Ruling, error)

// Deal is [Deal] at a table with this hook, which may be nil.
func (h Hook) Deal(rules Rules, source Source, seats ...Seat) (*Round, []Event, error) {
	r := &Round{rules: rules, source: source, hook: h}
	r.seats = r.solo.seat[:0]
	r.view.Seats = r.solo.view[:0]
	r.view.Dealer.Cards = r.solo.dealer[:0]
	events, err := r.open(seats)
	if err != nil {
		return nil, nil, err
	}
	return r, events, nil
}

// When is a point in a round at which its [Hook] is asked.
type When uint8

// The points, each with the parts of a [Ruling] that count there.
const (
	WhenDealt      When = iota + 1 // a hand of two cards, split or not, is about to be played: Forbid, Stand, Settle. See also [Moment.Offer].
	WhenDrawn                      // it has hit or doubled, and may be over 21: Forbid, Stand, Settle
	WhenFinished                   // it stands, and the dealer has yet to play: Settle
	WhenSettling                   // it is about to be settled, as any hand is once: Settle
	WhenSideDealt                  // the deal is done: Settle, or else the side bet waits for the dealer
	WhenSideDealer                 // the dealer is done: Settle, or else the side bet loses
)

var whenNames = enum.Names[When]{"", "dealt", "drawn", "finished", "settling", "side-dealt", "side-dealer"}

func (w When) String() string { return whenNames.Name(w) }

// Moment is what a [Hook] is asked about. The round goes on using its cards, so a
// hook must not keep or change them.
type Moment struct {
	When When
	// Hand is the one that is asked about. For a side bet, it is the seat's first two cards.
	Hand Hand
	// Dealer has only the cards that are face up.
	Dealer Hand
	// Hands is how many the seat has.
	Hands int
	// Offer is set when the hand is about to be offered Surrender before the peek, Insure
	// or EvenMoney. When is then WhenDealt, only a Forbid of the offer counts, and
	// the hook is asked again if the hand comes to be played.
	Offer Action
	// Outcome and Net are how the hand is about to be settled, at WhenSettling.
	Outcome Outcome
	Net     Cents
	// Side is the side bet that is asked about, at WhenSideDealt and WhenSideDealer.
	Side SideBet
}

// Ruling is a [Hook]'s answer.
type Ruling struct {
	// Forbid rules some moves out until the hand's next card. Stand is ruled out only
	// while Hit is legal.
	Forbid []Action
	// Stand makes the hand take no more cards.
	Stand bool
	// Settle settles the stake at Net: from losing all of it, to winning 100,000
	// times it and at most €10,000,000,000.
	Settle bool
	Net    Cents
	// Why is the reason, in words for the player.
	Why string
}

// fits reports whether the ruling is in range for a stake.
func (r Ruling) fits(stake Cents) bool {
	return !r.Settle || (r.Net >= -stake && r.Net <= min(100_000*stake, 10*money.MaxAmount))
}

// outcome names a settlement that a ruling made, in place of was.
func (r Ruling) outcome(was Outcome) Outcome {
	switch {
	case r.Net == 0:
		return OutcomePush
	case r.Net > 0 && was == OutcomeBlackjack, r.Net < 0 && (was == OutcomeBust || was == OutcomeSurrender):
		return was
	case r.Net > 0:
		return OutcomeWin
	}
	return OutcomeLose
}

// ask consults the hook about a hand, and voids the round if it fails.
func (r *Round) ask(seat, index int, m Moment) Ruling {
	if r.hook == nil || r.Over() {
		return Ruling{}
	}
	hands := r.view.Seats[seat].Hands
	m.Hand = hands[index]
	m.Dealer = r.view.Dealer
	m.Hands = len(hands)
	ruling, err := r.hook(m)
	if err != nil || !ruling.fits(m.Hand.Bet) {
		r.void(ReasonHouseRule)
		return Ruling{}
	}
	return ruling
}

// consult asks about the current hand, and carries the ruling out.
func (r *Round) consult(when When) {
	hand := r.current()
	r.cardsWhenAsked = len(hand.Cards)
	r.ruling = Ruling{}
	ruling := r.ask(r.seat, r.hand, Moment{When: when})
	e := Event{Reason: ReasonHouseRule, Why: ruling.Why, Seat: r.seat, Hand: r.hand, Score: hand.Score}
	switch {
	case ruling.Settle:
		e.Outcome = ruling.outcome(0)
		e.Net = ruling.Net
		r.pay(e)
	case when == WhenFinished || hand.Total > 21 || hand.Doubled:
		// The hand has no move left to end or to forbid.
	case ruling.Stand:
		e.Kind = EventStand
		r.emit(&e)
	default:
		r.forbid(ruling, e)
	}
}

// withholds asks about an offer to the current hand, and reports whether it is forbidden.
func (r *Round) withholds(offer Action) bool {
	ruling := r.ask(r.seat, r.hand, Moment{When: WhenDealt, Offer: offer})
	if !slices.Contains(ruling.Forbid, offer) {
		return false
	}
	r.emit(&Event{Kind: EventNotOffered, Reason: ReasonHouseRule, Why: ruling.Why, Action: offer, Seat: r.seat, Score: r.current().Score})
	return true
}

// forbid puts a ruling in force, and emits e for each move that it alone keeps from
// the current hand.
func (r *Round) forbid(ruling Ruling, e Event) {
	r.ruling = ruling
	e.Kind = EventNotOffered
	for e.Action = Hit; e.Action <= Surrender && e.Total < 21; e.Action++ {
		if r.forbids(e.Action) && r.refuseMove(e.Action) == allowed {
			r.emit(&e)
		}
	}
}

// forbids reports whether the house rule keeps an action from the current hand. It
// cannot take away both hitting and standing.
func (r *Round) forbids(action Action) bool {
	if !slices.Contains(r.ruling.Forbid, action) {
		return false
	}
	return action != Stand || (r.refuseMove(Hit) == allowed && !r.forbids(Hit))
}
