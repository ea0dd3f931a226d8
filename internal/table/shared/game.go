package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Answer is a player's reply to the question that Turn names: a bet if Action is zero.
type Answer struct {
	Turn   string
	Action blackjack.Action
	Bet    money.Cents
	Sides  []blackjack.SideBet
	Seed   string // mixed into the shuffle, if the round is a shoe's first
}

func (t *Shared) open() bool { return len(t.Steps) > 0 }

func (t *Shared) anyBet() bool {
	return slices.ContainsFunc(t.Players, func(p *person) bool { return p.Bet > 0 })
}

// waitsOn returns the player whose decision the open round needs, if it is a person's.
func (t *Shared) waitsOn() *person {
	if !t.open() || t.hand.Over() {
		return nil
	}
	place := t.hand.View().Seat
	if i := slices.IndexFunc(t.Players, func(p *person) bool { return p.Bet > 0 && p.place == place }); i >= 0 {
		return t.Players[i]
	}
	return nil
}

// turn names the question that the table has for p, or is "" if it has none.
func (t *Shared) turn(p, waitsOn *person) string {
	switch {
	case p == waitsOn:
		return fmt.Sprintf("%d.%d", t.Round, len(t.Steps))
	case !t.open() && p.Bet == 0:
		return fmt.Sprintf("%d.bet", t.Round)
	}
	return ""
}

// Answer plays a person's bet or move.
func (t *Shared) Answer(id uuid.UUID, a Answer) error {
	return t.change(func() error {
		p := t.find(id)
		if p == nil {
			return fault.Input("%w", ErrNotSeated).WithHint("sit down first")
		}
		switch turn := t.turn(p, t.waitsOn()); {
		case a.Turn == "" && turn != "":
			return fault.Input("turn is empty").WithHint("send the turn of the latest view")
		case a.Turn != turn:
			return fault.Input("%w, or was never put to you", ErrStale).WithHint("look at the table again")
		case turn == "":
			return fault.Input("the table is not waiting on you").WithHint("wait until something is legal")
		case a.Action == 0 && t.open():
			return fault.Input("a bet is %w: a round is in play", blackjack.ErrIllegal)
		case a.Action == 0:
			return t.bet(p, a)
		case !t.open():
			return fault.Input("%s is %w: it is time to bet", a.Action, blackjack.ErrIllegal)
		}
		return t.move(p, a.Action)
	})
}

func (t *Shared) bet(p *person, a Answer) error {
	funds := p.account.Info().Balance
	if err := cmp.Or(CheckSeed(a.Seed), t.house.checkStakes(t.Setup.Table, a.Bet, a.Sides, funds)); err != nil {
		return err
	}
	// An account can be ahead of the table only if the table's log was lost.
	if last, _ := p.account.Last(t.id); last.Round >= t.Round && t.anyBet() {
		return fault.Input("you can join from the next round")
	} else if last.Round >= t.Round {
		t.Round = last.Round + 1
	}
	if !t.anyBet() {
		t.deadline = time.Now().Add(t.Setup.Turn)
	}
	p.Bet, p.Sides, p.Seed, p.Funds = a.Bet, a.Sides, a.Seed, funds
	p.Missed, p.LastBet, p.active = 0, a.Bet, time.Now()
	stake := a.Bet + SideStakes(a.Sides)
	t.owe(p, -stake, stake, "")
	return nil
}

// owe adds to the one posting that a change makes to p's account.
func (t *Shared) owe(p *person, change, staked money.Cents, note string) {
	i := slices.IndexFunc(t.Due, func(d due) bool { return d.Account == p.ID })
	if i < 0 {
		t.Step++
		i, t.Due = len(t.Due), append(t.Due, due{Account: p.ID, Round: t.Round, Step: t.Step})
	}
	t.Due[i].Change, t.Due[i].Staked, t.Due[i].Note = t.Due[i].Change+change, staked, note
}

