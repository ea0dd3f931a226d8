package table

import (
	"context"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// botBankroll is what a bot starts with, in units, and starts again with when it is broke.
const botBankroll = 1000

// Bot is a seat that plays itself, for money that no account holds. Once its
// script has failed it only stands, and it bets no more.
type Bot struct {
	script.Source
	// Seat is the bot's index in the round, or -1 if it was not dealt in.
	Seat int

	strategy strategy.Bot
	sight    strategy.Sight
	failed   bool
	// unreported is the bot's failure, until the table has taken it.
	unreported error
}

// newBot never fails: a bot that cannot start is one that has failed.
func newBot(source script.Source, t ruleset.Table, seed uint64) *Bot {
	unit := t.Limits.Min
	if len(t.Chips) > 0 {
		unit = t.Chips[0]
	}
	b := &Bot{Source: source, Seat: -1, sight: strategy.Sight{Rules: t.Rules, Limits: t.Limits, Unit: unit}}
	var err error
	b.strategy, err = script.NewBot(context.Background(), source, t.Rules, seed)
	b.failOn(err)
	return b
}

// resumeBot brings back the bot in a resumed round's seat, with a fresh memory.
func resumeBot(dataDir string, other history.OtherSeat, rules blackjack.Rules, seat int) *Bot {
	source, err := script.Stored(dataDir, other.Name, other.Script)
	b := &Bot{Source: source}
	if err == nil {
		b = newBot(source, ruleset.Table{Rules: rules, Limits: blackjack.Limits{Min: other.Bet, Max: other.Bet}}, 0)
	}
	b.failOn(err)
	b.Seat = seat
	b.sight.Balance = botBankroll * other.Bet
	return b
}

// Failed reports whether the bot's script has failed.
func (b *Bot) Failed() bool { return b.failed }

// failOn keeps the bot's first error.
func (b *Bot) failOn(err error) {
	if err != nil && !b.failed {
		b.failed = true
		b.unreported = err
	}
}

// bet returns the bot's part in the next round, if it takes one.
func (b *Bot) bet(unseen odds.Shoe) (_ history.OtherSeat, plays bool) {
	if b.failed {
		return history.OtherSeat{}, false
	}
	if b.sight.Balance < b.sight.Limits.Min {
		b.sight.Balance = botBankroll * b.sight.Unit
	}
	b.sight.Unseen = unseen
	b.sight.InShoe = int(unseen.Size())
	bet, err := b.strategy.Bet(&b.sight)
	if err == nil && bet != 0 {
		err = b.sight.Limits.Check(bet, b.sight.Balance)
	}
	b.failOn(err)
	return history.OtherSeat{Name: b.Name, Bet: bet, Script: b.Hash()}, err == nil && bet != 0
}

// act returns a legal move. Start counts the shoe as it was when the round was dealt.
func (b *Bot) act(round *blackjack.Round, start odds.Shoe) blackjack.Action {
	if !b.failed {
		b.sight.Unseen = start
		action, err := b.strategy.Act(new(strategy.NewTurn(b.sight, round)))
		if err == nil {
			err = round.Check(action)
		}
		if err == nil {
			return action
		}
		b.failOn(err)
	}
	return PassiveAction(round.Legal())
}

// Bots are the bots at a table, in the order of their seats.
type Bots []*Bot

// BotSeed returns a seed for [LoadBots], made from a shuffle's.
func BotSeed(random deck.Seed) uint64 { return binary.LittleEndian.Uint64(random[:]) }

// LoadBots starts bots by level or file. Unless dataDir is "", it keeps copies
// of their scripts there.
func LoadBots(dataDir string, levels []string, t ruleset.Table, seed uint64) (Bots, error) {
	if len(levels) >= blackjack.MaxSeats {
		return nil, fault.Input("a table seats at most %d bots, not %d", blackjack.MaxSeats-1, len(levels))
	}
	var bots Bots
	for i, level := range levels {
		source, err := script.ReadBot(level)
		if err == nil && dataDir != "" {
			err = script.Store(dataDir, source)
		}
		if err != nil {
			return nil, err
		}
		b := newBot(source, t, seed+uint64(i))
		if b.failed {
			return nil, b.unreported
		}
		bots = append(bots, b)
	}
	return bots, nil
}

// Bet asks the first so many bots for their bets, and returns the parts of those
// that play. They take the round's seats from firstSeat on. The others sit out.
func (bots Bots) Bet(unseen odds.Shoe, firstSeat, most int) (parts []history.OtherSeat) {
	for i, b := range bots {
		b.Seat = -1
		if i >= most {
			continue
		}
		if part, plays := b.bet(unseen); plays {
			b.Seat = firstSeat + len(parts)
			parts = append(parts, part)
		}
	}
	return parts
}

// Shuffled tells the bots that a new shoe begins.
func (bots Bots) Shuffled() {
	for _, b := range bots {
		if !b.failed {
			b.failOn(b.strategy.Shuffled())
		}
	}
}

func (bots Bots) at(seat int) *Bot {
	if i := slices.IndexFunc(bots, func(b *Bot) bool { return b.Seat == seat }); i >= 0 {
		return bots[i]
	}
	return nil
}

func (bots Bots) watch(events []blackjack.Event) {
	for _, b := range bots {
		b.sight.Balance += BalanceChange(b.Seat, events)
		if !b.failed {
			b.failOn(b.strategy.Watch(events, b.Seat))
		}
	}
}

func (bots Bots) takeFailures() (errs []error) {
	for _, b := range bots {
		if b.unreported != nil {
			errs = append(errs, fault.New("the bot %s leaves the table: %w", b.Name, b.unreported))
			b.unreported = nil
		}
	}
	return errs
}

// ParseBots reads a list of levels or scripts, apart by commas. Levels alone may be
// apart by spaces, which a script's path could hold.
func ParseBots(typed string) ([]string, error) {
	bots := strings.Fields(typed)
	isNoLevel := func(word string) bool { return !slices.Contains(strategy.Levels(), strings.ToLower(word)) }
	if len(bots) == 0 || slices.ContainsFunc(bots, isNoLevel) {
		bots = strings.Split(typed, ",")
	}
	if len(bots) >= blackjack.MaxSeats {
		return nil, fault.Input("a table seats at most %d bots, not %d", blackjack.MaxSeats-1, len(bots))
	}
	for i := range bots {
		bots[i] = strings.TrimSpace(bots[i])
		if bots[i] == "" {
			return nil, fault.Input("bot %d has no level", i+1).WithHint("write them as in novice,basic")
		}
	}
	return bots, nil
}
