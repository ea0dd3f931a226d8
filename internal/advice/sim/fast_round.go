package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A fastRound plays any round, card by card. It is a copy of the rules in package
// blackjack, and is tested against them. The player has the last seat.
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

// A seat is one player's part of a fastRound.
type seat struct {
	first, second int
	// blackjack is set while the seat has one that is yet to be settled.
	blackjack bool
	// played is set once the seat has nothing left to decide.
	played  bool
	insured bool
	// net is what has been settled so far. Paid is the winnings among that, which
	// a void round leaves alone.
	net, paid int
	hands     int
	// The first standing of waiting are the hands that wait on the dealer's total.
	standing int
	waiting  [4]struct{ total, stake int }
}

// payAtOnce settles a blackjack before the dealer plays.
func (s *seat) payAtOnce(win int) {
	s.net, s.paid = win, win
	s.blackjack = false
	s.played = true
}

// play plays the shoe's next round, and returns what the player wins on a first bet.
func (r *fastRound) play(s *shoe) int {
	r.begin(s)
	seats := r.allSeats[:r.seats]
	for i := range seats {
		seats[i] = seat{first: r.count(r.draw()), hands: 1}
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
	player := &seats[len(seats)-1]
	if r.void {
		return player.paid
	}
	return r.settle(player, dealer)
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

func (r *fastRound) isPlayer(s *seat) bool { return s == &r.allSeats[r.seats-1] }

func (r *fastRound) level() uint8 { return r.levelOf[r.rows[r.shoe.dealt]+r.running] % levels }

// chart returns the chart that a seat plays by, at the count as it is now.
func (r *fastRound) chart(s *seat) *strategy.Chart {
	if r.isPlayer(s) {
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
	if r.up != 1 || !r.isPlayer(s) || !r.insures[r.level()] {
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
		return 2
	case blackjack.Surrender:
		s.net -= bet / 2
		return 0
	case blackjack.Double:
		h = h.with(r.count(r.draw()))
		stake = 2 * bet
	}
	for move == blackjack.Hit {
		h = h.with(r.count(r.draw()))
		if h.total() >= 21 {
			break
		}
		move = choose(r.chart(s), h, 0, r.up, mayHit|mayStand)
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
		anyStake := r.standing > 0
		for i := range seats {
			anyStake = anyStake || seats[i].blackjack || seats[i].insured
		}
		if !anyStake {
			return 0
		}
		r.hole = r.draw()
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

// settle returns what a seat wins in all, against the dealer's total.
func (r *fastRound) settle(s *seat, dealer int) int {
	net := s.net
	for _, h := range s.waiting[:s.standing] {
		if dealer == dealerBlackjack {
			net -= h.stake
		} else {
			net += h.stake * r.rules.versus(h.total, dealer)
		}
	}
	switch {
	case s.blackjack && dealer != dealerBlackjack:
		net += r.rules.blackjackWins
	case !s.blackjack && !s.played: // The peek ended the round.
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
