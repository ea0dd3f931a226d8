package table

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Options are how a sitting's new rounds are played. A round that is resumed
// keeps those that it began with.
type Options struct {
	Table    ruleset.Table
	Aces     blackjack.AceMode
	Practice Practice
	MayTopUp bool     // see [blackjack.Seat]
	Bots     []string // levels or scripts, seated after the player
	Dir      string   // the data folder, where scripts are kept for resuming
}

// Local is a seat at a table of one's own, kept in the account's journal.
//
// After an error that is not bad input, nothing more can be played: the move
// may or may not be on disk, and only the next login can tell.
type Local struct {
	account *account.Account
	options Options
	secret  secret
	// practice is this sitting's practice shoe, if it has one.
	practice *shoe
	hand     *inPlay             // the open round, or the last one
	key      account.Key         // of its last saved step
	house    house               // of the next round's table
	standing []blackjack.SideBet // that go with each bet of this sitting
	bots     company
	first    int // the number of this sitting's first round
	sitting  Sitting
	returned money.Cents
	view     View
	failure  error
}

// Sit seats an account, with its open round and its shoe as it left them.
func Sit(a *account.Account, options Options) (*Local, error) {
	last, _ := a.Last("")
	l := &Local{account: a, options: options, secret: parseSecret(a.Secret()), first: last.Round + 1}
	if options.Practice.kind() != 0 {
		var err error
		if l.practice, err = options.Practice.shoe(options.Table.Rules); err != nil {
			return nil, err
		}
	}
	if err := l.SetTable(options.Table); err != nil {
		return nil, err
	}
	if err := l.resume(); err != nil {
		return nil, err
	}
	l.refresh()
	return l, nil
}

// View returns the table as of the last move that was saved.
func (l *Local) View() View { return l.view }

// Events returns every event so far of the round in the view.
func (l *Local) Events() []blackjack.Event {
	if l.hand == nil || l.failure != nil {
		return nil
	}
	return l.hand.events
}

// Returned is the stake that was given back on sitting down, because the round
// left open could not be resumed. It is nearly always 0.
func (l *Local) Returned() money.Cents { return l.returned }

// SetTable changes the table from the next round. New rules take a new shoe.
// It fails, and changes nothing, if a script of the table or a bot cannot start.
func (l *Local) SetTable(t ruleset.Table) error {
	scripts, err := loadHouse(l.options.Dir, t)
	if err != nil {
		return err
	}
	bots, err := loadBots(l.options.Dir, l.options.Bots, t, l.options.Practice.Seed)
	if err != nil {
		return err
	}
	l.options.Table, l.house, l.bots = t, scripts, bots
	l.refresh()
	return nil
}

// SetSide stakes a side bet with every bet of this sitting, or takes it down if stake is 0.
func (l *Local) SetSide(name string, stake money.Cents) error {
	side := blackjack.SideBet{Name: name, Stake: cmp.Or(stake, l.options.Table.Limits.Min)}
	if err := l.house.checkSide(l.options.Table, side); err != nil {
		return err
	}
	l.standing = slices.DeleteFunc(l.sides(), func(s blackjack.SideBet) bool { return s.Name == name })
	if stake != 0 {
		l.standing = append(l.standing, side)
	}
	l.refresh()
	return nil
}

// sides returns the player's standing side bets that this table takes.
func (l *Local) sides() []blackjack.SideBet {
	return slices.DeleteFunc(slices.Clone(l.standing), func(s blackjack.SideBet) bool {
		return l.house.checkSide(l.options.Table, s) != nil
	})
}

// SetAces changes who values aces, from the next round.
func (l *Local) SetAces(mode blackjack.AceMode) { l.options.Aces = mode }

// TopUp adds to the balance, at any time.
func (l *Local) TopUp(amount money.Cents) error {
	return l.transfer(l.account.Deposit, amount, &l.sitting.ToppedUp)
}

// CashOut takes from the balance.
func (l *Local) CashOut(amount money.Cents) error {
	return l.transfer(l.account.Withdraw, amount, &l.sitting.Cashed)
}

func (l *Local) transfer(move func(money.Cents) error, amount money.Cents, total *money.Cents) error {
	if l.failure != nil {
		return l.failure
	}
	if err := move(amount); err != nil {
		return err
	}
	*total += amount
	l.refresh()
	return nil
}

// Check says why an action is not legal, or returns nil.
func (l *Local) Check(action blackjack.Action) error {
	switch {
	case l.failure != nil:
		return l.failure
	case !l.open():
		return fault.Input("%s is %w: no round is in play", action, blackjack.ErrIllegal).WithHint("place a bet first")
	}
	return l.hand.Check(action)
}

// Cost returns the stake that an action would add.
func (l *Local) Cost(action blackjack.Action) money.Cents {
	if !l.open() {
		return 0
	}
	return l.hand.Cost(action)
}

func (l *Local) open() bool { return l.hand != nil && !l.hand.Over() }

func (l *Local) refresh() {
	if l.failure != nil {
		return
	}
	info, next := l.account.Info(), l.options.Table
	l.view = View{
		Player: info.Name, Balance: info.Balance, LastBet: l.secret.lastBet, Sitting: l.sitting,
		Next: next, Name: next.Name, Rules: next.Rules, Practice: l.options.Practice.kind(), Shoe: l.nextGauge(),
		HouseRules: names(l.house.rules), SideBets: names(l.house.sideBets), Sides: l.sides(),
	}
	if l.hand != nil {
		l.view.Round, l.view.Start = l.hand.View(), l.hand.opening.Shoe
		l.view.Names = l.hand.opening.Names()
	}
	if l.open() {
		l.hand.SetFunds(0, info.Balance)
		o := l.hand.opening
		l.view.Name, l.view.Rules, l.view.Practice = o.Table, o.Rules, o.Practice
		l.view.HouseRules = names(o.HouseRules)
		l.view.Legal, l.view.Shoe = l.hand.Legal(), Gauge{l.hand.shoe.Left(), l.hand.shoe.Size()}
	}
}

// slot is where the shoe for this sitting's new rounds is kept.
func (l *Local) slot() **shoe {
	if l.practice != nil {
		return &l.practice
	}
	return &l.secret.fair
}

func (l *Local) nextGauge() Gauge {
	rules := l.options.Table.Rules
	if s := *l.slot(); s != nil && s.rules == rules {
		return Gauge{s.Left(), s.Size()}
	}
	const cardsInDeck = 52
	return Gauge{rules.Decks * cardsInDeck, rules.Decks * cardsInDeck}
}
