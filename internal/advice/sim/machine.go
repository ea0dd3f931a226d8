package sim

import "encoding/binary"

// The machine reads past the end of a shoe that is nearly out. What it finds
// there leads anywhere, and the table throws such a round away.

// read returns the shoe's next deal, and the window of cards after it, a byte each.
func (m *machine) read(s *shoe, dealSize int) (opening, uint64) {
	deal := binary.LittleEndian.Uint32(s.cards[s.dealt&roomMask:]) << ((32 - 8*dealSize) & 31)
	// Two multiplications make the four cards the digits of one decimal number.
	pairs := (deal*10 + deal>>8) & 0x00ff00ff
	slot := pairs * (100<<16 + 1) >> 16
	return m.deal[slot%dealSlots], binary.LittleEndian.Uint64(s.cards[(s.dealt+dealSize)&roomMask:])
}

func (m *machine) step(s state, cards uint64) state { return m.next[s&stateMask][cards&15] }

// run plays a round from each shoe, and stores its last state. The lanes are
// written out so that their look-ups alternate.
func (m *machine) run(shoes *[lanes]shoe, dealSize int, ends *[lanes]state) {
	dealA, cardsA := m.read(&shoes[0], dealSize)
	dealB, cardsB := m.read(&shoes[1], dealSize)
	dealC, cardsC := m.read(&shoes[2], dealSize)
	dealD, cardsD := m.read(&shoes[3], dealSize)
	a, b, c, d := dealA.state, dealB.state, dealC.state, dealD.state
	for range window {
		a, b, c, d = m.step(a, cardsA), m.step(b, cardsB), m.step(c, cardsC), m.step(d, cardsD)
		cardsA, cardsB, cardsC, cardsD = cardsA>>8, cardsB>>8, cardsC>>8, cardsD>>8
	}
	ends[0], ends[1], ends[2], ends[3] = a, b, c, d
}

// branch takes the second of a fork's states from its threshold up.
func (m *machine) branch(s state, level uint8) state {
	return s + state((m.threshold[s&stateMask]-1-level)>>7)
}

// runCounting is run, with forks taken after the deal and each of the next two
// cards. A round that meets a later fork is rare, and is played card by card.
func (m *machine) runCounting(shoes *[lanes]shoe, p *plan, ends *[lanes]state) {
	var cards [lanes]uint64
	var seen [lanes][2]uint8 // the levels once those two cards have been seen
	for i := range shoes {
		s, level := &shoes[i], p.level
		var deal opening
		deal, cards[i] = m.read(s, p.dealSize)
		keys := (*[3]int32)(s.keys[(s.dealt+p.dealSize)&roomMask:])
		unseen := p.holeTags[s.cards[(s.dealt+3)&roomMask]&15] // the keys count every card dealt
		now := level[keys[0]-unseen]
		seen[i][0], seen[i][1] = level[keys[1]-unseen], level[keys[2]-unseen]
		if ends[i] = 0; now < deal.escapes {
			ends[i] = m.branch(deal.state, now)
		}
	}
	for i := range ends {
		ends[i] = m.branch(m.step(ends[i], cards[i]), seen[i][0])
	}
	for i := range ends {
		ends[i] = m.branch(m.step(ends[i], cards[i]>>8), seen[i][1])
	}
	for i := range ends {
		third := m.step(ends[i], cards[i]>>16)
		fourth := m.step(third, cards[i]>>24)
		if ends[i] = m.step(fourth, cards[i]>>32); (third|fourth|ends[i])&forkBit != 0 {
			ends[i] = 0
		}
	}
}
