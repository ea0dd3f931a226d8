package sim

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/deck"
)

// A fastTable is one thread's rack of shoes. It takes a round from each through the same
// step at once, so that the processor can work on one while another waits for a look-up.
type fastTable struct {
	// The plan is copied, which spares the hot loops a pointer.
	plan
	machine *machine
	rack    rack
	seeds   rand.PCG
	// lanes point into room. Those that are still being dealt come first, and open counts them.
	lanes [lanes]*lane
	open  int
	room  [lanes]lane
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
	// seat is the state of the seat in play.
	seat state
	// payoffs and waits gather those of the round's endings.
	payoffs payoffs
	waits   uint16
	// level is that of the count before the round.
	level uint8
	// entered is set once the player has begun their [Visit].
	entered bool
	// holeTag is what the hole card adds to the rack's count.
	holeTag int32
	// levelAfter is the level once the spot in play has taken so many cards.
	levelAfter [seatWindow]uint8
	// These are the player's sums since the shuffle.
	won, wagered int64
}

// offTheRack is past every shuffled card. A round that gets there is played again, card by card.
const offTheRack place = 1 << 15

func newFastTable(p *plan, m *machine) *fastTable {
	t := &fastTable{plan: *p, machine: m, rack: *newRack(p.rules.Decks), spare: newCardTable(p)}
	for i := range t.lanes {
		t.lanes[i] = &t.room[i]
	}
	return t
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
		t.close(0)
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
	level := t.levelBefore(0)
	for i, l := range &t.lanes {
		*l = lane{start: place(i), level: level, across: t.across[level]}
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

// close records the shoe of an open lane, which changes places with the last.
func (t *fastTable) close(i int) {
	l := t.lanes[i]
	t.tally.addShoe(float64(l.won), float64(l.wagered))
	t.open--
	t.lanes[i], t.lanes[t.open] = t.lanes[t.open], l
}

// levelBefore returns the level of the count between rounds, when the next card is at a place.
func (t *fastTable) levelBefore(at place) uint8 {
	return t.levelOf[t.keysBetweenRounds[at.depth()]+int(t.rack.seen[at&placeMask])]
}

// levelInHand returns the level of the count at a turn, when the next card is at a place.
func (t *fastTable) levelInHand(l *lane, at place) uint8 {
	return t.levelOf[t.keysInHand[at.depth()]+int(t.rack.seen[at&placeMask])-int(l.holeTag)]
}

// playRounds plays a round from each of open, which must be the first of the open lanes. It is the
// hot loop's body.
func (t *fastTable) playRounds(open []*lane) {
	if t.mostSeats == 1 && !t.counts {
		t.playAlone(open)
	} else {
		t.playSeats(open)
	}
	t.playDealer(open)
	if t.counts {
		t.settleByCount(open)
	} else {
		t.settleFlat(open)
	}
}

// playSeats deals each lane's round, and plays every seat of it.
func (t *fastTable) playSeats(open []*lane) {
	t.deal(open)
	for seat := range place(t.firstSpot) {
		t.playByChart(open, seat*lanes, t.machine.others)
	}
	if t.firstSpot > 0 {
		for _, l := range open {
			l.payoffs = noPayoffs // What the others win is not the player's.
		}
	}
	if t.playsByCount {
		t.offerInsurance(open)
	}
	for seat := place(t.firstSpot); seat < place(t.mostSeats); seat++ {
		if t.playsByCount {
			t.playByCount(open, seat*lanes)
		} else {
			t.playByChart(open, seat*lanes, t.machine.own)
		}
	}
}

// settleFlat tallies each lane's round, for a player who keeps no count, and closes the shoes that
// are finished. It closes them from the last lane down, as closing one moves a later one.
func (t *fastTable) settleFlat(open []*lane) {
	level := open[0].level
	wager, sums := &t.wagers[level], &t.tally.Levels[level]
	unshuffled := t.rack.unshuffled()
	for rest := t.settleBeforeCutCard(open, wager, sums); rest != 0; {
		i := rest.takeLast()
		l := open[i]
		next, net := l.finish(t.machine)
		if next >= unshuffled {
			net = t.playCardByCard(l)
			next = l.next
		}
		sums.add(net)
		l.start = next
		l.settle(net, wager)
		if next >= place(t.cutCard)*lanes {
			t.close(i)
		}
	}
}

// settleBeforeCutCard settles the rounds that end short of the cut card, and returns the other lanes.
func (t *fastTable) settleBeforeCutCard(open []*lane, wager *wager, sums *Sums) (rest laneSet) {
	m, cutCard := t.machine, place(t.cutCard)*lanes
	var sum, squares int64
	for i, l := range open {
		next, net := l.finish(m)
		if next >= cutCard {
			rest.add(i)
			continue
		}
		sum += net
		squares += net * net
		l.start = next
		l.settle(net, wager)
	}
	*sums = sums.plus(Sums{int64(len(open) - rest.size()), sum, squares})
	return rest
}

// settle adds a round to the lane's sums.
func (l *lane) settle(net int64, wager *wager) {
	l.won += wager.units * net
	l.wagered += wager.total
}

// settleByCount is settleFlat for a player who counts. It also finds the level of each lane's next round.
func (t *fastTable) settleByCount(open []*lane) {
	unshuffled, cutCard := t.rack.unshuffled(), place(t.cutCard)*lanes
	m, partial := t.machine, t.visit.Partial()
	for i := len(open) - 1; i >= 0; i-- {
		l := open[i]
		next, net := l.finish(m)
		if next >= unshuffled {
			net = t.playCardByCard(l)
			next = l.next
		}
		level := l.level % levels
		t.tally.Levels[level].add(net)
		l.start = next
		l.level = t.levelBefore(next)
		l.across = t.across[l.level]
		if !partial || t.follow(l, int(level), net) {
			l.settle(net, &t.wagers[level])
		}
		if l.start >= cutCard {
			t.close(i)
		}
	}
}

// playCardByCard plays a lane's round from its start, without the machine.
func (t *fastTable) playCardByCard(l *lane) (net int64) {
	t.shuffle(t.rack.size)
	s := &t.spare.shoe
	t.rack.copyShoe(s, l.start)
	s.levelKeys[s.dealt] = int32(t.keysBetweenRounds[s.dealt]) + int32(t.rack.seen[l.start])
	net = int64(t.spare.cardByCard.play(s, t.wagers[l.level].spots))
	l.next = place(s.dealt)*lanes + l.start%lanes
	if s.refilled {
		l.next = offTheRack
	}
	return net
}
