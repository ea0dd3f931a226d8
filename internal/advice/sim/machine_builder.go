package sim

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A position is what a state means: how a round stands as it waits for a card.
type position struct {
	stage          stage
	player, dealer hand
	up, hole       int
	stake          int
	// Once the round is over, net is what it won, and idled counts the cards that
	// the machine has read since.
	net, idled int
}

// A stage says what the next card is for.
type stage uint8

const (
	escaped stage = iota
	hitting
	doubling
	// At a table with no hole card, the dealer's second card comes once the player
	// has stood, has a blackjack, or has bust a double that may be refunded.
	secondCardAgainstTotal
	secondCardAgainstBlackjack
	secondCardAgainstBust
	dealerDrawing
	over
)

// A fork is the position low below a threshold level, and high from there up. If the
// threshold is never, only low counts.
type fork struct {
	low, high position
	threshold uint8
}

// A builder makes a machine, by trying every card in every position that it meets.
type builder struct {
	*plan
	*machine
	states map[fork]state
	// positions holds the meaning of each state so far.
	positions []position
}

func newMachine(p *plan) *machine {
	b := builder{plan: p, machine: new(machine), states: map[fork]state{}}
	b.state(fork{low: position{stage: escaped}, threshold: never}) // This is state 0.
	if p.playsAlone {
		b.addDeals()
	}
	// Following a state may add more.
	for s := 0; s < len(b.positions); s++ {
		b.follow(s)
	}
	return b.machine
}

// addDeals fills in the opening of every four cards, or every three with no hole card.
func (b *builder) addDeals() {
	for digits := range 10_000 {
		first, up, second, hole := digits/1000+1, digits/100%10+1, digits/10%10+1, digits%10+1
		slot := first*1000 + up*100 + second*10 + hole
		if b.rules.NoHoleCard {
			hole = 0
			slot = first*100 + up*10 + second
		}
		f, escapesFrom := b.fork(func(chart *strategy.Chart) position { return b.open(chart, first, up, second, hole) })
		if insured := slices.Index(b.insures[:escapesFrom], true); up == 1 && insured >= 0 {
			escapesFrom = uint8(insured)
		}
		b.deal[slot] = opening{b.state(f), escapesFrom}
	}
}

// follow fills in where each card leads from a state, and its result if it has one.
func (b *builder) follow(s int) {
	from := b.positions[s]
	for card := 1; card <= 10; card++ {
		f, escapesFrom := b.fork(func(chart *strategy.Chart) position { return b.advance(chart, from, card) })
		if escapesFrom == never {
			b.next[s][card] = b.state(f)
		}
	}
	if from.stage == over {
		b.end[s] = ending{net: int8(from.net), cards: uint8(b.dealSize + window - from.idled)}
	}
}

// fork finds where play leads with each level's chart. A fork holds two positions,
// so it also returns the level at which a third would be needed, or never.
func (b *builder) fork(play func(*strategy.Chart) position) (f fork, escapesFrom uint8) {
	f = fork{low: play(b.charts[0]), threshold: never}
	last := f.low
	for level := 1; level < levels; level++ {
		if b.charts[level] == b.charts[level-1] {
			continue
		}
		now := play(b.charts[level])
		if now == last {
			continue
		}
		if f.threshold != never {
			return f, uint8(level)
		}
		f.high = now
		f.threshold = uint8(level)
		last = now
	}
	return f, never
}

// state returns a fork's first state, which it adds if it is new.
func (b *builder) state(f fork) state {
	if s, ok := b.states[f]; ok {
		return s
	}
	s := state(len(b.positions))
	if s+2 > maxStates {
		return 0 // To escape is still right, only slower.
	}
	b.positions = append(b.positions, f.low)
	b.threshold[s] = f.threshold
	if f.threshold != never {
		b.positions = append(b.positions, f.high)
		b.threshold[s+1] = never
		s |= forkBit
	}
	b.states[f] = s
	return s
}

func ended(net int) position { return position{stage: over, net: net} }

// open returns the position after a deal and the player's first move.
func (b *builder) open(chart *strategy.Chart, first, up, second, hole int) position {
	at := position{player: handOf(first, second), up: up, hole: hole, stake: bet}
	hasBlackjack := isBlackjack(first, second)
	switch {
	case b.rules.takesEarlySurrender(chart, first, second, up):
		return ended(-bet / 2)
	case hasBlackjack && isBlackjack(up, hole):
		return ended(0)
	case hasBlackjack && b.rules.blackjackWaits(up):
		return position{stage: secondCardAgainstBlackjack, up: up}
	case hasBlackjack:
		return ended(b.rules.blackjackWins)
	case isBlackjack(up, hole):
		return ended(-bet)
	}
	return b.move(at, b.rules.firstMove(chart, first, second, up, 1))
}

func (b *builder) move(at position, action blackjack.Action) position {
	switch action {
	case blackjack.Hit:
		at.stage = hitting
	case blackjack.Double:
		at.stage = doubling
		at.stake = 2 * bet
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
		if at.stake > bet && b.rules.refundWaits(at.up) {
			return position{stage: secondCardAgainstBust, up: at.up, stake: at.stake}
		}
		return ended(-at.stake)
	}
	// From here on, only the total matters, and all below 17 are alike.
	at.player = hand(max(at.player.total(), 16))
	if b.rules.NoHoleCard {
		at.stage = secondCardAgainstTotal
		return at
	}
	return b.dealerHas(at, handOf(at.up, at.hole))
}

// dealerHas returns the position once the dealer holds these cards.
func (b *builder) dealerHas(at position, dealer hand) position {
	if !b.rules.dealerDraws(dealer) {
		return ended(at.stake * b.rules.versus(at.player.total(), dealer.total()))
	}
	return position{stage: dealerDrawing, player: at.player, dealer: dealer, stake: at.stake}
}

// advance returns the position after one more card, and the player's move if they have
// one.
func (b *builder) advance(chart *strategy.Chart, at position, card int) position {
	switch at.stage {
	case hitting, doubling:
		at.player = at.player.with(card)
		if !at.player.soft() {
			at.player &^= aceBit // Hard hands of one total share their states.
		}
		if at.stage == doubling || at.player.total() >= 21 {
			return b.stand(at)
		}
		return b.move(at, choose(chart, at.player, 0, at.up, b.rules.laterMoves(at.player, 1)))
	case secondCardAgainstBlackjack:
		if isBlackjack(at.up, card) {
			return ended(0)
		}
		return ended(b.rules.blackjackWins)
	case secondCardAgainstTotal, secondCardAgainstBust:
		dealerHasBlackjack := isBlackjack(at.up, card)
		switch {
		case dealerHasBlackjack && b.rules.OriginalBetsOnly:
			return ended(-bet)
		case dealerHasBlackjack || at.stage == secondCardAgainstBust:
			return ended(-at.stake)
		}
		return b.dealerHas(at, handOf(at.up, card))
	case dealerDrawing:
		return b.dealerHas(at, at.dealer.with(card))
	case over:
		at.idled = min(at.idled+1, window)
	}
	return at
}
