package sim

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// A machine plays a hand with one look-up a card and no branch. It always reads a window
// of cards. A hand that ends sooner idles, and its last state says how many it really took.
type machine struct {
	// own holds the player's moves, and others those of the other seats. The dealer's draws are in both.
	own, others *transitions
	// forks gives the state that another stands for at a level. That is itself, unless it is a
	// fork: where the player's move depends on the count. The padding staggers the rows in the cache.
	forks [levels][maxStates + 160]state
	// deals is indexed by the dealer's up card and hole card.
	deals [valueMask + 1][valueMask + 1]deal
	// afterSplit is a split hand that waits for its second card. It is indexed by 1 if it
	// may be split again, by the up card, and by its first card.
	afterSplit [2][valueMask + 1][valueMask + 1]state
	endings    [maxStates]ending
	// insurance is what that bet pays on a spot, and refund what a split adds to its hands' payoffs.
	insurance, refund payoffs
}

// These are how many cards the machine reads for a seat after its first two, and for the dealer.
const seatWindow, dealerWindow = 3, 5

// A state is how a hand stands as it waits for a card. It is a multiple of stateStep, so
// that adding a card to it gives an index. In state 0, the round must be played card by card.
type state uint16

const (
	stateStep = valueMask + 1
	// maxStates is well above what any rules and indices need: under a thousand hands, and a
	// fork for each hand and up card at each kind of turn.
	maxStates = 1 << 16 / stateStep
)

// transitions are the moves of one player. The arrays have room for any index of its type,
// which spares them a bounds check. The memory that no state uses is never touched.
type transitions struct {
	// openings is indexed by a [face] and a seat's two cards.
	openings [1 << 16]state
	next     [1<<16 + 1<<8]state
}

func (t *transitions) open(f face, first, second uint8) state {
	return t.openings[f.with(first, second)]
}

func (t *transitions) step(s state, card uint8) state { return t.next[uint(s)+uint(card)] }

// A face is all that a seat's play needs of the dealer's cards: the up card, and whether
// a peek has found a blackjack.
type face uint16

func faceOf(up int, peeked bool) face {
	if peeked {
		up += 16
	}
	return face(up << 8)
}

func (f face) up() int { return int(f>>8) & valueMask }

func (f face) with(first, second uint8) uint16 { return uint16(f) + uint16(first)<<4 + uint16(second) }

// A deal is what the dealer's first cards lead to.
type deal struct {
	face   face
	dealer state
}

// An ending is the result of a hand that is in some state.
type ending struct {
	payoffs payoffs
	// taken is the distance in a rack of the cards that the hand took from its window.
	taken uint16
	// waits is as much of the dealer's taken as the hand needs to be settled.
	waits uint16
	// result is the dealer's, for [payoffs.against].
	result uint8
	stage  stage
}

// These are the values of an ending's waits, besides 0. Or-ing some gives the greatest.
const waitsOnSecondCard, waitsOnTotal = lanes, math.MaxUint16

func (m *machine) ending(s state) *ending { return &m.endings[uint(s)/stateStep] }

func (m *machine) takeFork(s state, level uint8) state {
	return m.forks[level%levels][uint(s)/stateStep]
}

// payoffs holds what some hands win against each result of the dealer's, in a field of
// one word for each. Adding two words adds their fields.
type payoffs uint64

const (
	payoffBits = 9
	// payoffBias is added to each field, so that a loss borrows nothing from the next.
	payoffBias = 1 << (payoffBits - 1)
	// This does not compile unless a field holds the loss of three spots that are insured,
	// split into four hands, and doubled.
	_ = uint(payoffBias - ruleset.MaxSpots*(4*2*bet+bet/2))
)

// dealerResults are in the order of the fields. Any bust is a 22.
var dealerResults = [...]int{17, 18, 19, 20, 21, 22, dealerBlackjack}

// noPayoffs is what a sum of payoffs starts from.
var noPayoffs = payoffsOf(func(int) int { return payoffBias })

func payoffsOf(win func(dealer int) int) (p payoffs) {
	for i, dealer := range dealerResults {
		p += payoffs(win(dealer)) << (i * payoffBits)
	}
	return p
}

// resultOf returns where the field for a total of the dealer's begins.
func resultOf(dealer int) uint8 {
	return uint8(slices.Index(dealerResults[:], min(dealer, 22)) * payoffBits)
}

// against returns what a sum of payoffs wins against a result of the dealer's.
func (p payoffs) against(result uint8) int64 {
	return int64(p>>(result&63)&(1<<payoffBits-1)) - payoffBias
}
