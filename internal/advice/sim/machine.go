package sim

import "encoding/binary"

// A machine plays a lone seat's round with one look-up a card and no branch. It
// always reads the deal and then a window of further cards. A round that ends
// sooner idles, and its last state says how many cards it really took.
//
// It cannot hold a split, insurance, or more cards than the window. Such a round
// escapes: it ends in a state that says to play it card by card. The machine also
// reads past the end of a shoe that is nearly out. What it finds there leads
// anywhere, and the table throws that result away too.
//
// Where a move depends on the count, the machine forks. The two states are
// neighbours, and the second is taken from the first one's threshold up.
type machine struct {
	// deal is indexed by the dealt cards, as the digits of a decimal number.
	deal [dealSlots]opening
	// next is indexed by a state, and then by the card that comes.
	next      [maxStates][valueMask + 1]state
	threshold [maxStates]uint8
	end       [maxStates]ending
}

const (
	// window is how many cards the machine reads after the deal.
	window = 5
	// dealSlots is a power of two above every deal's number.
	dealSlots = 1 << 14
	maxStates = 1 << 13
	stateMask = maxStates - 1
	// forkBit marks the first of a fork's two states.
	forkBit = 1 << 15
	// never is a threshold that no level reaches.
	never = levels
)

// A state is an index into a machine's arrays. State 0 has escaped.
type state = uint16

// An opening is where a deal leads.
type opening struct {
	state state
	// escapesFrom is the lowest level at which the round must be played card by card.
	escapesFrom uint8
}

// An ending is the result of a round that is in some state.
type ending struct {
	net int8
	// cards is how many the whole round took, or 0 if it is not over.
	cards uint8
}

// read returns the shoe's next deal, and the window of cards after it, a byte each.
func (m *machine) read(s *shoe, dealSize int) (opening, uint64) {
	deal := binary.LittleEndian.Uint32(s.cards[s.dealt&shoeMask:]) << ((32 - 8*dealSize) & 31)
	// Two multiplications make the four cards the digits of one decimal number.
	pairs := (deal*10 + deal>>8) & 0x00ff00ff
	slot := pairs * (100<<16 + 1) >> 16
	return m.deal[slot%dealSlots], binary.LittleEndian.Uint64(s.cards[(s.dealt+dealSize)&shoeMask:])
}

// step plays the card in the lowest byte of cards.
func (m *machine) step(s state, cards uint64) state { return m.next[s&stateMask][cards&valueMask] }

// run plays a round from each shoe, and stores its last state. The lanes are
// written out so that their look-ups alternate.
func (m *machine) run(shoes *[lanes]shoe, dealSize int, last *[lanes]state) {
	dealA, cardsA := m.read(&shoes[0], dealSize)
	dealB, cardsB := m.read(&shoes[1], dealSize)
	dealC, cardsC := m.read(&shoes[2], dealSize)
	dealD, cardsD := m.read(&shoes[3], dealSize)
	a, b, c, d := dealA.state, dealB.state, dealC.state, dealD.state
	for range window {
		a, b, c, d = m.step(a, cardsA), m.step(b, cardsB), m.step(c, cardsC), m.step(d, cardsD)
		cardsA, cardsB, cardsC, cardsD = cardsA>>8, cardsB>>8, cardsC>>8, cardsD>>8
	}
	last[0], last[1], last[2], last[3] = a, b, c, d
}

// takeFork returns the state after s if level has reached its threshold, and
// otherwise s. The subtraction then wraps round and sets the top bit.
func (m *machine) takeFork(s state, level uint8) state {
	return s + state((m.threshold[s&stateMask]-1-level)>>7)
}

// runCounting is run, with forks taken after the deal and each of the next two
// cards. A round that meets a later fork is rare, and escapes.
func (m *machine) runCounting(shoes *[lanes]shoe, p *plan, last *[lanes]state) {
	var cards [lanes]uint64
	var levelAfter [lanes][2]uint8
	for i := range shoes {
		s := &shoes[i]
		levelOf := p.levelOf
		var deal opening
		deal, cards[i] = m.read(s, p.dealSize)
		keys := (*[3]int32)(s.levelKeys[(s.dealt+p.dealSize)&shoeMask:])
		// The keys count every card dealt, but the player has not seen the hole card.
		holeTag := p.holeTags[s.cards[(s.dealt+3)&shoeMask]&valueMask]
		shifts := (*[3]int32)(p.holeShifts[(s.dealt+p.dealSize)&shoeMask:])
		level := levelOf[keys[0]+shifts[0]-holeTag]
		levelAfter[i][0] = levelOf[keys[1]+shifts[1]-holeTag]
		levelAfter[i][1] = levelOf[keys[2]+shifts[2]-holeTag]
		last[i] = 0
		if level < deal.escapesFrom {
			last[i] = m.takeFork(deal.state, level)
		}
	}
	for i := range last {
		last[i] = m.takeFork(m.step(last[i], cards[i]), levelAfter[i][0])
	}
	for i := range last {
		last[i] = m.takeFork(m.step(last[i], cards[i]>>8), levelAfter[i][1])
	}
	for i := range last {
		third := m.step(last[i], cards[i]>>16)
		fourth := m.step(third, cards[i]>>24)
		last[i] = m.step(fourth, cards[i]>>32)
		if (third|fourth|last[i])&forkBit != 0 {
			last[i] = 0
		}
	}
}
