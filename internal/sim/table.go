package sim

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/strategy"
)

// table is one thread's shoes. It deals from each in turn, so that the processor
// can work on one round while another waits for a look-up.
type table struct {
	*plan
	dice  dice
	shoes [4]shoe
	slow  round
	tally Tally
}

func newTable(p *plan) *table {
	t := &table{plan: p}
	t.slow = round{plan: p, dice: &t.dice}
	return t
}

// playBlock plays rounds that depend on nothing but seed.
func (t *table) playBlock(seed deck.Seed, rounds int64) (*Tally, error) {
	t.begin(seed)
	for i := range rounds {
		t.playRound(&t.shoes[uint64(i)%uint64(len(t.shoes))])
	}
	for i := range t.shoes {
		t.tally.addShoe(t.shoes[i].won, t.shoes[i].bet)
	}
	return &t.tally, nil
}

func (t *table) begin(seed deck.Seed) {
	words := rand.NewChaCha8(seed)
	t.dice.Seed(words.Uint64(), words.Uint64())
	t.tally = Tally{}
	for i := range t.shoes {
		t.shoes[i].fill(t.rules.Decks)
		t.reshuffle(&t.shoes[i])
	}
}

// reshuffle settles every card that the machine could read before the cut card.
func (t *table) reshuffle(s *shoe) {
	t.tally.addShoe(s.won, s.bet)
	s.dealt, s.shuffled, s.refilled, s.won, s.bet = 0, 0, false, 0, 0
	reach := min(t.cut-1+t.dealSize()+window, s.size)
	t.dice.shuffle(s, reach)
	if !t.counts {
		return // every key stays 0, and every row leads to the same level
	}
	running := t.start
	for i := range reach + 1 {
		s.keys[i&roomMask] = t.rows[i&roomMask] + running
		running += t.tags[s.cards[i&roomMask]&15]
	}
}

// playRound is the hot loop's body.
func (t *table) playRound(s *shoe) (net int64) {
	if s.dealt >= t.cut || s.refilled {
		t.reshuffle(s)
	}
	level := uint8(-strategy.MinCount)
	if t.counts {
		level = t.level[s.keys[s.dealt&roomMask]]
	}
	var end ending
	if m := t.machine; m != nil && s.dealt+t.dealSize()+window <= s.size {
		if t.indexed {
			end = m.runCounting(s, t.plan)
		} else {
			end = m.run(s, t.rules.NoHoleCard)
		}
	}
	if end.cards != 0 {
		net, s.dealt = int64(end.net), s.dealt+int(end.cards)
	} else {
		net = int64(t.slow.play(s))
	}
	t.tally.Levels[level%levels].add(net)
	units := t.units[level%levels]
	s.won, s.bet = s.won+units*net, s.bet+units
	return net
}

// view returns the cards of the deal, and the window after them.
func (s *shoe) view(noHoleCard bool) (slot int, hole uint8, next int) {
	c := (*[4]uint8)(s.cards[s.dealt:])
	if noHoleCard {
		return dealSlot(c[0], c[1], c[2], 1), 0, s.dealt + 3
	}
	return dealSlot(c[0], c[1], c[2], c[3]), c[3], s.dealt + 4
}

func (m *machine) step(s state, card uint8) state { return m.next[s&stateMask][card&15] }

func (m *machine) run(s *shoe, noHoleCard bool) ending {
	slot, _, next := s.view(noHoleCard)
	c := (*[window]uint8)(s.cards[next:])
	return m.end[m.step(m.step(m.step(m.step(m.step(m.deal[slot].state, c[0]), c[1]), c[2]), c[3]), c[4])&stateMask]
}

// branch takes the second of a fork's states from its threshold up.
func (m *machine) branch(s state, level uint8) state {
	return s + state((m.threshold[s&stateMask]-1-level)>>7)
}

func (m *machine) runCounting(s *shoe, p *plan) ending {
	slot, hole, next := s.view(p.rules.NoHoleCard)
	c, keys, level := (*[window]uint8)(s.cards[next:]), (*[window + 1]int32)(s.keys[next:]), p.level
	unseen := p.tags[hole&15] // the keys count every card dealt
	deal, now := m.deal[slot], level[keys[0]-unseen]
	if now >= deal.escapes {
		return ending{}
	}
	at := m.branch(deal.state, now)
	at = m.branch(m.step(at, c[0]), level[keys[1]-unseen])
	at = m.branch(m.step(at, c[1]), level[keys[2]-unseen])
	at = m.branch(m.step(at, c[2]), level[keys[3]-unseen])
	at = m.branch(m.step(at, c[3]), level[keys[4]-unseen])
	at = m.branch(m.step(at, c[4]), level[keys[5]-unseen])
	return m.end[at&stateMask]
}
