package sim

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// table is one thread's shoes. It deals a round from each at once, so that the
// processor can work on one while another waits for a look-up.
type table struct {
	*plan
	dice  dice
	shoes [lanes]shoe
	slow  round
	tally Tally
}

const lanes = 4

func newTable(p *plan) *table {
	t := &table{plan: p}
	t.slow = round{plan: p, dice: &t.dice}
	return t
}

// playBlock plays rounds that depend on nothing but seed.
func (t *table) playBlock(seed deck.Seed, rounds int64) (*Tally, error) {
	t.begin(seed)
	for ; rounds > 0; rounds -= lanes {
		t.playRounds(int(min(rounds, lanes)))
	}
	for i := range t.shoes {
		t.tally.addShoe(float64(t.shoes[i].won), float64(t.shoes[i].bet))
	}
	for level, units := range t.units {
		sums := t.tally.Levels[level]
		t.tally.Squares += float64(units * units * sums.Squares)
		t.tally.Played += min(units, 1) * sums.Rounds
	}
	return &t.tally, nil
}

func (t *table) begin(seed deck.Seed) {
	words := rand.NewChaCha8(seed)
	t.dice.Seed(words.Uint64(), words.Uint64())
	t.tally = Tally{}
	for i := range t.shoes {
		t.shoes[i].fill(t.rules.Decks)
		for j := range t.shoes[i].keys {
			t.shoes[i].keys[j] = t.rows[0] + t.start
		}
		t.reshuffle(&t.shoes[i])
	}
}

// reshuffle settles every card that the machine could read before the cut card.
func (t *table) reshuffle(s *shoe) {
	t.tally.addShoe(float64(s.won), float64(s.bet))
	s.dealt, s.shuffled, s.refilled, s.won, s.bet = 0, 0, false, 0, 0
	reach := min(t.cut-1+t.dealSize+window, s.size)
	t.dice.shuffle(s, reach)
	if !t.counts {
		return // every key leads to the same level
	}
	running, tags := t.start, &t.tags
	keys, rows := s.keys[:reach+1], t.rows[:reach+1]
	for i, card := range s.cards[:len(keys)] {
		keys[i] = rows[i] + running
		running += tags[card&15]
	}
}

// playRounds plays a round from each of the first n shoes. It is the hot loop's body.
func (t *table) playRounds(n int) {
	for i := range t.shoes {
		if s := &t.shoes[i]; s.dealt >= t.cut || s.refilled {
			t.reshuffle(s)
		}
	}
	var ends [lanes]state
	switch {
	case t.indexed && t.seats == 1:
		t.machine.runCounting(&t.shoes, t.plan, &ends)
	case t.seats == 1:
		t.machine.run(&t.shoes, t.dealSize, &ends)
	}
	for i, last := range ends[:n] {
		s, level := &t.shoes[i], uint8(-strategy.MinCount)
		if t.counts {
			level = t.level[s.keys[s.dealt&roomMask]] % levels
		}
		end := t.machine.end[last&stateMask]
		net := int64(end.net)
		if next := s.dealt + int(end.cards); end.cards != 0 && next <= s.size {
			s.dealt = next
		} else {
			net = int64(t.slow.play(s))
		}
		t.tally.Levels[level].add(net)
		s.won, s.bet = s.won+t.units[level]*net, s.bet+t.units[level]
	}
}
