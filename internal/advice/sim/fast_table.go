package sim

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// lanes is how many shoes a fastTable deals from at once.
const lanes = 4

// A fastTable is one thread's shoes. It deals a round from each at once, so that
// the processor can work on one while another waits for a look-up.
type fastTable struct {
	*plan
	shuffler shuffler
	shoes    [lanes]shoe
	// cardByCard plays the rounds that the machine cannot.
	cardByCard fastRound
	tally      Tally
}

func newFastTable(p *plan) *fastTable {
	t := &fastTable{plan: p}
	t.cardByCard = fastRound{plan: p, shuffler: &t.shuffler}
	return t
}

// playBlock is a blockPlayer.
func (t *fastTable) playBlock(seed deck.Seed, rounds int64) (*Tally, error) {
	t.begin(seed)
	for ; rounds > 0; rounds -= lanes {
		t.playRounds(int(min(rounds, lanes)))
	}
	for i := range t.shoes {
		t.recordShoe(&t.shoes[i])
	}
	for level, wager := range t.wagers {
		sums := t.tally.seated(level)
		t.tally.Squares += float64(wager.units * wager.units * sums.Squares)
		t.tally.Played += min(wager.units, 1) * sums.Rounds
	}
	return &t.tally, nil
}

// begin starts a block with fresh shoes and an empty tally.
func (t *fastTable) begin(seed deck.Seed) {
	words := rand.NewChaCha8(seed)
	t.shuffler.Seed(words.Uint64(), words.Uint64())
	t.tally = Tally{}
	for i := range t.shoes {
		s := &t.shoes[i]
		s.fill(t.rules.Decks)
		for j := range s.levelKeys {
			s.levelKeys[j] = t.rows[0] + t.freshCount
		}
		t.reshuffle(s)
	}
}

func (t *fastTable) recordShoe(s *shoe) {
	t.tally.addShoe(float64(s.won), float64(s.wagered))
	s.won, s.wagered = 0, 0
}

// reshuffle starts a shoe again. It shuffles and counts, ahead of time, every card
// that the machine could read before the cut card.
func (t *fastTable) reshuffle(s *shoe) {
	t.recordShoe(s)
	s.dealt = 0
	s.shuffled = 0
	s.refilled = false
	s.entered, s.left = false, false
	reach := min(t.cutCard-1+t.dealSize+window, s.size)
	t.shuffler.shuffle(s, reach)
	if !t.counts {
		return // Every key leads to the same level.
	}
	running := t.freshCount
	tags := &t.tags
	keys, rows := s.levelKeys[:reach+1], t.rows[:reach+1]
	for i, card := range s.cards[:len(keys)] {
		keys[i] = rows[i] + running
		running += tags[card&valueMask]
	}
}

// playRounds plays a round from each of the first n shoes. It is the hot loop's body.
func (t *fastTable) playRounds(n int) {
	for i := range t.shoes {
		if s := &t.shoes[i]; s.dealt >= t.cutCard || s.refilled || s.left {
			t.reshuffle(s)
		}
	}
	var lastStates [lanes]state
	switch {
	case t.playsByCount && t.playsAlone:
		t.machine.runCounting(&t.shoes, t.plan, &lastStates)
	case t.playsAlone:
		t.machine.run(&t.shoes, t.dealSize, &lastStates)
	}
	for i, last := range lastStates[:n] {
		s := &t.shoes[i]
		level := uint8(-strategy.MinCount)
		if t.counts {
			level = t.levelOf[s.levelKeys[s.dealt&shoeMask]] % levels
		}
		wager := &t.wagers[level]
		end := t.machine.end[last&stateMask]
		net := int64(end.net)
		if next := s.dealt + int(end.cards); end.cards != 0 && next <= s.size && wager.spots == 1 {
			s.dealt = next
		} else {
			net = int64(t.cardByCard.play(s, wager.spots))
		}
		t.tally.Levels[level].add(net)
		if t.visit.Partial() && !t.follow(s, int(level), net) {
			continue
		}
		s.won += wager.units * net
		s.wagered += wager.total
	}
}
