package sim

// These are the steps of a round, as a machine plays them. Each is a short loop over the open
// lanes, since the processor overlaps more turns of a short loop than of a long one.
// A seat is named by the distance of its first card from the round's.

// from returns the rack's cards from a place on. Those of its shoe are [lanes] apart.
func (t *fastTable) from(at place) *[shoeRoom * lanes]uint8 {
	return (*[shoeRoom * lanes]uint8)(t.rack.cards[at&placeMask:])
}

func (t *fastTable) card(at place) uint8 { return t.rack.cards[at&placeMask] }

// deal starts each lane's round. At a table with no hole card, the card in its stead is ignored.
func (t *fastTable) deal(open []*lane) {
	deals, holeCard, none := &t.machine.deals, t.holeCard, noPayoffs
	for _, l := range open {
		up := l.start + l.across - lanes
		hole := up + l.across
		l.deal = deals[t.card(up)&valueMask][t.card(hole)&valueMask]
		l.next = hole + holeCard
		l.payoffs = none
		l.waits = 0
	}
}

// playAlone is playSeats for a lone spot whose player keeps no count. That is the commonest
// question, and takes less work, as every card is then at a known distance from the first.
func (t *fastTable) playAlone(open []*lane) {
	m, moves := t.machine, t.machine.own
	dealt := 3*lanes + t.holeCard
	for _, l := range open {
		cards := t.from(l.start)
		l.deal = m.deals[cards[lanes]&valueMask][cards[3*lanes]&valueMask]
		s := moves.open(l.face, cards[0], cards[2*lanes])
		l.next = l.start + dealt
		cards = t.from(l.next)
		s = moves.step(s, cards[0])
		s = moves.step(s, cards[lanes])
		l.seat = moves.step(s, cards[2*lanes])
	}
	var long laneSet
	none := noPayoffs
	for i, l := range open {
		if end := m.ending(l.seat); end.stage == over {
			l.next += place(end.taken)
			l.payoffs = none + end.payoffs
			l.waits = end.waits
		} else {
			long.add(i)
		}
	}
	for long != 0 {
		l := open[long.takeLast()]
		l.payoffs = none
		l.waits = 0
		t.playLongSeat(l, 0)
	}
}

// offerInsurance notes each hole card's tag, and insures the spots where the count says to.
func (t *fastTable) offerInsurance(open []*lane) {
	holeTags := &t.holeTags
	for _, l := range open {
		hole := l.start + 2*l.across - lanes
		l.holeTag = holeTags[t.card(hole)&valueMask]
		if l.face.up() == 1 && t.insures[t.levelInHand(l, hole+t.holeCard)] {
			t.insure(l)
		}
	}
}

// insure adds insurance on each spot to a lane's round. That pays a blackjack as even money does.
func (t *fastTable) insure(l *lane) {
	l.payoffs += payoffs(t.wagers[l.level].spots) * t.machine.insurance
	// Even money may spare the dealer a second card, and a hand that surrenders is not insured.
	if t.rules.NoHoleCard || t.rules.surrendersEarly(1) {
		l.next = offTheRack
	}
}

// has reports whether a seat is dealt to in the lane's round.
func (l *lane) has(seat place) bool { return seat+lanes < l.across }

// playByChart plays a seat by one chart.
func (t *fastTable) playByChart(open []*lane, seat place, moves *transitions) {
	for _, l := range open {
		first, cards := l.start+seat, t.from(l.next)
		s := moves.open(l.face, t.card(first), t.card(first+l.across))
		s = moves.step(s, cards[0])
		s = moves.step(s, cards[lanes])
		l.seat = moves.step(s, cards[2*lanes])
	}
	t.endSeat(open, seat)
}

// endSeat takes the hand that a seat's window has led to into each round that has the seat.
func (t *fastTable) endSeat(open []*lane, seat place) {
	m := t.machine
	var long laneSet
	for i, l := range open {
		if !l.has(seat) {
			continue
		}
		if end := m.ending(l.seat); end.stage == over {
			l.next += place(end.taken)
			l.add(end)
		} else {
			long.add(i)
		}
	}
	for long != 0 {
		t.playLongSeat(open[long.takeLast()], seat)
	}
}

