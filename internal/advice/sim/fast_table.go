package sim

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A fastTable is one thread's rack of shoes. It takes a round from each through the same
// step at once, so that the processor can work on one while another waits for a look-up.
type fastTable struct {
	*plan
	machine *machine
	rack    rack
	seeds   rand.PCG
	// The first open of lanes are the shoes that are still being dealt, in any order.
	lanes [lanes]lane
	open  int
	// spare plays the rounds that the machine cannot.
	spare *cardTable
	tally Tally
}

// A lane is one shoe of a rack, and its round in play.
type lane struct {
	// start is the round's first card, and next the first that it has not taken.
	start, next place
	// across is the distance from a seat's first card to its second.
	across place
	deal
	// payoffs and waits gather those of the round's endings.
	payoffs payoffs
	waits   uint16
	// level is that of the count before the round.
	level uint8
	// entered is set once the player has begun their [Visit].
	entered bool
	// holeTag is what the hole card adds to the rack's count.
	holeTag int32
	// net is what the round won.
	net int64
	// These are the player's sums since the shuffle.
	won, wagered int64
}

// offTheRack is past every shuffled card. A round that gets there is played again, card by card.
const offTheRack place = 1 << 20

func newFastTable(p *plan, m *machine) *fastTable {
	return &fastTable{plan: p, machine: m, rack: *newRack(p.rules.Decks), spare: newCardTable(p)}
}

// playBlock is a blockPlayer.
func (t *fastTable) playBlock(seed deck.Seed, rounds int64) (*Tally, error) {
	t.begin(seed)
	for rounds > 0 {
		if t.open == 0 {
			t.reshuffle()
		}
		n := min(int64(t.open), rounds)
		t.playRounds(t.lanes[:n])
		rounds -= n
	}
	for t.open > 0 {
		t.close(&t.lanes[0])
	}
	for level, wager := range t.wagers {
		sums := t.tally.seated(level)
		t.tally.Squares += float64(wager.units * wager.units * sums.Squares)
		t.tally.Played += min(wager.units, 1) * sums.Rounds
	}
	return &t.tally, nil
}

// begin starts a block with an empty tally, and no shoe open.
func (t *fastTable) begin(seed deck.Seed) {
	words := rand.NewChaCha8(seed)
	t.seeds.Seed(words.Uint64(), words.Uint64())
	t.spare.shuffler.Seed(words.Uint64(), words.Uint64())
	t.tally = Tally{}
	t.open = 0
}

// reshuffle starts every shoe again.
func (t *fastTable) reshuffle() {
	t.rack.restock(&t.seeds)
	t.shuffle(t.reach)
	for i := range t.lanes {
		t.lanes[i] = lane{start: place(i), level: -strategy.MinCount}
		if t.counts {
			t.lanes[i].level = t.levelBefore(place(i))
		}
	}
	t.open = lanes
}

// shuffle shuffles and counts at least so many rows of the rack.
func (t *fastTable) shuffle(rows int) {
	t.rack.shuffle(rows)
	if t.counts {
		t.rack.count(&t.smallTags)
	}
}

// close records a lane's shoe, and moves the last open lane into its room.
func (t *fastTable) close(l *lane) {
	t.tally.addShoe(float64(l.won), float64(l.wagered))
	t.open--
	*l = t.lanes[t.open]
}

// levelBefore returns the level of the count between rounds, when the next card is at a place.
func (t *fastTable) levelBefore(at place) uint8 {
	return t.levelOf[t.keysBetweenRounds[at.depth()]+int32(t.rack.seen[at&placeMask])]
}

// levelInHand returns the level of the count at a turn, when the next card is at a place.
func (t *fastTable) levelInHand(l *lane, at place) uint8 {
	return t.levelOf[t.keysInHand[at.depth()]+int32(t.rack.seen[at&placeMask])-l.holeTag]
}

// playRounds plays a round from each of the first open lanes. It is the hot loop's body.
func (t *fastTable) playRounds(open []lane) {
	t.deal(open)
	for seat := range place(t.firstSpot) {
		t.playByChart(open, seat*lanes, t.machine.others)
	}
	if t.firstSpot > 0 {
		for i := range open {
			open[i].payoffs = noPayoffs // What the others win is not the player's.
		}
	}
	if t.playsByCount {
		t.offerInsurance(open)
	}
	for seat := place(t.firstSpot); seat < place(t.mostSeats); seat++ {
		if t.playsByCount {
			t.playSpotByCount(open, seat*lanes)
		} else {
			t.playByChart(open, seat*lanes, t.machine.own[0])
		}
	}
	t.playDealer(open)
	t.settle(open)
}

// settle tallies each lane's round, and closes the shoes that are finished. It goes from
// the last lane down, as closing one moves a later one.
func (t *fastTable) settle(open []lane) {
	shuffled, cutCard := place(t.rack.shuffled+1)*lanes, place(t.cutCard)*lanes
	for i := len(open) - 1; i >= 0; i-- {
		l := &open[i]
		if l.next >= shuffled {
			t.playCardByCard(l)
		}
		level, net := l.level, l.net
		t.tally.Levels[level].add(net)
		l.start = l.next
		if t.counts {
			l.level = t.levelBefore(l.start)
		}
		if !t.visit.Partial() || t.follow(l, int(level), net) {
			wager := &t.wagers[level]
			l.won += wager.units * net
			l.wagered += wager.total
		}
		if l.start >= cutCard {
			t.close(l)
		}
	}
}

// playCardByCard plays a lane's round from its start, without the machine.
func (t *fastTable) playCardByCard(l *lane) {
	t.shuffle(t.rack.size)
	s := &t.spare.shoe
	t.rack.copyShoe(s, l.start)
	s.levelKeys[s.dealt] = t.keysBetweenRounds[s.dealt] + int32(t.rack.seen[l.start])
	l.net = int64(t.spare.cardByCard.play(s, t.wagers[l.level].spots))
	l.next = place(s.dealt)*lanes + l.start%lanes
	if s.refilled {
		l.next = offTheRack
	}
}
