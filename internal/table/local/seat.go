// Package local is a table of one's own, kept in the account's journal. Start
// with [Sit].
package local

import (
	"slices"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// Options are how a sitting's new rounds are played. A round that is resumed
// keeps those that it began with.
type Options struct {
	Table    ruleset.Table
	Aces     blackjack.AceMode
	Practice table.Practice
	// MayTopUp is passed on to [blackjack.Seat].
	MayTopUp bool
	// Bots are levels or scripts. They sit after the player.
	Bots []string
	// Dir is the data folder, where copies of scripts are kept for resuming.
	Dir string
}

// Seat is a [table.Seat] at a table of one's own. Its view moves on as soon as a
// move is saved.
//
// After an error that is not bad input, nothing more can be played: the move
// may or may not be on disk, and only the next login can tell.
type Seat struct {
	account *account.Account
	options Options
	// The scripts and the bots are those of the next round.
	scripts  table.Scripts
	bots     table.Bots
	sides    table.StandingSides
	shoes    shoes
	lastBets []money.Cents

	// round is the open round, or else the last one of this sitting.
	round *table.Round
	// key is that of the round's last saved step.
	key account.Key
	// firstRound is the number of this sitting's first round.
	firstRound int
	sitting    table.Sitting
	returned   money.Cents

	view table.View
	// updates holds what Next has yet to return of the round.
	updates []table.Update
	failure error
}

var _ table.Seat = (*Seat)(nil)

// Sit seats an account, with its open round and its shoe as it left them.
func Sit(a *account.Account, options Options) (_ *Seat, err error) {
	last, _ := a.Last("")
	stored := parseSecret(a.Secret())
	s := &Seat{account: a, options: options, lastBets: stored.lastBets, firstRound: last.Round + 1}
	if s.shoes, err = newShoes(stored.fair, options.Practice, options.Table.Rules); err != nil {
		return nil, err
	}
	if err := s.SetTable(options.Table); err != nil {
		return nil, err
	}
	if err := s.resume(stored); err != nil {
		return nil, err
	}
	s.refresh()
	return s, nil
}

// resume brings back the round that the account left open. One that cannot be
// played again as it was stored is called off, so no account is ever stranded.
func (s *Seat) resume(stored secret) error {
	key, staked := s.account.Last("")
	if staked == 0 {
		return nil
	}
	s.round = replayOpenRound(s.account, stored, s.options.Dir)
	if s.round != nil {
		s.key = key
		return nil
	}
	s.shoes.fair = nil
	s.returned = staked
	return voidOpenRound(s.account, stored)
}

// View returns the table as of the last move that was saved.
func (s *Seat) View() table.View { return s.view }

// Events returns every event so far of the round in the view.
func (s *Seat) Events() []blackjack.Event {
	if s.round == nil || s.failure != nil {
		return nil
	}
	return s.round.Events
}

// Next returns what the oldest move caused that it has not returned yet. A new
// bet drops what is left of the round before.
func (s *Seat) Next() (update table.Update, ok bool, err error) {
	if len(s.updates) == 0 {
		return table.Update{}, false, nil
	}
	update = s.updates[0]
	s.updates = s.updates[1:]
	return update, true, nil
}

// Changed returns nil, because the table changes only when the player acts.
func (s *Seat) Changed() <-chan struct{} { return nil }

// Returned is the stake that was given back on sitting down, because the round
// left open could not be resumed. It is nearly always 0.
func (s *Seat) Returned() money.Cents { return s.returned }

// SetTable changes the table from the next round. New rules take a new shoe.
// It fails, and changes nothing, if a script of the table or a bot cannot start.
func (s *Seat) SetTable(t ruleset.Table) error {
	scripts, err := table.LoadScripts(s.options.Dir, t)
	if err != nil {
		return err
	}
	bots, err := s.loadBots(s.options.Bots, t)
	if err != nil {
		return err
	}
	s.options.Table = t
	s.scripts = scripts
	s.bots = bots
	s.refresh()
	return nil
}

// ClearRound takes a finished round out of the view. An open round stays.
func (s *Seat) ClearRound() {
	if s.roundOpen() {
		return
	}
	s.round = nil
	s.updates = nil
	s.refresh()
}

// SetBots seats bots, by level or script, from the next round. It fails, and
// changes nothing, if one of them cannot start.
func (s *Seat) SetBots(levels []string) error {
	bots, err := s.loadBots(levels, s.options.Table)
	if err != nil {
		return err
	}
	s.options.Bots = slices.Clone(levels)
	s.bots = bots
	s.refresh()
	return nil
}

func (s *Seat) loadBots(levels []string, t ruleset.Table) (table.Bots, error) {
	if len(levels) == 0 {
		return nil, nil
	}
	seed := s.options.Practice.Seed
	if seed == nil {
		seed = new(table.BotSeed(deck.RandomSeed()))
	}
	return table.LoadBots(s.options.Dir, levels, t, *seed)
}

// SetSide stakes a side bet with every bet of this sitting, or takes it down if stake is 0.
func (s *Seat) SetSide(name string, stake money.Cents) error {
	if len(s.scripts.SideBets) == 0 {
		return table.ErrNoSideBets
	}
	if err := s.sides.Set(s.offer(), name, stake); err != nil {
		return err
	}
	s.refresh()
	return nil
}

func (s *Seat) offer() table.Offer { return s.scripts.Offer(s.options.Table) }

// SetAces changes who values aces, from the next round.
func (s *Seat) SetAces(mode blackjack.AceMode) { s.options.Aces = mode }

// TopUp adds to the balance, at any time.
func (s *Seat) TopUp(amount money.Cents) error {
	return s.transfer(s.account.Deposit, amount, &s.sitting.ToppedUp)
}

// Withdraw takes from the balance.
func (s *Seat) Withdraw(amount money.Cents) error {
	return s.transfer(s.account.Withdraw, amount, &s.sitting.Cashed)
}

// Rename gives the account another name.
func (s *Seat) Rename(name string) error {
	if s.failure != nil {
		return s.failure
	}
	if err := s.account.Rename(name); err != nil {
		return err
	}
	s.refresh()
	return nil
}

func (s *Seat) transfer(move func(money.Cents) error, amount money.Cents, total *money.Cents) error {
	if s.failure != nil {
		return s.failure
	}
	if err := move(amount); err != nil {
		return err
	}
	*total += amount
	s.refresh()
	return nil
}

func (s *Seat) roundOpen() bool { return s.round != nil && !s.round.Over() }

// refresh builds the view again, unless a move has failed to be saved.
func (s *Seat) refresh() {
	if s.failure != nil {
		return
	}
	info := s.account.Info()
	next := s.options.Table
	offer := s.offer()
	s.view = table.View{
		Player: info.Name, Balance: info.Balance, LastBets: s.lastBets, Sitting: s.sitting,
		Next: next, SideBets: offer.SideBets, Sides: s.sides.Under(offer), Bots: s.options.Bots,
		Name: next.Name, Rules: next.Rules, Practice: s.options.Practice.Kind(),
		HouseRules: table.ScriptNames(s.scripts.HouseRules), Shoe: s.shoes.gauge(next.Rules),
	}
	if s.round == nil {
		return
	}
	opening := &s.round.Opening
	s.view.Round = s.round.View()
	s.view.Start = opening.Shoe
	s.view.Names = opening.Names()
	if s.round.Over() {
		return
	}
	s.round.SetFunds(0, info.Balance)
	s.view.Name = opening.Table
	s.view.Rules = opening.Rules
	s.view.Practice = opening.Practice
	s.view.HouseRules = table.ScriptNames(opening.HouseRules)
	s.view.Shoe = s.round.Shoe.Gauge()
	s.view.Legal = s.round.Legal()
}
