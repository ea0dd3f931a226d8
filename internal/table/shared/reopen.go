package table

import (
	"errors"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// Reopen brings a table back from its log, with its seats and its open round, and
// makes any postings that a crash left out. It returns [ErrClosed] for one that was
// retired. If an account that it needs is in use elsewhere, try again later.
func (b *Bank) Reopen(id string) (_ *Shared, err error) {
	t := &Shared{id: id, bank: b}
	log, states, err := b.openLog(id)
	if err != nil {
		return nil, err
	}
	t.log = log
	defer func() {
		if err != nil {
			t.Stop()
		}
	}()
	if err := t.recover(states); err != nil {
		return nil, err
	}
	if t.Closed {
		return nil, ErrClosed
	}
	if err := t.reseat(); err != nil {
		return nil, err
	}
	t.rehire()
	if err := t.resume(); err != nil {
		return nil, err
	}
	err = t.change(func() error {
		if t.announce("The server is back."); t.anyBet() {
			t.deadline = time.Now().Add(t.Setup.Turn)
		}
		return nil
	})
	return t, err
}

// recover makes the last record's postings. If its stake is refused, the player
// has spent the money elsewhere since the crash. Nobody was told of that change
// and no posting of it was made, so the table goes back to the record before.
func (t *Shared) recover(states []state) error {
	t.state = states[len(states)-1]
	err := t.post()
	if errors.Is(err, account.ErrFunds) && len(states) > 1 {
		t.state, err = states[0], nil
		t.Due = nil
	}
	return err
}

// reseat opens the players' accounts. One with no bet down that cannot be had loses its seat.
func (t *Shared) reseat() error {
	var failure error
	t.Players = slices.DeleteFunc(t.Players, func(p *person) bool {
		var err error
		p.place, p.active = -1, time.Now()
		if p.account, err = t.bank.take(p.ID, t.id); err != nil && p.Bet > 0 {
			failure = err
		}
		return err != nil
	})
	return failure
}

// rehire goes on without the scripts and bots of a setup whose files are gone.
func (t *Shared) rehire() {
	hire := func(setup *Setup) staff {
		hired, err := setup.hire(t.bank.Store.Dir())
		if err != nil {
			t.news.Failures = append(t.news.Failures, err)
			t.announce("The table's scripts could not start, so it goes on without them and its bots.")
			setup.Bots, setup.Table.HouseRules, setup.Table.SideBets = nil, nil, nil
			hired = staff{}
			hired.terms = hired.describe(*setup)
		}
		return hired
	}
	if t.staff = hire(&t.Setup); t.Next != nil {
		t.nextStaff = hire(t.Next)
	}
}

// resume builds the shoe, and plays the open round's steps again.
func (t *Shared) resume() error {
	if t.Shoe.Decks > 0 {
		if err := t.buildShoe(); err != nil {
			return err
		}
	}
	if !t.open() {
		return nil
	}
	stored := history.Round{Whole: true}
	for i := range t.Steps {
		step, err := history.ParseStep(t.Steps[i].Note)
		if t.Steps[i].step = step; err != nil {
			return err
		}
		// Played as if by others, every seat has the money for what it did.
		if i == 0 {
			step.Funds = history.UnlimitedFunds
			stored.Opening, stored.Moves = step.Opening, []history.Step{step}
		} else {
			stored.Moves[0].Merge(step)
		}
	}
	people := 0
	for _, p := range t.Players {
		if p.Bet > 0 {
			p.place, people = people, people+1
		}
	}
	var err error
	if t.hand, err = resumeHand(t.bank.Store.Dir(), &stored, t.cards, people); err != nil {
		return fault.New("table %s cannot resume its round: %w", t.id, err)
	}
	return nil
}
