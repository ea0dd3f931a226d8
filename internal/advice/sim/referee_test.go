package sim

import (
	"math/rand/v2"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// referee plays the cards of each simulated round through the real engine,
// keeping its own count from the engine's events.
type referee struct {
	Config
	cards         []uint8 // of the round
	left          int     // in the shoe
	running, gone int     // the running count, and what the discards add to it
	refill        int     // cards that come back if the shoe runs out
}

func (r *referee) Draw() (deck.Card, error) {
	if len(r.cards) == 0 {
		return deck.Card{}, deck.ErrEmpty
	}
	if r.left == 0 {
		r.left, r.running = r.refill, r.running-r.gone
	}
	card := deck.Card{Rank: deck.Rank(r.cards[0])}
	r.cards, r.left = r.cards[1:], r.left-1
	return card, nil
}

func (r *referee) count() int { return r.Player.Counter.Count(r.running, r.left) }

// countInHand is the count at a turn, when any hole card is among those unseen.
func (r *referee) countInHand() int {
	if r.Rules.NoHoleCard {
		return r.count()
	}
	return r.Player.Counter.Count(r.running, r.left+1)
}

func (r *referee) play(cards []uint8) (net blackjack.Cents) {
	r.cards, r.gone, r.refill = cards, r.running-r.Player.Counter.Start(r.Rules.Decks), 52*r.Rules.Decks-r.left
	seats := make([]blackjack.Seat, r.Seats-1+r.spotsAt(r.count()))
	for i := range seats {
		seats[i] = blackjack.Seat{Bet: 1000, Funds: 100_000, SharesFunds: i >= r.Seats}
	}
	round, events, err := blackjack.Deal(r.Rules, r, seats...)
	for ; err == nil; events, err = round.Act(r.choose(round)) {
		for _, e := range events {
			r.running += r.Player.Counter.Tags[blackjack.Value(e.Card)]
			if e.Seat >= r.Seats-1 {
				net += e.Change
			}
		}
		if round.Over() {
			return net
		}
	}
	panic(err)
}

func (r *referee) choose(round *blackjack.Round) blackjack.Action {
	hand, up := round.Turn()
	if r.Seats > 1 && round.View().Seat < r.Seats-1 {
		return r.Others.Choose(hand, up, round.Legal())
	}
	return r.Player.Choose(hand, up, round.Legal(), r.countInHand())
}

func randomChart(random *rand.Rand, wildness float64) *strategy.Chart {
	hit, stand := blackjack.Hit, blackjack.Stand
	plays := []strategy.Play{
		{First: hit}, {First: stand}, {First: blackjack.Double, Else: hit}, {First: blackjack.Double, Else: stand},
		{First: blackjack.Surrender, Else: hit}, {First: blackjack.Surrender, Else: stand},
		{First: blackjack.Surrender, Else: blackjack.Split}, {First: blackjack.Split},
	}
	chart := new(strategy.Chart)
	for _, row := range strategy.Rows() {
		for _, up := range strategy.Ups {
			choice := min(row.Total/17, 1)
			wild := random.Float64() < wildness
			switch {
			case row.Kind == strategy.Pair && wild:
				choice = random.IntN(len(plays))
			case row.Kind == strategy.Pair:
				choice = len(plays) - 1
			case wild:
				choice = random.IntN(len(plays) - 2)
			}
			chart.Set(strategy.Cell{Row: row, Up: up}, plays[choice])
		}
	}
	return chart
}

// randomConfig varies every option that the simulator claims to model, the spots and the ramp.
func randomConfig(random *rand.Rand) Config {
	flip := func() bool { return random.IntN(2) == 0 }
	c := Config{
		Rules: rulesettest.RandomFor(random, ruleset.Simulator),
		Seats: max(1, random.IntN(15)-7), Others: randomChart(random, 0.2),
		Player: strategy.Player{Chart: randomChart(random, 0.4)},
	}
	// Small shoes that are dealt to the end are the ones that run out.
	c.Rules.Decks = []int{1, 1, c.Rules.Decks}[random.IntN(3)]
	c.Rules.Penetration = []int{0, 90, 100, 100, c.Rules.Penetration, c.Rules.Penetration}[random.IntN(6)]
	room := min(ruleset.MaxSpots, blackjack.MaxSeats-c.Seats+1)
	if flip() {
		c.Spots = 1 + random.IntN(room)
	}
	if random.IntN(3) == 0 {
		return c
	}
	for count := -2; count <= 3; count++ {
		if flip() {
			c.Player.Ramp.Steps = append(c.Player.Ramp.Steps, strategy.Step{Count: count, Units: random.IntN(5), Spots: random.IntN(room + 1)})
		}
	}
	c.Player.Counter = strategy.Counter{Estimate: strategy.Estimate(random.IntN(4)), Rounding: strategy.Rounding(random.IntN(3))}
	c.Player.Counter.Tags = [][11]int{hiLo.Tags, {0, -1, 1, 1, 1, 1, 1, 1, 0, 0, -1}, {0, -1, 1, 1, 2, 2, 2, 1, 0, 0, -2}}[random.IntN(3)]
	c.Player.Indices = []strategy.Index{{Action: blackjack.Insure, Count: random.IntN(5)}}
	for rows := strategy.Rows(); len(c.Player.Indices) < 150; {
		index := strategy.Index{
			Cell:   strategy.Cell{Row: rows[random.IntN(len(rows))], Up: 1 + random.IntN(10)},
			Action: blackjack.Stand + blackjack.Action(random.IntN(4)), Count: random.IntN(9) - 4, Below: flip(),
		}
		if index.Action != blackjack.Split || index.Cell.Kind == strategy.Pair {
			c.Player.Indices = append(c.Player.Indices, index)
		}
	}
	return c
}

var hiLo = strategy.System{Name: "hi-lo", Tags: [11]int{0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1}}

func tableFor(c Config) *fastTable {
	p := newPlan(c)
	return newFastTable(p, newMachine(p))
}

// compare plays rounds both ways, and counts those in which the shoe ran out or the round was void.
// Each round is also played by a fastRound alone, as a trip's are.
func compare(t *testing.T, c Config, seed uint64, rounds int) (refills, voids int) {
	table := tableFor(c)
	table.begin(deck.SeedFrom(seed))
	size := 52 * c.Rules.Decks
	ref := referee{Config: c}
	alone := newCardTable(&table.plan)
	entered, shoes := false, 0
	for range rounds {
		if table.open == 0 {
			// One lane of each rack is played, and each lane has its turn.
			table.reshuffle()
			table.lanes[0].start, table.open = place(shoes%lanes), 1
			entered, shoes = false, shoes+1
			ref.left, ref.running = size, c.Player.Counter.Start(c.Rules.Decks)
		}
		level := &table.tally.Levels[ref.count()-strategy.MinCount]
		before := *level
		units, spots := int64(c.Player.Ramp.Units(ref.count())), c.spotsAt(ref.count())
		entered = entered || c.Visit.Enter == nil || ref.count() >= *c.Visit.Enter
		if !entered {
			units = 0
		}
		wonBefore, wageredBefore := totals(table)

		s, whole, start := &alone.shoe, table.rack, size-ref.left
		whole.shuffle(size)
		whole.copyShoe(s, table.lanes[0].start)
		s.levelKeys[s.dealt] = table.rows[s.dealt] + int32(ref.running)
		alone.shuffler = table.spare.shuffler
		aloneNet := int64(alone.cardByCard.play(s, spots))
		if s.refilled {
			start, refills = 0, refills+1
		}
		if alone.cardByCard.void {
			voids++
		}

		table.playRounds(table.lanes[:1])
		net := level.Sum - before.Sum
		cards := s.cards[start:s.dealt]
		countedAlike := level.Rounds == before.Rounds+1
		if want := ref.play(cards); blackjack.Cents(net*100) != want || aloneNet != net || len(ref.cards) > 0 || !countedAlike {
			t.Fatalf("%+v, %d seats, cards %v: won %d tenths, a fastRound %d, the engine %s with %d cards spare; counted alike: %v",
				c.Rules, c.Seats, cards, net, aloneNet, want, len(ref.cards), countedAlike)
		}
		if won, wagered := totals(table); won-wonBefore != units*net || wagered-wageredBefore != units*int64(spots) {
			t.Fatalf("%d spots of %d units that won %d a unit were tallied as %d won on %d", spots, units, net, won-wonBefore, wagered-wageredBefore)
		}
		if next := table.lanes[0].start.depth(); table.open > 0 && next != s.dealt {
			t.Fatalf("%+v, %d seats, cards %v: %d cards are dealt, want %d", c.Rules, c.Seats, cards, next, s.dealt)
		}
		leaves := entered && c.Visit.Leave != nil && ref.count() < *c.Visit.Leave
		if due := s.refilled || s.dealt*100 >= size*c.Rules.Penetration || leaves; due != (table.open == 0) {
			t.Fatalf("%+v: after %d cards, a shuffle is due: %v, but %d shoes are open", c.Rules, s.dealt, due, table.open)
		}
	}
	return refills, voids
}

// totals returns all that a table has won and wagered.
func totals(t *fastTable) (won, wagered int64) {
	won, wagered = int64(t.tally.Won), int64(t.tally.Bet)
	for _, l := range t.lanes[:t.open] {
		won, wagered = won+l.won, wagered+l.wagered
	}
	return won, wagered
}

func TestEveryValueOfEveryRulePaysAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 3))
	for _, option := range ruleset.Options {
		for _, value := range option.Values {
			c := randomConfig(random)
			for option.Set(&c.Rules, value) != nil || c.Rules.Validate() != nil {
				c = randomConfig(random)
			}
			c.Seats, c.Player.Ramp = 1, strategy.Ramp{}
			for c.Spots = 1; c.Spots <= 2; c.Spots++ {
				compare(t, c, 1, longtest.Size(1500, 8000))
			}
			// A lone spot with no count is dealt by steps of its own.
			compare(t, Config{Rules: c.Rules, Seats: 1, Player: strategy.Player{Chart: c.Player.Chart}}, 1, longtest.Size(1500, 8000))
		}
	}
}

func TestRandomTablesPayAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	random, refills := rand.New(rand.NewPCG(5, 1)), 0
	rounds := longtest.Size(800, 8000)
	for seed := range uint64(125) {
		ranOut, _ := compare(t, randomConfig(random), seed, rounds)
		refills += ranOut
	}
	if refills < rounds/8 {
		t.Errorf("the shoe ran out in only %d rounds", refills)
	}
}

func TestVoidRoundsPayAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	greedy := randomChart(rand.New(rand.NewPCG(5, 2)), 0)
	for _, row := range strategy.Rows() {
		for _, up := range strategy.Ups {
			if row.Kind != strategy.Pair {
				greedy.Set(strategy.Cell{Row: row, Up: up}, strategy.Play{First: blackjack.Hit})
			}
		}
	}
	for i, holeCard := range []string{"peek", "none", "obo", "peek", "none"} {
		rules, err := ruleset.FromMap(map[string]string{"penetration": "0", "hit-split-aces": "true", "hole-card": holeCard})
		if err != nil {
			t.Fatal(err)
		}
		spots := 1 + i/2
		c := Config{Rules: rules, Seats: 8 - spots, Spots: spots, Others: greedy, Player: strategy.Player{Chart: greedy}}
		if _, voids := compare(t, c, 1, longtest.Size(2000, 10_000)); voids == 0 {
			t.Error("no round was void")
		}
	}
}
