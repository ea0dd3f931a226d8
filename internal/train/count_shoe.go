package train

import (
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// Flash is one look at the cards.
type Flash struct {
	// Cards are those that the flash turns face up.
	Cards []deck.Card
	// Where whole rounds are dealt, Table is the round so far, and Event is what has just happened in it.
	Table blackjack.View
	Event blackjack.Event
}

// CountRun is the cards between two questions.
type CountRun struct {
	Flashes []Flash
	// Fresh says that the run begins a shoe.
	Fresh bool
	// From and To are the running count before and after the run, in the system's own units.
	From, To int
	// Held are the cards that a countdown keeps back.
	Held []deck.Card
}

// Cards returns every card that the run shows, in order.
func (r CountRun) Cards() (cards []deck.Card) {
	for _, flash := range r.Flashes {
		cards = append(cards, flash.Cards...)
	}
	return cards
}

// TagSum is the sum of the cards' tags.
func TagSum(system strategy.System, cards []deck.Card) (sum int) {
	for _, card := range cards {
		sum += system.Tags[blackjack.Value(card)]
	}
	return sum
}

// CountShoe deals runs of cards, and keeps the right count from one to the next.
type CountShoe struct {
	rules   blackjack.Rules
	system  strategy.System
	shoe    *deck.Shoe
	random  *rand.Rand
	running int
	// restOfRound is what is still to show of a round that a question broke into.
	restOfRound []Flash
}

// NewCountShoe returns a shuffled shoe for a table's rules.
func NewCountShoe(rules blackjack.Rules, system strategy.System, seed deck.Seed) (*CountShoe, error) {
	shoe, err := deck.NewShoe(rules.Decks, seed)
	if err != nil {
		return nil, err
	}
	if rules.Penetration == 0 {
		// A shuffle after every round would leave nothing to keep count of.
		rules.Penetration = blackjack.Classic().Penetration
	}
	return &CountShoe{rules: rules, system: system, shoe: shoe, random: countRandom(seed), running: system.Start(rules.Decks)}, nil
}

// countRandom returns a stream of the seed's that differs from the one that shuffles the shoe.
func countRandom(seed deck.Seed) *rand.Rand {
	seed[len(seed)-1] ^= 0xff
	return rand.New(rand.NewChaCha8(seed))
}

func (c *CountShoe) shuffle() {
	c.shoe.Shuffle()
	c.running = c.system.Start(c.rules.Decks)
}

// begin starts a run, after a shuffle if one is due.
func (c *CountShoe) begin() CountRun {
	if len(c.restOfRound) > 0 {
		return CountRun{From: c.running}
	}
	c.shoe.Discard()
	if c.rules.ShuffleDue(c.shoe) || c.shoe.Left() < 2 {
		c.shuffle()
	}
	return CountRun{Fresh: c.shoe.Left() == c.shoe.Size(), From: c.running}
}

// end adds a run's cards to the count.
func (c *CountShoe) end(run CountRun) CountRun {
	c.running += TagSum(c.system, run.Cards())
	run.To = c.running
	return run
}

// Groups deals 8 to 14 cards, so many at a time, or as many as the shoe has left.
func (c *CountShoe) Groups(size int) (CountRun, error) {
	run := c.begin()
	for range min(8+c.random.IntN(7), c.shoe.Left()) / size {
		cards := make([]deck.Card, size)
		for i := range cards {
			var err error
			if cards[i], err = c.shoe.Draw(); err != nil {
				return run, err
			}
		}
		run.Flashes = append(run.Flashes, Flash{Cards: cards})
	}
	return c.end(run), nil
}

// Round deals a round to three seats that play by chart. Now and then it stops
// with the hole card still down, and the next run begins by turning it.
func (c *CountShoe) Round(chart *strategy.Chart) (CountRun, error) {
	run := c.begin()
	if len(c.restOfRound) > 0 {
		run.Flashes = c.restOfRound
		c.restOfRound = nil
		return c.end(run), nil
	}
	events, err := c.play(chart)
	if err != nil {
		return run, err
	}
	if c.shoe.Refilled() {
		// The discards came back in mid-round, so no count would hold.
		c.shuffle()
		return c.Round(chart)
	}
	run.Flashes = flashesOf(events)
	reveal := slices.IndexFunc(run.Flashes, func(f Flash) bool { return f.Event.Kind == blackjack.EventReveal })
	if reveal > 0 && c.random.IntN(4) == 0 {
		run.Flashes, c.restOfRound = run.Flashes[:reveal], run.Flashes[reveal:]
	}
	return c.end(run), nil
}

func (c *CountShoe) play(chart *strategy.Chart) ([]blackjack.Event, error) {
	seat := blackjack.Seat{Bet: 1000, Funds: 100_000}
	round, events, err := blackjack.Deal(c.rules, c.shoe, seat, seat, seat)
	events = slices.Clone(events)
	for err == nil && !round.Over() {
		var more []blackjack.Event
		hand, up := round.Turn()
		more, err = round.Act(chart.Choose(hand, up, round.Legal()))
		events = append(events, more...)
	}
	return events, err
}

// flashesOf returns a flash for each event that puts a card on the table or turns one.
func flashesOf(events []blackjack.Event) (flashes []Flash) {
	var table blackjack.View
	for _, e := range events {
		table.Apply(e)
		flash := Flash{Event: e}
		switch e.Kind {
		case blackjack.EventCard, blackjack.EventReveal:
			flash.Cards = []deck.Card{e.Card}
		case blackjack.EventHoleCard:
		default:
			continue
		}
		flash.Table = table.Clone()
		flashes = append(flashes, flash)
	}
	return flashes
}

// Countdown deals a fresh deck a card at a time, but for two to five that it holds back.
func (c *CountShoe) Countdown() CountRun {
	cards := deck.New()
	c.random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	held := 2 + c.random.IntN(4)
	run := CountRun{Fresh: true, Held: cards[:held], To: TagSum(c.system, cards[held:])}
	for card := range slices.Chunk(cards[held:], 1) {
		run.Flashes = append(run.Flashes, Flash{Cards: card})
	}
	return run
}
