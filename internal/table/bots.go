package table

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// botBankroll is what a bot starts with, in units, and starts again with when it is broke.
const botBankroll = 1000

// bot is a seat that plays itself, for money that no account holds. Once its
// script has failed it only stands, and it bets no more.
type bot struct {
	script.Source
	mind    strategy.Bot
	sight   strategy.Sight
	failure error // until it has been told
	failed  bool
	seat    int // in the round, or -1
}

// newBot never fails: a bot that cannot start is one that has failed.
func newBot(source script.Source, t ruleset.Table, seed uint64) *bot {
	unit := t.Limits.Min
	if len(t.Chips) > 0 {
		unit = t.Chips[0]
	}
	b := &bot{Source: source, seat: -1, sight: strategy.Sight{Rules: t.Rules, Limits: t.Limits, Unit: unit}}
	var err error
	b.mind, err = script.NewBot(context.Background(), source, t.Rules, seed)
	b.check(err)
	return b
}

// loadBots seats bots by level or file. Unless dataDir is "", it keeps their scripts there.
func loadBots(dataDir string, levels []string, t ruleset.Table, seed *uint64) (bots []*bot, err error) {
	if len(levels) >= blackjack.MaxSeats {
		return nil, fault.Input("a table seats at most %d bots, not %d", blackjack.MaxSeats-1, len(levels))
	}
	if seed == nil && len(levels) > 0 {
		random := deck.RandomSeed()
		seed = new(binary.LittleEndian.Uint64(random[:]))
	}
	for i, level := range levels {
		source, err := script.ReadBot(level)
		if err == nil && dataDir != "" {
			err = script.Store(dataDir, source)
		}
		if err != nil {
			return nil, err
		}
		b := newBot(source, t, *seed+uint64(i))
		if bots = append(bots, b); b.failed {
			return nil, b.failure
		}
	}
	return bots, nil
}

// keptBot brings back the bot in a resumed round's seat, with a fresh memory.
func keptBot(dataDir string, other history.OtherSeat, rules blackjack.Rules, seat int) *bot {
	source, err := script.Stored(dataDir, other.Name, other.Script)
	b := &bot{Source: source}
	if b.check(err); err == nil {
		b = newBot(source, ruleset.Table{Rules: rules, Limits: blackjack.Limits{Min: other.Bet, Max: other.Bet}}, 0)
	}
	b.seat, b.sight.Balance = seat, botBankroll*other.Bet
	return b
}

func (b *bot) check(err error) {
	if err != nil && !b.failed {
		b.failed, b.failure = true, err
	}
}

// bet returns the bot's part in the next round, if it takes one.
func (b *bot) bet(left odds.Shoe) (history.OtherSeat, bool) {
	if b.seat = -1; b.failed {
		return history.OtherSeat{}, false
	}
	if b.sight.Balance < b.sight.Limits.Min {
		b.sight.Balance = botBankroll * b.sight.Unit
	}
	b.sight.Unseen, b.sight.InShoe = left, int(left.Size())
	bet, err := b.mind.Bet(&b.sight)
	if err == nil && bet != 0 {
		err = b.sight.Limits.Check(bet, b.sight.Balance)
	}
	b.check(err)
	return history.OtherSeat{Name: b.Name, Bet: bet, Script: b.Hash()}, err == nil && bet != 0
}

func (b *bot) act(round *blackjack.Round, start odds.Shoe) blackjack.Action {
	if !b.failed {
		b.sight.Unseen = start
		action, err := b.mind.Act(new(strategy.NewTurn(b.sight, round)))
		if err == nil {
			err = round.Check(action)
		}
		if b.check(err); err == nil {
			return action
		}
	}
	return passive(round.Legal())
}

// passive is the answer of a seat that cannot give one: it risks no more, and takes no card.
func passive(legal []blackjack.Action) blackjack.Action {
	for _, action := range []blackjack.Action{blackjack.Decline, blackjack.AceEleven, blackjack.Stand} {
		if slices.Contains(legal, action) {
			return action
		}
	}
	return legal[0]
}

// company is the bots at a table.
type company []*bot

func (c company) at(seat int) *bot {
	if i := slices.IndexFunc(c, func(b *bot) bool { return b.seat == seat }); i >= 0 {
		return c[i]
	}
	return nil
}

func (c company) watch(events []blackjack.Event) {
	for _, b := range c {
		if b.sight.Balance += changeOf(b.seat, events); !b.failed {
			b.check(b.mind.Watch(events, b.seat))
		}
	}
}

func (c company) shuffled() {
	for _, b := range c {
		if !b.failed {
			b.check(b.mind.Shuffled())
		}
	}
}

// failures returns those that have not been told yet.
func (c company) failures() (errs []error) {
	for _, b := range c {
		if b.failure != nil {
			errs, b.failure = append(errs, fault.New("the bot %s leaves the table: %w", b.Name, b.failure)), nil
		}
	}
	return errs
}

// changeOf adds up what events did to a seat's balance.
func changeOf(seat int, events []blackjack.Event) (sum money.Cents) {
	for _, e := range events {
		if e.Seat == seat {
			sum += e.Change
		}
	}
	return sum
}