// funds is p's balance, with what this change has yet to post.
func (t *Shared) funds(p *person) money.Cents {
	funds := p.account.Info().Balance
	for _, d := range t.Due {
		if d.Account == p.ID {
			funds += d.Change
		}
	}
	return funds
}

func (t *Shared) move(p *person, action blackjack.Action) error {
	step := history.Step{Action: action, Funds: t.funds(p)}
	t.hand.SetFunds(p.place, step.Funds)
	events, err := t.hand.act(action)
	if err == nil {
		t.record(p.place, step, events)
	}
	return err
}

// record notes a step of the round, and what it does to each person's money.
func (t *Shared) record(place int, step history.Step, events []blackjack.Event) {
	step.AddCards(events)
	step.Rulings = t.hand.clerk.Take()
	t.Steps = append(t.Steps, seatStep{place, step.Note(), step})
	t.news.Events = append(t.news.Events, events...)
	t.deadline = time.Time{}
	seats := t.hand.View().Seats
	for _, p := range t.Players {
		if p.Bet == 0 {
			continue
		}
		change := changeOf(p.place, events)
		if len(t.Steps) == 1 {
			change += p.Bet + SideStakes(p.Sides) // they left the balance when they were placed
		}
		if change != 0 {
			t.owe(p, change, seats[p.place].Staked, "")
		}
	}
}

// playOn does all that needs no person's answer.
func (t *Shared) playOn() error {
	if !t.open() && t.anyBet() && !slices.ContainsFunc(t.Players, t.awaited) {
		if err := t.deal(); err != nil {
			return err
		}
	}
	for t.open() && !t.hand.Over() {
		if waits, err := t.playForced(); waits || err != nil {
			return err
		}
	}
	if t.open() {
		t.finish()
	}
	if t.Next != nil && !t.anyBet() {
		if t.Next.Table.Rules != t.Setup.Table.Rules {
			t.retireShoe()
		}
		t.Setup, t.staff, t.Next = *t.Next, t.nextStaff, nil
	}
	return nil
}

// awaited reports whether the deal should wait for p's bet.
func (t *Shared) awaited(p *person) bool {
	return p.Bet == 0 && !p.Leaving && p.Missed < awayAfter && time.Now().Before(t.deadline) &&
		t.Setup.Table.Limits.Most(p.account.Info().Balance) > 0
}

// playForced makes the next move if it is a bot's, or a person's who has no choice or has left.
func (t *Shared) playForced() (waits bool, err error) {
	p := t.waitsOn()
	if p == nil {
		place, action := t.hand.View().Seat, t.hand.botMove()
		events, err := t.hand.act(action)
		t.record(place, history.Step{Action: action}, events)
		return false, err
	}
	t.hand.SetFunds(p.place, t.funds(p))
	legal := t.hand.Legal()
	if len(legal) > 1 && !p.Leaving {
		return true, nil
	}
	if legal[0] == blackjack.Decline {
		t.announce("%s cannot cover insurance.", p.Name)
	}
	return false, t.move(p, passive(legal))
}

func (t *Shared) deal() error {
	rules := t.Setup.Table.Rules
	if t.cards == nil {
		t.Shoe.Decks = rules.Decks
		for _, p := range t.Players {
			if p.Seed != "" {
				t.Shoe.Seeds = append(t.Shoe.Seeds, p.Seed)
			}
		}
		if err := t.buildShoe(); err != nil {
			return err
		}
	}
	o := history.Opening{Table: t.Setup.Table.Name, Rules: rules, Shoe: t.cards.left, HouseRules: t.house.rules, SideBets: t.house.sideBets}
	for _, p := range t.Players {
		if p.place = -1; p.Bet > 0 {
			p.place, o.Others = len(o.Others), append(o.Others, history.OtherSeat{Name: p.Name, Bet: p.Bet, Aces: p.Aces, Sides: p.Sides})
		} else if p.Missed++; p.Missed <= awayAfter && !p.Leaving {
			t.announce("%s%s", p.Name, sitsOut)
		}
	}
	for i, b := range t.bots {
		if len(t.Players)+i >= blackjack.MaxSeats { // someone took its seat after the first bet
			b.seat = -1
		} else if other, plays := b.bet(t.cards.left); plays {
			b.seat, o.Others = len(o.Others), append(o.Others, other)
		}
	}
	t.First, o = o.Others[0].Name, seatOpening(o, 0)
	t.hand = &inPlay{opening: o, shoe: t.cards, bots: t.bots}
	events, err := t.hand.deal(t.house.hook, o.Seats(history.UnlimitedFunds))
	if err == nil {
		t.record(0, history.Step{Opening: o}, events)
	}
	return err
}

