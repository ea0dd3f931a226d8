package sim

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// engineBlock is how many rounds a bot plays before a new one takes its place, with
// a new shoe, memory and balance. It is what lets threads share a run.
const engineBlock = 10_000

// ampleFunds cover any round of a player whose balance is not followed.
const ampleFunds = money.MaxAmount

// chartBot plays a Player as the fast path does: with no limits, and never short of money.
func chartBot(p strategy.Player) *Bot {
	const unit = 10_00
	return &Bot{
		New:     func(uint64) (strategy.Bot, error) { return p.Bot(), nil },
		Limits:  blackjack.Limits{Min: unit, Max: unit * strategy.MaxUnits},
		Unit:    unit,
		Balance: ampleFunds,
	}
}

// An engineTable plays one block through package blackjack. The player has the last seats.
type engineTable struct {
	config *Config
	bot    *Bot
	player strategy.Bot
	// others plays the other seats, and the player's spots in a round that they sit out.
	others strategy.Bot
	hook   blackjack.Hook
	// hookErr is the hook's first failure, which the round tells of only as a void.
	hookErr error

	shoe  *deck.Shoe
	round *blackjack.Round
	seats []blackjack.Seat
	// unseen is the cards of the shoe that have not been face up.
	unseen odds.Shoe
	// sight is what the player knew before the deal, with the balance as it is now.
	sight strategy.Sight
	// turn is the question being asked. It is a field so that it is allocated once.
	turn strategy.Turn

	// entered is set once the player has begun their [Visit] to the shoe.
	entered bool

	// These describe the round in play.
	hasBet   bool
	level    int
	spots    int
	hasSplit bool
	faceDown int
	net      money.Cents

	// These are the player's sums since the shuffle.
	won, wagered money.Cents

	tally Tally
}

// playByEngine returns a blockPlayer that seats a new player at a new table for each block.
func playByEngine(ctx context.Context, c *Config) blockPlayer {
	return func(seed deck.Seed, rounds int64) (*Tally, error) {
		t, err := newEngineTable(c, seed)
		if err != nil {
			return nil, err
		}
		for range rounds {
			if err := context.Cause(ctx); err != nil {
				return nil, err
			}
			if err := t.playRound(); err != nil {
				return nil, err
			}
		}
		t.recordShoe()
		return &t.tally, nil
	}
}

func newEngineTable(c *Config, seed deck.Seed) (t *engineTable, err error) {
	t = &engineTable{
		config: c,
		bot:    c.Bot,
		others: strategy.Player{Chart: cmp.Or(c.Others, c.Player.Chart)}.Bot(),
		unseen: odds.Fresh(c.Rules.Decks),
	}
	if t.bot == nil {
		t.bot = chartBot(c.Player)
	}
	t.sight = strategy.Sight{Rules: c.Rules, Limits: t.bot.Limits, Unit: t.bot.Unit, Balance: t.bot.Balance}
	for range t.firstSpot() {
		t.seats = append(t.seats, t.otherSeat())
	}
	if t.shoe, err = deck.NewShoe(c.Rules.Decks, seed.Next()); err != nil {
		return nil, err
	}
	if t.player, err = t.bot.New(binary.LittleEndian.Uint64(seed[:])); err != nil {
		return nil, err
	}
	if c.NewHook == nil {
		return t, nil
	}
	hook, err := c.NewHook()
	if err != nil {
		return nil, err
	}
	t.hook = func(m blackjack.Moment) (blackjack.Ruling, error) {
		ruling, err := hook(m)
		t.hookErr = cmp.Or(t.hookErr, err)
		return ruling, err
	}
	return t, nil
}

func (t *engineTable) otherSeat() blackjack.Seat {
	return blackjack.Seat{Bet: t.bot.Unit, Funds: ampleFunds}
}

// firstSpot returns the player's first seat.
func (t *engineTable) firstSpot() int { return t.config.Seats - 1 }

func (t *engineTable) playRound() error {
	if err := t.prepare(); err != nil {
		return err
	}
	events, err := t.deal()
	for err == nil {
		if err := t.watch(events); err != nil {
			return err
		}
		if t.round.Over() {
			t.recordRound()
			return nil
		}
		events, err = t.act()
	}
	return err
}

// prepare clears the table, shuffles if that is due, and restores a balance that has run out.
func (t *engineTable) prepare() error {
	t.shoe.Discard()
	if t.round != nil && (t.config.Rules.ShuffleDue(t.shoe) || t.leaves()) {
		t.entered = false
		t.recordShoe()
		t.shoe.Shuffle()
		t.unseen = odds.Fresh(t.config.Rules.Decks)
		if err := t.player.Shuffled(); err != nil {
			return err
		}
	}
	if t.sight.Balance < t.bot.Limits.Min {
		t.sight.Balance = t.bot.Balance
		t.tally.Broke++
	}
	t.sight.Unseen = t.unseen
	t.sight.InShoe = t.shoe.Left()
	t.level = t.sight.Count(t.config.Player.Counter) - strategy.MinCount
	t.entered = t.entered || t.config.Visit.entersAt(t.level)
	t.spots = t.config.spotsAt(t.level + strategy.MinCount)
	t.sight.ExtraSpots = t.spots - 1
	t.hasSplit = false
	t.faceDown = 0
	t.net = 0
	return nil
}

