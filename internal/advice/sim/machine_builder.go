package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// machine plays a lone seat's round with one look-up a card and no branch. It
// always reads the deal and then a window of further cards; a round that ends
// sooner idles, and its last state says how many cards it really took. For the
// rounds that it cannot hold, it ends in a state that says to play them card by
// card: a split, insurance, or more cards than the window.
//
// Where a move depends on the count, its two states are neighbours, and the
// second is taken from the first one's threshold up.
type machine struct {
	deal      [dealSlots]opening
	next      [maxStates][16]state // by card
	threshold [maxStates]uint8
	end       [maxStates]ending
}

const (
	window    = 5
	dealSlots = 1 << 14 // holds every deal's number
	maxStates = 1 << 13
	stateMask = maxStates - 1
	forkBit   = 1 << 15 // marks the first of a fork's states, above stateMask
	never     = levels  // as a threshold
)

type state = uint16

type opening struct {
	state   state
	escapes uint8 // from this level up, the round is played card by card
}

type ending struct {
	net   int8
	cards uint8 // in all; 0 if the round is not over
}

// position is a state's meaning: what the next card is for.
type position struct {
	stage          stage
	player, dealer hand
	up, hole       int
	stake          int // on the hand, or what was won once it is over
	idled          int
}

type stage uint8

const (
	escaped stage = iota
	hitting
	doubling
	secondCard // with no hole card, for a hand that stands
	naturalWaits
	dealerDrawing
	over
)

// fork is a position that depends on the count.
type fork struct {
	low, high position
	threshold uint8
}

type builder struct {
	*plan
	*machine
	states    map[fork]state
	positions []position
}

func newMachine(p *plan) *machine {
	b := builder{plan: p, machine: new(machine), states: map[fork]state{}}
	b.state(fork{threshold: never}) // state 0 escapes
	for slot := 0; slot < 10_000 && p.seats == 1; slot++ {
		first, up, second, hole := slot/1000+1, slot/100%10+1, slot/10%10+1, slot%10+1
		number := slot + 1111 // the cards as digits, with the hole card last
		if p.rules.NoHoleCard {
			hole, number = 0, first*100+up*10+second
		}
		f, escapes := b.fork(func(chart *strategy.Chart) position { return b.open(chart, first, up, second, hole) })
		for level := int(escapes) - 1; level >= 0 && up == 1; level-- {
			if p.insures[level] {
				escapes = uint8(level)
			}
		}
		b.deal[number] = opening{b.state(f), escapes}
	}
	for s := 0; s < len(b.positions); s++ {
		from := b.positions[s]
		for card := 1; card <= 10; card++ {
			if f, escapes := b.fork(func(chart *strategy.Chart) position { return b.advance(chart, from, card) }); escapes == never {
				b.next[s][card] = b.state(f)
			}
		}
		if from.stage == over {
			b.end[s] = ending{int8(from.stake), uint8(p.dealSize + window - from.idled)}
		}
	}
	return b.machine
}

// fork tries each level's chart. It also returns the level at which a third
// position would be needed.
func (b *builder) fork(play func(*strategy.Chart) position) (f fork, escapes uint8) {
	f = fork{low: play(b.charts[0]), threshold: never}
	last := f.low
	for level := 1; level < levels; level++ {
		if b.charts[level] == b.charts[level-1] {
			continue
		}
		switch now := play(b.charts[level]); {
		case now == last:
		case f.threshold != never:
			return f, uint8(level)
		default:
			f.high, f.threshold, last = now, uint8(level), now
		}
	}
	return f, never
}

func (b *builder) state(f fork) state {
	if s, ok := b.states[f]; ok {
		return s
	}
	s := len(b.positions)
	if s+2 > maxStates {
		return 0 // still right, only slower
	}
	b.states[f], b.threshold[s] = state(s), f.threshold
	if b.positions = append(b.positions, f.low); f.threshold != never {
		b.positions, b.threshold[s+1] = append(b.positions, f.high), never
		b.states[f] |= forkBit
	}
	return b.states[f]
}

func ended(net int) position { return position{stage: over, stake: net} }

func (b *builder) open(chart *strategy.Chart, first, up, second, hole int) position {
	at := position{player: hand(0).with(first).with(second), up: up, hole: hole, stake: bet}
	switch natural := isNatural(first, second); {
	case b.rules.takesEarlySurrender(chart, first, second, up):
		return ended(-bet / 2)
	case natural && isNatural(up, hole):
		return ended(0)
	case natural && b.rules.NoHoleCard && (up == 1 || up == 10):
		return position{stage: naturalWaits, up: up}
	case natural:
		return ended(b.rules.blackjackWins)
	case isNatural(up, hole):
		return ended(-bet)
	}
	return b.move(at, b.rules.firstMove(chart, first, second, up, 1))
}

func (b *builder) move(at position, action blackjack.Action) position {
	switch action {
	case blackjack.Hit:
		at.stage = hitting
	case blackjack.Double:
		at.stage, at.stake = doubling, 2*bet
	case blackjack.Surrender:
		return ended(-bet / 2)
	case blackjack.Stand:
		return b.stand(at)
	default:
		return position{stage: escaped}
	}
	return at
}

func (b *builder) stand(at position) position {
	if at.player.total() > 21 {
		return ended(-at.stake)
	}
	// From here on, only the total matters, and all below 17 are alike.
	at.player = hand(max(at.player.total(), 16))
	if b.rules.NoHoleCard {
		at.stage = secondCard
		return at
	}
	return b.dealerHas(at, hand(0).with(at.up).with(at.hole))
}

func (b *builder) dealerHas(at position, dealer hand) position {
	if !b.rules.dealerDraws(dealer) {
		return ended(at.stake * b.rules.versus(at.player.total(), dealer.total()))
	}
	return position{stage: dealerDrawing, player: at.player, dealer: dealer, stake: at.stake}
}

func (b *builder) advance(chart *strategy.Chart, at position, card int) position {
	switch at.stage {
	case hitting, doubling:
		if at.player = at.player.with(card); !at.player.soft() {
			at.player &^= aceBit
		}
		if at.stage == doubling || at.player.total() >= 21 {
			return b.stand(at)
		}
		return b.move(at, choose(chart, at.player, 0, at.up, mayHit|mayStand))
	case naturalWaits:
		if isNatural(at.up, card) {
			return ended(0)
		}
		return ended(b.rules.blackjackWins)
	case secondCard:
		if isNatural(at.up, card) {
			return ended(-at.stake)
		}
		return b.dealerHas(at, hand(0).with(at.up).with(card))
	case dealerDrawing:
		return b.dealerHas(at, at.dealer.with(card))
	case over:
		at.idled = min(at.idled+1, window)
	}
	return at
}
