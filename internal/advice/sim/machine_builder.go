package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A position is what a state means. It leaves at zero whatever no longer matters, so that
// like hands share a state.
type position struct {
	stage stage
	hand  hand
	up    uint8
	// split is set for a hand that came of a split, and mayResplit if a pair would be split again.
	split, mayResplit bool
	// Once the hand is over, idled counts the cards that the machine has read since.
	idled, result uint8
	waits         uint16
	payoffs       payoffs
}

// A stage says what the next card is for.
type stage uint8

const (
	// escaped is a hand that only a fastRound can play.
	escaped stage = iota
	// splitting is a pair that is to be parted. Each half then waits in secondCard.
	splitting
	secondCard
	hitting
	// forking takes no card. It stands for other states, by the count.
	forking
	doubling
	dealerSecondCard
	dealerDrawing
	dealerOver
	over
)

// A builder makes a machine, by trying every card in every position that it meets.
type builder struct {
	*plan
	machine *machine
	states  map[position]state
	// positions holds the meaning of each state so far.
	positions []position
	// forkOf holds each fork, by the states that it stands for.
	forkOf map[[levels]state]state
}

func newMachine(p *plan) *machine {
	m := &machine{own: new(transitions)}
	m.others = m.own
	if p.firstSpot > 0 && (p.playsByCount || *p.others != *p.charts[0]) {
		m.others = new(transitions)
	}
	b := builder{plan: p, machine: m, states: map[position]state{}, forkOf: map[[levels]state]state{}}
	b.state(position{stage: escaped}) // This is state 0.
	for up := 1; up <= 10; up++ {
		b.addUpCard(up)
	}
	// Following a state may add more.
	for i := 0; i < len(b.positions); i++ {
		b.follow(state(i*stateStep), b.positions[i])
	}
	m.insurance = againstBlackjack(bet, -bet/2)
	if p.rules.OriginalBetsOnly {
		m.refund = againstBlackjack(bet, 0)
	}
	return m
}

// againstBlackjack returns payoffs that depend only on whether the dealer has one.
func againstBlackjack(win, otherwise int) payoffs {
	return payoffsOf(func(dealer int) int {
		if dealer == dealerBlackjack {
			return win
		}
		return otherwise
	})
}

// state returns a position's state, which it adds if it is new.
func (b *builder) state(at position) state {
	s, ok := b.states[at]
	if !ok {
		s = b.add(at)
		b.states[at] = s
		if b.playsByCount {
			for level := range levels {
				b.machine.forks[level][s/stateStep] = s
			}
		}
	}
	return s
}

func (b *builder) add(at position) state {
	b.positions = append(b.positions, at)
	return state((len(b.positions) - 1) * stateStep)
}

// fork returns the state that play leads the player to. It is a fork unless that is the
// same with the chart of every level.
func (b *builder) fork(play func(*strategy.Chart) position) state {
	var byLevel [levels]state
	last := play(b.charts[0])
	s, forks := b.state(last), false
	for level, chart := range &b.charts {
		if level > 0 && chart != b.charts[level-1] {
			if now := play(chart); now != last {
				last, s, forks = now, b.state(now), true
			}
		}
		byLevel[level] = s
	}
	if !forks {
		return s
	}
	fork, ok := b.forkOf[byLevel]
	if !ok {
		fork = b.add(position{stage: forking})
		b.forkOf[byLevel] = fork
		for level, s := range byLevel {
			b.machine.forks[level][fork/stateStep] = s
		}
	}
	return fork
}

// lead returns the states that play leads the player and the others to. They are the same
// if the two share their transitions.
func (b *builder) lead(play func(*strategy.Chart) position) (own, others state) {
	own = b.fork(play)
	if b.machine.others == b.machine.own {
		return own, own
	}
	return own, b.state(play(b.others))
}

// addUpCard fills in the states in which hands begin, against an up card.
func (b *builder) addUpCard(up int) {
	for card := 1; card <= 10; card++ {
		b.machine.deals[up][card] = deal{faceOf(up, isBlackjack(up, card)), b.state(b.dealerIsDealt(up, card))}
		if b.rules.NoHoleCard {
			b.machine.deals[up][card] = deal{faceOf(up, false), b.state(position{stage: dealerSecondCard, up: uint8(up)})}
		}
		for i := range b.machine.afterSplit {
			half := position{stage: secondCard, hand: hand(card), up: uint8(up), split: true, mayResplit: i == 1}
			b.machine.afterSplit[i][up][card] = b.state(half)
		}
		for second := 1; second <= 10; second++ {
			b.addOpenings(card, second, up)
		}
	}
}

// addOpenings fills in where a seat's two cards lead. A hand escapes if its early
// surrender depends on the count, as the offer comes at another count than the seat's turn.
func (b *builder) addOpenings(first, second, up int) {
	surrenders := func(chart *strategy.Chart) bool { return b.rules.takesEarlySurrender(chart, first, second, up) }
	for level := 1; level < levels; level++ {
		if surrenders(b.charts[level]) != surrenders(b.charts[0]) {
			return
		}
	}
	m := b.machine
	for _, peeked := range [...]bool{false, true} {
		i := faceOf(up, peeked).with(uint8(first), uint8(second))
		m.own.openings[i], m.others.openings[i] = b.lead(func(chart *strategy.Chart) position {
			return b.open(chart, first, second, up, peeked)
		})
	}
}

