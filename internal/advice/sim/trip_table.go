package sim

import (
	"errors"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// tripTables returns a function that makes a table for one thread: the fast one, where it can play c.
func tripTables(c Config, trip Trip) func() tripTable {
	if c.needsEngine() {
		c.Bot = tripBot(c, trip)
		return func() tripTable { return &engineTrip{config: &c} }
	}
	p := newPlan(c)
	return func() tripTable { return newFastTrip(p, c, trip) }
}

// tripBot returns c's player, with the trip's bankroll for a balance.
func tripBot(c Config, trip Trip) *Bot {
	bot := chartBot(c.Player)
	bot.Unit = trip.Unit
	bot.Limits = blackjack.Limits{Min: trip.leastBet(), Max: money.MaxAmount}
	if c.Bot != nil {
		*bot = *c.Bot
	}
	bot.Balance = trip.Bankroll
	return bot
}

// An engineTrip plays every round through package blackjack, with one bot for the whole trip.
type engineTrip struct {
	config *Config
	table  *engineTable
}

func (t *engineTrip) arrive(seed deck.Seed) (err error) {
	t.table, err = newEngineTable(t.config, seed)
	return err
}

func (t *engineTrip) play() (money.Cents, error) {
	err := t.table.playRound()
	return t.table.sight.Balance, err
}

// A fastTrip plays each round with a fastRound, which knows nothing of money. If the
// balance might have been too little for some move, package blackjack plays the same
// cards again, and refuses what cannot be paid for.
type fastTrip struct {
	table *cardTable
	shoe  *shoe
	// player and others make the moves of a round that is played again.
	player, others strategy.Bot
	bankroll       money.Cents
	// sight has the balance as it is now.
	sight   strategy.Sight
	entered bool
	// These are as they were before the round, if it may have to be played again.
	savedShoe     shoe
	savedShuffler shuffler
}

func newFastTrip(p *plan, c Config, trip Trip) *fastTrip {
	table, bot := newCardTable(p), tripBot(c, trip)
	return &fastTrip{
		table: table, shoe: &table.shoe, bankroll: trip.Bankroll,
		player: c.Player.Bot(), others: strategy.Player{Chart: c.Others}.Bot(),
		sight: strategy.Sight{Rules: c.Rules, Limits: bot.Limits, Unit: bot.Unit},
	}
}

func (t *fastTrip) arrive(seed deck.Seed) error {
	t.table.begin(seed)
	t.sight.Balance = t.bankroll
	t.entered = false
	return nil
}

// level returns the level of the count between rounds.
func (t *fastTrip) level() int { return int(t.table.levelOf[t.shoe.levelKeys[t.shoe.dealt]]) }

// wager shuffles if that is due, and returns the next round's bet on each spot, or 0 to sit it out.
func (t *fastTrip) wager() (stake money.Cents, spots int) {
	table, s := t.table, t.shoe
	if s.dealt >= table.cutCard || s.refilled || (t.entered && table.visit.leavesAt(t.level())) {
		table.reshuffle()
		t.entered = false
	}
	level := t.level()
	wager := table.wagers[level]
	t.entered = t.entered || table.visit.entersAt(level)
	if !t.entered || wager.units == 0 {
		return 0, wager.spots
	}
	stake = t.sight.Unit * money.Cents(wager.units)
	if stake*money.Cents(wager.spots) <= min(t.sight.Balance, t.sight.Limits.Max) {
		return stake, wager.spots
	}
	stake = t.sight.Stake(int(wager.units))
	return stake, int(min(money.Cents(wager.spots), t.sight.Balance/stake))
}

func (t *fastTrip) play() (money.Cents, error) {
	net, err := t.playFor(t.wager())
	t.sight.Balance += net
	return t.sight.Balance, err
}

// playFor plays a round with a stake on each of so many spots, and returns what it wins.
func (t *fastTrip) playFor(stake money.Cents, spots int) (money.Cents, error) {
	// A spot stakes the most when it is insured, and doubles every hand that it may split into.
	mostBets := spots * (2*t.sight.Rules.MaxHands + 1)
	mayRunShort := stake*money.Cents(mostBets) > t.sight.Balance
	if mayRunShort {
		t.savedShoe, t.savedShuffler = *t.shoe, t.table.shuffler
	}
	net := t.table.cardByCard.play(t.shoe, spots)
	// With a bet to spare, even the moves that were not chosen were open. That matters,
	// as a pair that cannot be split is played by its total.
	if !mayRunShort || stake/bet*money.Cents(t.staked(spots)+bet) <= t.sight.Balance {
		return stake / bet * money.Cents(net), nil
	}
	*t.shoe, t.table.shuffler = t.savedShoe, t.savedShuffler
	return t.playByEngine(stake, spots)
}

// staked returns all that the player put on the last round, in tenths of a bet.
func (t *fastTrip) staked(spots int) (tenths int) {
	seats := t.table.cardByCard.allSeats[t.table.firstSpot:][:spots]
	for i := range seats {
		tenths += bet + seats[i].raised
		if seats[i].insured {
			tenths += bet / 2
		}
	}
	return tenths
}

// playByEngine is playFor, through package blackjack.
func (t *fastTrip) playByEngine(stake money.Cents, spots int) (net money.Cents, err error) {
	firstSpot := t.table.firstSpot
	seats := make([]blackjack.Seat, firstSpot+spots)
	for i := range seats {
		seats[i] = blackjack.Seat{Bet: stake, Funds: t.sight.Balance, SharesFunds: i > firstSpot}
		if i < firstSpot {
			seats[i] = blackjack.Seat{Bet: blackjack.BetStep, Funds: ampleFunds}
		}
	}
	t.sight.Unseen = odds.Fresh(t.sight.Rules.Decks)
	for _, value := range t.shoe.cards[:t.shoe.dealt] {
		t.sight.Unseen[value]--
	}
	t.table.cardByCard.begin(t.shoe)
	round, _, err := blackjack.Deal(t.sight.Rules, fastSource{&t.table.cardByCard}, seats...)
	for err == nil && !round.Over() {
		err = t.act(round)
	}
	if err != nil {
		return 0, err
	}
	for _, seat := range round.View().Seats[firstSpot:] {
		net += seat.Net
	}
	return net, nil
}

// act answers the question that a round waits on.
func (t *fastTrip) act(round *blackjack.Round) error {
	turn := strategy.NewTurn(t.sight, round)
	asked := t.player
	if turn.Seat < t.table.firstSpot {
		asked = t.others
	}
	action, err := asked.Act(&turn)
	if err == nil {
		_, err = round.Act(action)
	}
	return err
}

// A fastSource gives package blackjack the cards that a fastRound would draw.
type fastSource struct{ round *fastRound }

var errNoCards = errors.New("the cards have run out")

func (s fastSource) Draw() (deck.Card, error) {
	value := s.round.draw()
	if s.round.void {
		return deck.Card{}, errNoCards
	}
	return deck.Card{Rank: deck.Rank(value), Suit: deck.Spades}, nil
}