// seatOpening turns an opening that has every seat among its Others into one seat's own.
func seatOpening(all history.Opening, place int) history.Opening {
	o, mine := all, all.Others[place]
	o.Bet, o.Aces, o.Sides, o.Place, o.MayTopUp = mine.Bet, mine.Aces, mine.Sides, place, true
	o.Others = slices.Delete(slices.Clone(all.Others), place, place+1)
	return o
}

// everySeat undoes seatOpening for the round in play, whose first seat is always a person's.
func (t *Shared) everySeat() history.Opening {
	all := t.hand.opening
	first := history.OtherSeat{Name: t.First, Bet: all.Bet, Aces: all.Aces, Sides: all.Sides}
	all.Others = append([]history.OtherSeat{first}, all.Others...)
	return all
}

func (t *Shared) buildShoe() (err error) {
	t.cards, err = shoeAt(t.Setup.Table.Rules, t.Shoe.seed(), nil, t.Shoe.Dealt)
	return err
}

// finish gives each person's journal the whole round, as they played it.
func (t *Shared) finish() {
	seats := t.hand.View().Seats
	for _, p := range t.Players {
		if p.Bet > 0 {
			t.owe(p, 0, 0, t.noteFor(p, seats[p.place]))
			p.Rounds, p.Net = p.Rounds+1, p.Net+seats[p.place].Net
			t.news.finished = append(t.news.finished, Result{p.ID, p.Name, t.id, t.Round, seats[p.place].Net})
		}
		p.Bet, p.Sides, p.Seed, p.Funds = 0, nil, "", 0
	}
	t.Round, t.Step, t.Steps, t.deadline = t.Round+1, 0, nil, time.Time{}
	t.cards.endRound()
	if t.Shoe.Dealt = t.cards.dealt; t.cards.Refilled() {
		t.Shoe.Dealt = t.cards.Size()
		t.announce("The shoe ran out, so the discards were shuffled to finish the round.")
	}
	if t.cards.rules.ShuffleDue(t.cards.Shoe) {
		t.retireShoe()
	}
}

func (t *Shared) retireShoe() {
	if t.cards == nil {
		return
	}
	t.Retired = append(t.Retired[max(0, len(t.Retired)+1-proofsKept):], t.Shoe)
	t.news.Proof = new(t.Shoe)
	t.Shoe, t.cards = newProof(), nil
	t.bots.shuffled()
}

func (t *Shared) noteFor(p *person, seat blackjack.SeatView) string {
	var steps []history.Step
	for i, s := range t.Steps {
		switch step := s.step; {
		case i == 0:
			step.Opening, step.Funds = seatOpening(t.everySeat(), p.place), p.Funds
			step.Opening.Sitting = p.Since
			fallthrough
		case s.Place == p.place:
			steps = append(steps, step)
		default:
			steps[len(steps)-1].Merge(step)
		}
	}
	steps[len(steps)-1].SetResult(seat)
	notes := make([]string, len(steps))
	for i, step := range steps {
		notes[i] = step.Note()
	}
	return strings.Join(notes, history.StepSeparator)
}
