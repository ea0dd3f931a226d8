package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A fastRound plays any round, card by card. It is a copy of the rules in package
// blackjack, and is tested against them. The player has the last seats.
type fastRound struct {
	*plan
	shuffler *shuffler
	shoe     *shoe

	// discards is how many cards earlier rounds took from the shoe.
	discards int
	// running is the running count, and discardsCount what the discards add to it.
	running, discardsCount int32
	// void is set once the cards have run out, with no discards to shuffle.
	void bool
	// up and hole are the dealer's cards. The second is 0 until it is dealt.
	up, hole int
	// standing counts the hands of every seat that wait on the dealer's total.
	standing int
	allSeats [blackjack.MaxSeats]seat
}

// A seat is the part of a fastRound that is played on one first bet.
type seat struct {
	first, second int
	// isSpot is set if the seat is one of the player's.
	isSpot bool
	// blackjack is set while the seat has one that is yet to be settled.
	blackjack bool
	// played is set once the seat has nothing left to decide.
	played  bool
	insured bool
	// net is what has been settled so far. Paid is the winnings among that, which
	// a void round leaves alone.
	net, paid int
	hands     int
	// raised is what has been staked on doubles and splits.
	raised int
	// The first standing of waiting are the hands that wait on the dealer's total.
	standing int
	waiting  [4]struct{ total, stake int }
}

// payAtOnce settles a blackjack before the dealer draws.
func (s *seat) payAtOnce(win int) {
	s.net, s.paid = win, win
	s.blackjack = false
	s.played = true
}

// play plays the shoe's next round, and returns what the player wins with a first bet
// on each of so many spots.
func (r *fastRound) play(s *shoe, spots int) (net int) {
	r.begin(s)
	seats := r.allSeats[:r.firstSpot+spots]
	for i := range seats {
		seats[i] = seat{first: r.count(r.draw()), isSpot: i >= r.firstSpot, hands: 1}
	}
	r.up = r.count(r.draw())
	for i := range seats {
		seats[i].second = r.count(r.draw())
	}
	if !r.rules.NoHoleCard {
		r.hole = r.draw()
	}
	for i := range seats {
		r.answerOffers(&seats[i])
	}
	if !isBlackjack(r.up, r.hole) {
		for i := range seats {
			r.playSeat(&seats[i])
		}
	}
	dealer := r.playDealer(seats)
	for i := r.firstSpot; i < len(seats); i++ {
		net += r.settle(&seats[i], dealer)
	}
	return net
}

func (r *fastRound) begin(s *shoe) {
	r.shoe = s
	r.discards = s.dealt
	r.running = s.levelKeys[s.dealt] - r.rows[s.dealt]
	r.discardsCount = r.running - r.freshCount
	r.void = false
	r.hole = 0
	r.standing = 0
}

func (r *fastRound) draw() int {
	s := r.shoe
	if s.dealt == s.shuffled && !r.shuffleOneMore() {
		return 10 // Any card will do to bring a void round to its end.
	}
	s.dealt++
	return int(s.cards[(s.dealt-1)&shoeMask])
}

// shuffleOneMore readies the next card, from the discards if the shoe is empty.
// If there are none, it voids the round and returns false.
func (r *fastRound) shuffleOneMore() bool {
	s := r.shoe
	if s.dealt == s.size {
		if r.discards == 0 {
			r.void = true
			return false
		}
		s.refill(r.discards)
		r.discards = 0
		r.running -= r.discardsCount
	}
	r.shuffler.shuffle(s, s.dealt+1)
	return true
}

// count adds a face-up card to the running count, and returns the card.
func (r *fastRound) count(card int) int {
	if !r.void {
		r.running += r.tags[card&valueMask]
	}
	return card
}

// level is that of the count at a player's turn, when a hole card is dealt but not seen.
func (r *fastRound) level() uint8 {
	dealt := r.shoe.dealt
	return r.levelOf[r.rows[dealt]+r.holeShifts[dealt]+r.running] % levels
}

// chart returns the chart that a seat plays by, at the count as it is now.
func (r *fastRound) chart(s *seat) *strategy.Chart {
	if s.isSpot {
		return r.charts[r.level()]
	}
	return r.others
}

