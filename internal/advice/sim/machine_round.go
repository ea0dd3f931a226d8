package sim

// The steps of a round, as a machine plays them. Each takes every open lane through it.
// A seat is named by the distance of its first card from the round's.

// from returns the rack's cards from a place on. Those of its shoe are [lanes] apart.
func (t *fastTable) from(at place) *[shoeRoom * lanes]uint8 {
	return (*[shoeRoom * lanes]uint8)(t.rack.cards[at&placeMask:])
}

func (t *fastTable) card(at place) uint8 { return t.rack.cards[at&placeMask] }

// deal starts each lane's round. At a table with no hole card, the card in its stead is ignored.
func (t *fastTable) deal(open []lane) {
	m, holeCard, none := t.machine, t.holeCard, noPayoffs
	for i := range open {
		l := &open[i]
		across := t.across[l.level]
		up := l.start + across - lanes
		l.deal = m.deals[t.card(up)&valueMask][t.card(up+across)&valueMask]
		l.across = across
		l.next = up + across + holeCard
		l.payoffs = none
		l.waits = 0
	}
}

// offerInsurance notes each hole card's tag, and insures the spots where the count says to.
func (t *fastTable) offerInsurance(open []lane) {
	for i := range open {
		l := &open[i]
		hole := l.start + 2*l.across - lanes
		l.holeTag = t.holeTags[t.card(hole)&valueMask]
		if !t.insuresAgainst[l.face.up()][t.levelInHand(l, hole+t.holeCard)] {
			continue
		}
		l.payoffs += payoffs(t.wagers[l.level].spots) * t.machine.insurance
		// Even money may spare the dealer a second card, and a hand that surrenders is not insured.
		if t.rules.NoHoleCard || t.rules.surrendersEarly(1) {
			l.next = offTheRack
		}
	}
}

// has reports whether a seat is dealt to in the lane's round.
func (l *lane) has(seat place) bool { return seat+lanes < l.across }

// playByChart plays a seat by one chart.
func (t *fastTable) playByChart(open []lane, seat place, moves *transitions) {
	m := t.machine
	for i := range open {
		l := &open[i]
		if !l.has(seat) {
			continue
		}
		cards := t.from(l.next)
		s := moves.open(l.face, t.card(l.start+seat), t.card(l.start+seat+l.across))
		s = moves.step(s, cards[0])
		s = moves.step(s, cards[lanes])
		s = moves.step(s, cards[2*lanes])
		if end := m.ending(s); end.stage == over {
			l.next += place(end.taken)
			l.add(end)
		} else {
			t.playLongSeat(l, seat)
		}
	}
}

// playSpotByCount plays a spot, each move by the chart for the count at that moment.
func (t *fastTable) playSpotByCount(open []lane, seat place) {
	m := t.machine
	for i := range open {
		l := &open[i]
		if !l.has(seat) {
			continue
		}
		at := l.next & placeMask
		cards := t.from(at)
		seen := (*[(seatWindow + 1) * lanes]int16)(t.rack.seen[at:])
		keys := (*[seatWindow + 1]int32)(t.keysInHand[at/lanes:])
		movesAfter := func(n int) *transitions {
			return m.own[t.levelOf[keys[n]+int32(seen[n*lanes])-l.holeTag]]
		}
		s := movesAfter(0).open(l.face, t.card(l.start+seat), t.card(l.start+seat+l.across))
		s = movesAfter(1).step(s, cards[0])
		s = movesAfter(2).step(s, cards[lanes])
		s = movesAfter(3).step(s, cards[2*lanes])
		if end := m.ending(s); end.stage == over {
			l.next += place(end.taken)
			l.add(end)
		} else {
			t.playLongSeat(l, seat)
		}
	}
}

// add takes a finished hand into the lane's round.
func (l *lane) add(end *ending) {
	l.payoffs += end.payoffs
	l.waits |= end.waits
}

// playLongSeat plays a seat that splits, or needs more cards than the window, a card at a time.
func (t *fastTable) playLongSeat(l *lane, seat place) {
	m, up, first := t.machine, l.face.up(), t.card(l.start+seat)&valueMask
	s := t.movesNow(l, seat).open(l.face, first, t.card(l.start+seat+l.across))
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
		default:
			card := t.card(l.next)
			l.next += lanes
			s = t.movesNow(l, seat).step(s, card)
			continue
		}
		s = m.afterSplit[0][up][first]
		if hands < t.rules.mostHands[first] {
			s = m.afterSplit[1][up][first]
		}
	}
}

// movesNow returns the moves that a seat plays by, at the count as it is now.
func (t *fastTable) movesNow(l *lane, seat place) *transitions {
	switch {
	case seat < place(t.firstSpot)*lanes:
		return t.machine.others
	case t.playsByCount:
		return t.machine.own[t.levelInHand(l, l.next)]
	}
	return t.machine.own[0]
}

// playDealer plays the dealer's hand, and finds what the round wins. The dealer keeps only the
// cards that some hand waits on. Those that are put back can make no difference to the payoffs.
func (t *fastTable) playDealer(open []lane) {
	m := t.machine
	draws := m.others
	for i := range open {
		l := &open[i]
		cards := t.from(l.next)
		s := draws.step(l.dealer, cards[0])
		s = draws.step(s, cards[lanes])
		s = draws.step(s, cards[2*lanes])
		s = draws.step(s, cards[3*lanes])
		end := m.ending(s)
		taken := uint32(end.taken)
		for end.stage != dealerOver {
			s = draws.step(s, t.card(l.next+place(taken)))
			end = m.ending(s)
			taken += lanes
		}
		l.next += place(min(taken, uint32(l.waits)))
		l.net = l.payoffs.against(end.result)
	}
}
