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

// Bot is a player that is asked for each bet and move, and has a purse.
type Bot struct {
	New           func(seed uint64) (strategy.Bot, error)
	Limits        blackjack.Limits
	Unit, Balance money.Cents
}

// deepPurse covers any round of a player whose balance is not followed.
const deepPurse = money.MaxAmount

// chartBot plays a Player as the fast path does: with no limits, and never short of money.
func chartBot(p strategy.Player) *Bot {
	const unit = 10_00
	return &Bot{
		New:    func(uint64) (strategy.Bot, error) { return p.Bot(), nil },
		Limits: blackjack.Limits{Min: unit, Max: unit * strategy.MaxUnits}, Unit: unit, Balance: deepPurse,
	}
}

// A session plays one block through the engine itself, which a bot or a house rule needs.
type session struct {
	*Config
	*Bot
	player, other strategy.Bot
	hook          blackjack.Hook
	failure       error // of the hook

	shoe    *deck.Shoe
	round   *blackjack.Round
	seats   []blackjack.Seat
	playing bool // the player has a bet on this round

	sight  strategy.Sight // from before the deal, with the balance as it is now
	unseen odds.Shoe      // now
	hole   int            // 1 while a card lies face down
	split  bool
	net    money.Cents // of the last seat, so far
	turn   strategy.Turn

	won, wagered money.Cents // in this shoe
	tally        Tally
}

func playByEngine(ctx context.Context, c *Config) blockPlayer {
	return func(seed deck.Seed, rounds int64) (*Tally, error) {
		s, err := newSession(c, seed)
		for ; err == nil && rounds > 0; rounds-- {
			if err = context.Cause(ctx); err == nil {
				err = s.playRound()
			}
		}
		if err != nil {
			return nil, err
		}
		s.closeShoe()
		return &s.tally, nil
	}
}

func newSession(c *Config, seed deck.Seed) (s *session, err error) {
	s = &session{Config: c, Bot: c.Bot, other: strategy.Player{Chart: c.Others}.Bot(), unseen: odds.Fresh(c.Rules.Decks)}
	if s.Bot == nil {
		s.Bot = chartBot(c.Player)
		s.other = strategy.Player{Chart: cmp.Or(c.Others, c.Player.Chart)}.Bot()
	}
	s.sight = strategy.Sight{Rules: c.Rules, Limits: s.Limits, Unit: s.Unit, Balance: s.Balance}
	for range c.Seats {
		s.seats = append(s.seats, blackjack.Seat{Bet: s.Unit, Funds: deepPurse})
	}
	if s.shoe, err = deck.NewShoe(c.Rules.Decks, seed.Next()); err != nil {
		return nil, err
	}
	if s.player, err = s.New(binary.LittleEndian.Uint64(seed[:])); err != nil || c.NewHook == nil {
		return s, err
	}
	hook, err := c.NewHook()
	s.hook = func(m blackjack.Moment) (blackjack.Ruling, error) {
		ruling, err := hook(m)
		s.failure = cmp.Or(s.failure, err)
		return ruling, err
	}
	return s, err
}

func (s *session) playRound() error {
	if err := s.prepare(); err != nil {
		return err
	}
	events, err := s.deal()
	for err == nil {
		if err = s.watch(events); err != nil || s.round.Over() {
			break
		}
		events, err = s.act()
	}
	if err == nil {
		s.record()
	}
	return err
}

// prepare clears the table, shuffles if that is due, and refills an empty purse.
func (s *session) prepare() error {
	s.shoe.Discard()
	if s.round != nil && s.Rules.ShuffleDue(s.shoe) {
		s.closeShoe()
		s.shoe.Shuffle()
		s.unseen = odds.Fresh(s.Rules.Decks)
		if err := s.player.Shuffled(); err != nil {
			return err
		}
	}
	if s.sight.Balance < s.Limits.Min {
		s.sight.Balance = s.Balance
		s.tally.Broke++
	}
	s.sight.Unseen, s.sight.InShoe = s.unseen, s.shoe.Left()
	s.hole, s.split, s.net = 0, false, 0
	return nil
}

// deal gives the seat of a player who sits out to another, so that the cards still come.
func (s *session) deal() (events []blackjack.Event, err error) {
	stake, err := s.player.Bet(&s.sight)
	if err != nil {
		return nil, err
	}
	seat := blackjack.Seat{Bet: s.Unit, Funds: deepPurse}
	if s.playing = stake != 0; s.playing {
		if err := s.Limits.Check(stake, s.sight.Balance); err != nil {
			return nil, err
		}
		seat = blackjack.Seat{Bet: stake, Funds: s.sight.Balance}
	}
	s.seats[s.Seats-1] = seat
	if s.round != nil {
		return s.round.Redeal(s.seats...)
	}
	s.round, events, err = s.hook.Deal(s.Rules, s.shoe, s.seats...)
	return events, err
}

func (s *session) watch(events []blackjack.Event) error {
	seat := s.Seats - 1
	for i := range events {
		e := &events[i]
		switch e.Kind {
		case blackjack.EventHoleCard:
			s.hole = 1
		case blackjack.EventCard, blackjack.EventReveal:
			s.unseen[blackjack.Value(e.Card)]--
		case blackjack.EventAction:
			s.split = s.split || e.Action == blackjack.Split
		case blackjack.EventVoid:
			if e.Reason == blackjack.ReasonHouseRule {
				return cmp.Or[error](s.failure, fault.Input("a house rule settled a hand at an amount that is out of range"))
			}
		default:
		}
		if e.Seat == seat {
			if s.net += e.Change; s.playing {
				s.sight.Balance += e.Change
			}
		}
	}
	if !s.playing {
		seat = -1
	}
	return s.player.Watch(events, seat)
}

func (s *session) act() ([]blackjack.Event, error) {
	bot, mine := s.player, s.playing
	if t := &s.turn; s.Seats == 1 && !s.split && !s.shoe.Refilled() {
		// The usual question needs no View, which costs more than the rest of a round.
		t.Sight, t.Legal, t.Hands, t.Waiting = s.sight, s.round.Legal(), 1, 0
		t.Hand, t.Up = s.round.Turn()
		t.Unseen, t.InShoe = s.unseen, int(s.unseen.Size())-s.hole
	} else {
		*t = strategy.NewTurn(s.sight, s.round)
		mine = mine && t.Seat == s.Seats-1
	}
	if !mine {
		bot = s.other
	}
	action, err := bot.Act(&s.turn)
	if err != nil {
		return nil, err
	}
	return s.round.Act(action)
}

func (s *session) record() {
	stake := s.seats[s.Seats-1].Bet
	level := s.sight.Count(s.Player.Counter) - strategy.MinCount
	s.tally.Levels[level].add(int64(math.Round(bet * float64(s.net) / float64(stake))))
	if s.playing {
		net := bet * s.units(s.net)
		s.tally.Played++
		s.tally.Squares += float64(net * net)
		s.won, s.wagered = s.won+s.net, s.wagered+stake
	}
}

func (s *session) closeShoe() {
	s.tally.addShoe(bet*s.units(s.won), s.units(s.wagered))
	s.won, s.wagered = 0, 0
}

func (s *session) units(amount money.Cents) float64 { return float64(amount) / float64(s.Unit) }