// findLevels notes the level of the count before each card of a spot's window.
func (t *fastTable) findLevels(open []*lane) {
	levelOf, keysInHand := t.levelOf, &t.keysInHand
	for _, l := range open {
		at, hole := l.next&placeMask, int(l.holeTag)
		seen := (*[seatWindow * lanes]int16)(t.rack.seen[at:])
		keys := (*[seatWindow]int)(keysInHand[at/lanes:])
		l.levelAfter[0] = levelOf[keys[0]+int(seen[0])-hole]
		l.levelAfter[1] = levelOf[keys[1]+int(seen[lanes])-hole]
		l.levelAfter[2] = levelOf[keys[2]+int(seen[2*lanes])-hole]
	}
}

// playByCount plays a spot, each move by the chart for the count at that moment. A fork
// after the window's last card is rare, and is left to playLongSeat.
func (t *fastTable) playByCount(open []*lane, seat place) {
	t.findLevels(open)
	m, moves := t.machine, t.machine.own
	for _, l := range open {
		first := l.start + seat
		s := m.takeFork(moves.open(l.face, t.card(first), t.card(first+l.across)), l.levelAfter[0])
		l.seat = m.takeFork(moves.step(s, t.card(l.next)), l.levelAfter[1])
	}
	for _, l := range open {
		cards := t.from(l.next)
		s := m.takeFork(moves.step(l.seat, cards[lanes]), l.levelAfter[2])
		l.seat = moves.step(s, cards[2*lanes])
	}
	t.endSeat(open, seat)
}

// add takes a finished hand into the lane's round.
func (l *lane) add(end *ending) {
	l.payoffs += end.payoffs
	l.waits |= end.waits
}

// playLongSeat plays a seat that splits, or needs more cards than the window, a card at a time.
func (t *fastTable) playLongSeat(l *lane, seat place) {
	m, up, first := t.machine, l.face.up(), t.card(l.start+seat)&valueMask
	moves := m.own
	if seat < place(t.firstSpot)*lanes {
		moves = m.others
	}
	s := moves.open(l.face, first, t.card(l.start+seat+l.across))
	for hands, finished := 1, 0; finished < hands; {
		switch end := m.ending(s); end.stage {
		case escaped:
			l.next = offTheRack
			return
		case splitting:
			hands++
			l.payoffs += m.refund
			if t.rules.refundWaits(up) {
				l.waits |= waitsOnSecondCard
			}
		case over:
			finished++
			l.add(end)
		case forking:
			s = m.takeFork(s, t.levelInHand(l, l.next))
			continue
		default:
			s = moves.step(s, t.card(l.next))
			l.next += lanes
			continue
		}
		s = m.afterSplit[0][up][first]
		if hands < t.rules.mostHands[first] {
			s = m.afterSplit[1][up][first]
		}
	}
}

// playDealer takes the dealer's hand through its window.
func (t *fastTable) playDealer(open []*lane) {
	draws := t.machine.others
	for _, l := range open {
		cards := t.from(l.next)
		s := draws.step(l.dealer, cards[0])
		s = draws.step(s, cards[lanes])
		s = draws.step(s, cards[2*lanes])
		s = draws.step(s, cards[3*lanes])
		l.dealer = draws.step(s, cards[4*lanes])
	}
}

// finish returns where the next round starts, and what this one wins. The dealer keeps only the
// cards that some hand waits on. Those that are put back can make no difference to the payoffs.
func (l *lane) finish(m *machine) (next place, net int64) {
	end := m.ending(l.dealer)
	return l.next + place(lesser(int64(end.taken), int64(l.waits))), l.payoffs.against(end.result)
}

// lesser is min, in a form that the compiler cannot make a branch of.
func lesser(a, b int64) int64 { return b + (a-b)&((a-b)>>63) }