// deal takes the player's bet, stakes it on as many of their spots as the balance
// covers, and deals. If they sit out, others take their seats, so that the cards still come.
func (t *engineTable) deal() (events []blackjack.Event, err error) {
	var stake money.Cents
	if t.entered {
		if stake, err = t.player.Bet(&t.sight); err != nil {
			return nil, err
		}
	}
	seat := t.otherSeat()
	t.hasBet = stake != 0
	if t.hasBet {
		if err := t.bot.Limits.Check(stake, t.sight.Balance); err != nil {
			return nil, err
		}
		seat = blackjack.Seat{Bet: stake, Funds: t.sight.Balance}
		t.spots = int(min(money.Cents(t.spots), t.sight.Balance/stake))
	}
	t.seats = t.seats[:t.firstSpot()]
	for range t.spots {
		t.seats = append(t.seats, seat)
		seat.SharesFunds = t.hasBet
	}
	if t.round != nil {
		return t.round.Redeal(t.seats...)
	}
	t.round, events, err = t.hook.Deal(t.config.Rules, t.shoe, t.seats...)
	return events, err
}

// watch follows the cards and the money in some events, and shows them to the player.
func (t *engineTable) watch(events []blackjack.Event) error {
	seat := t.firstSpot()
	if log := t.config.Log; log != nil {
		log.watch(events, seat)
	}
	for i := range events {
		e := &events[i]
		switch e.Kind {
		case blackjack.EventHoleCard:
			t.faceDown = 1
		case blackjack.EventCard, blackjack.EventReveal:
			t.unseen[blackjack.Value(e.Card)]--
		case blackjack.EventAction:
			t.hasSplit = t.hasSplit || e.Action == blackjack.Split
		case blackjack.EventVoid:
			if e.Reason == blackjack.ReasonHouseRule {
				return cmp.Or[error](t.hookErr, fault.Input("a house rule settled a hand at an amount that is out of range"))
			}
		default:
		}
		if e.Seat >= seat {
			t.net += e.Change
			if t.hasBet {
				t.sight.Balance += e.Change
			}
		}
	}
	if !t.hasBet {
		seat = -1
	}
	return t.player.Watch(events, seat)
}

// act puts the round's question to whoever has the turn, and plays their answer.
func (t *engineTable) act() ([]blackjack.Event, error) {
	t.updateTurn()
	asked := t.others
	if t.hasBet && t.turn.Seat >= t.firstSpot() {
		asked = t.player
	}
	action, err := asked.Act(&t.turn)
	if err != nil {
		return nil, err
	}
	return t.round.Act(action)
}

// updateTurn works out the question that the round waits on. The usual one, of a
// lone unsplit hand, needs no View, which costs more than the rest of a round.
func (t *engineTable) updateTurn() {
	turn := &t.turn
	if len(t.seats) > 1 || t.hasSplit || t.shoe.Refilled() {
		*turn = strategy.NewTurn(t.sight, t.round)
		return
	}
	turn.Sight = t.sight
	turn.Unseen = t.unseen
	turn.InShoe = int(t.unseen.Size()) - t.faceDown
	turn.Hand, turn.Up = t.round.Turn()
	turn.Legal = t.round.Legal()
	turn.Seat = 0
	turn.Hands = 1
	turn.Waiting = 0
}

func (t *engineTable) recordRound() {
	if log := t.config.Log; log != nil {
		log.add(t)
	}
	stake := t.seats[t.firstSpot()].Bet
	tenths := int64(math.Round(bet * float64(t.net) / float64(stake)))
	t.tally.Levels[t.level].add(tenths)
	if !t.entered {
		t.tally.Watched[t.level].add(tenths)
	}
	if !t.hasBet {
		return
	}
	net := bet * t.inUnits(t.net)
	if t.config.Bot != nil {
		t.tally.BotBets[t.level] = t.tally.BotBets[t.level].plus(Bets{1, t.inUnits(stake)})
	}
	t.tally.Played++
	t.tally.Squares += float64(net * net)
	t.won += t.net
	t.wagered += stake * money.Cents(t.spots)
}

func (t *engineTable) recordShoe() {
	t.tally.addShoe(bet*t.inUnits(t.won), t.inUnits(t.wagered))
	t.won, t.wagered = 0, 0
}

func (t *engineTable) inUnits(amount money.Cents) float64 {
	return float64(amount) / float64(t.bot.Unit)
}