// answerOffers settles early surrender, insurance and even money.
func (r *fastRound) answerOffers(s *seat) {
	s.blackjack = isBlackjack(s.first, s.second)
	if r.rules.surrendersEarly(r.up) && r.rules.takesEarlySurrender(r.chart(s), s.first, s.second, r.up) {
		s.net = -bet / 2
		s.played = true
		return
	}
	if r.up != 1 || !s.isSpot || !r.insures[r.level()] {
		return
	}
	if s.blackjack && r.rules.Payout == blackjack.Pays3to2 {
		s.payAtOnce(bet)
	} else {
		s.insured = true
	}
}

func (r *fastRound) playSeat(s *seat) {
	switch {
	case s.blackjack && !r.rules.blackjackWaits(r.up):
		s.payAtOnce(r.rules.blackjackWins)
	case !s.blackjack && !s.played:
		s.played = true
		for split := r.playHand(s, s.second); split > 0; split-- {
			split += r.playHand(s, r.count(r.draw()))
		}
	}
}

// playHand plays the seat's first card with a second. It returns how many hands
// that leaves waiting for a card: two if it splits them, and otherwise none.
func (r *fastRound) playHand(s *seat, second int) int {
	h := handOf(s.first, second)
	stake := bet
	move := blackjack.Stand
	if h.total() < 21 {
		move = r.rules.firstMove(r.chart(s), s.first, second, r.up, s.hands)
	}
	switch move {
	case blackjack.Split:
		s.hands++
		s.raised += bet
		return 2
	case blackjack.Surrender:
		s.net -= bet / 2
		return 0
	}
	for move == blackjack.Hit {
		h = h.with(r.count(r.draw()))
		if h.total() >= 21 {
			break
		}
		move = choose(r.chart(s), h, 0, r.up, r.rules.laterMoves(h, s.hands))
	}
	if move == blackjack.Double {
		h = h.with(r.count(r.draw()))
		stake += bet
		s.raised += bet
	}
	if h.total() > 21 {
		s.net -= stake
		return 0
	}
	waiting := &s.waiting[s.standing&3]
	waiting.total = h.total()
	waiting.stake = stake
	s.standing++
	r.standing++
	return 0
}

// dealerBlackjack stands for the dealer's total when it is a blackjack.
const dealerBlackjack = -1

// playDealer returns the dealer's total. The dealer takes no card that no stake waits on.
func (r *fastRound) playDealer(seats []seat) (total int) {
	if r.rules.NoHoleCard {
		if !r.waitsOnSecondCard(seats) {
			return 0
		}
		r.dealSecondCard(seats)
	}
	if isBlackjack(r.up, r.hole) {
		return dealerBlackjack
	}
	h := handOf(r.up, r.hole)
	for r.standing > 0 && r.rules.dealerDraws(h) {
		h = h.with(r.draw())
	}
	return h.total()
}

// waitsOnSecondCard reports whether any stake is unsettled, at a table with no hole card.
func (r *fastRound) waitsOnSecondCard(seats []seat) bool {
	waits := r.standing > 0
	for i := 0; i < len(seats) && !waits; i++ {
		s := &seats[i]
		waits = s.blackjack || s.insured || (s.raised > 0 && r.rules.refundWaits(r.up))
	}
	return waits
}

// dealSecondCard deals the dealer's second card, and pays the blackjacks that it leaves unmatched.
func (r *fastRound) dealSecondCard(seats []seat) {
	r.hole = r.draw()
	if r.void || isBlackjack(r.up, r.hole) {
		return
	}
	for i := range seats {
		if seats[i].blackjack {
			seats[i].payAtOnce(r.rules.blackjackWins)
		}
	}
}

// settle returns what a seat wins in all, against the dealer's total.
func (r *fastRound) settle(s *seat, dealer int) int {
	if r.void {
		return s.paid
	}
	net := s.net
	if dealer == dealerBlackjack && r.rules.OriginalBetsOnly {
		net += s.raised
	}
	for _, h := range s.waiting[:s.standing] {
		if dealer == dealerBlackjack {
			net -= h.stake
		} else {
			net += h.stake * r.rules.versus(h.total, dealer)
		}
	}
	if !s.blackjack && !s.played { // The peek ended the round.
		net -= bet
	}
	switch {
	case s.insured && dealer == dealerBlackjack:
		net += bet
	case s.insured:
		net -= bet / 2
	}
	return net
}