// follow fills in where each card leads from a state, and the state's ending.
func (b *builder) follow(s state, from position) {
	m := b.machine
	for card := 1; card <= 10 && from.stage != forking; card++ {
		i := int(s) + card
		m.own.next[i], m.others.next[i] = b.lead(func(chart *strategy.Chart) position { return b.advance(chart, from, card) })
	}
	window := uint8(seatWindow)
	if from.stage == dealerOver {
		window = dealerWindow
	}
	*m.ending(s) = ending{
		payoffs: from.payoffs, taken: uint16(window-from.idled) * lanes, waits: from.waits, result: from.result, stage: from.stage,
	}
	if from.stage == dealerDrawing {
		m.ending(s).taken = uint16(offTheRack) // The window was too short.
	}
}

// settled returns a hand that wins the same whatever the dealer has.
func settled(net int) position { return position{stage: over, payoffs: againstBlackjack(net, net)} }

// open returns the position after a seat's deal and its first move. Peeked is set if the
// dealer has been found to have a blackjack.
func (b *builder) open(chart *strategy.Chart, first, second, up int, peeked bool) position {
	hasBlackjack := isBlackjack(first, second)
	switch {
	case b.rules.takesEarlySurrender(chart, first, second, up):
		return settled(-bet / 2)
	case hasBlackjack && b.rules.blackjackWaits(up):
		return position{stage: over, payoffs: againstBlackjack(0, b.rules.blackjackWins), waits: waitsOnSecondCard}
	case hasBlackjack && peeked:
		return settled(0)
	case hasBlackjack:
		return settled(b.rules.blackjackWins)
	case peeked:
		return settled(-bet)
	}
	return b.move(position{hand: handOf(first, second), up: uint8(up)}, b.rules.firstMove(chart, first, second, up, 1))
}

// move returns the position after an action.
func (b *builder) move(at position, action blackjack.Action) position {
	if !at.hand.soft() {
		at.hand &^= aceBit
	}
	// A split changes later moves only where they may be doubles.
	at.split = at.split && b.rules.DoubleAnyCards
	switch action {
	case blackjack.Hit:
		return position{stage: hitting, hand: at.hand, up: at.up, split: at.split}
	case blackjack.Double:
		if !b.rules.refundWaits(int(at.up)) {
			at.up = 0
		}
		return position{stage: doubling, hand: at.hand, up: at.up}
	case blackjack.Surrender:
		return settled(-bet / 2)
	case blackjack.Split:
		return position{stage: splitting}
	}
	return b.stand(at, bet)
}

// stand returns the position of a hand that takes no more cards.
func (b *builder) stand(at position, stake int) position {
	total := at.hand.total()
	end := position{stage: over}
	switch {
	case total <= 21:
		end.waits = waitsOnTotal
	case stake > bet && b.rules.refundWaits(int(at.up)):
		end.waits = waitsOnSecondCard
	}
	end.payoffs = payoffsOf(func(dealer int) int {
		switch {
		case dealer == dealerBlackjack && b.rules.OriginalBetsOnly:
			return -bet
		case dealer == dealerBlackjack || total > 21:
			return -stake
		}
		return stake * b.rules.versus(total, dealer)
	})
	return end
}

// dealerIsDealt returns the position of the dealer's first two cards.
func (b *builder) dealerIsDealt(up, second int) position {
	if isBlackjack(up, second) {
		return position{stage: dealerOver, result: resultOf(dealerBlackjack)}
	}
	return b.dealerHas(handOf(up, second))
}

// dealerHas returns the position once the dealer holds these cards.
func (b *builder) dealerHas(dealer hand) position {
	if b.rules.dealerDraws(dealer) {
		return position{stage: dealerDrawing, hand: dealer}
	}
	return position{stage: dealerOver, result: resultOf(dealer.total())}
}

// advance returns the position after one more card, and the seat's move if it has one.
func (b *builder) advance(chart *strategy.Chart, at position, card int) position {
	switch at.stage {
	case secondCard:
		return b.completeSplit(chart, at, card)
	case hitting:
		at.hand = at.hand.with(card)
		if at.hand.total() >= 21 {
			return b.stand(at, bet)
		}
		hands := 1
		if at.split {
			hands = 2
		}
		return b.move(at, choose(chart, at.hand, 0, int(at.up), b.rules.laterMoves(at.hand, hands)))
	case doubling:
		at.hand = at.hand.with(card)
		return b.stand(at, 2*bet)
	case dealerSecondCard:
		return b.dealerIsDealt(int(at.up), card)
	case dealerDrawing:
		return b.dealerHas(at.hand.with(card))
	case dealerOver:
		at.idled = min(at.idled+1, dealerWindow)
	case over:
		at.idled = min(at.idled+1, seatWindow)
	}
	return at
}

// completeSplit returns the position after a split hand's second card and its first move.
func (b *builder) completeSplit(chart *strategy.Chart, at position, second int) position {
	first := int(at.hand)
	at.hand = handOf(first, second)
	if at.hand.total() == 21 {
		return b.stand(at, bet)
	}
	hands := 2
	if !at.mayResplit {
		hands = max(hands, b.rules.mostHands[first])
	}
	return b.move(at, b.rules.firstMove(chart, first, second, int(at.up), hands))
}
