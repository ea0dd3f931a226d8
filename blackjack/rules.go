package blackjack

import (
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Rules are a table's options. The zero Rules are refused: start from [Classic].
type Rules struct {
	// Decks is from 1 to 8.
	Decks            int
	HitSoft17        bool
	Payout           Payout
	Double           DoubleRule
	DoubleAfterSplit bool
	// MaxHands is how many a seat may split to, from 1 to 4. One forbids splitting.
	MaxHands     int
	ResplitAces  bool
	HitSplitAces bool
	Surrender    SurrenderRule
	// NoHoleCard deals the dealer's second card after the players', with no peek.
	NoHoleCard bool
	// Penetration is the percent of the shoe that is dealt before a shuffle. At 0,
	// every round is shuffled.
	Penetration int
	// DoubleAnyCards lets a hand double after it has hit. Double and
	// DoubleAfterSplit still apply.
	DoubleAnyCards bool
	// OriginalBetsOnly makes a dealer's blackjack take only each seat's first bet,
	// even from hands that have bust. It needs NoHoleCard.
	OriginalBetsOnly bool
}

const (
	maxDecks = 8
	maxHands = 4
)

// Classic returns the rules of the default table: one deck dealt to 75%, the
// dealer peeks and hits soft 17, 3:2, double any two cards and after a split,
// four hands, aces resplit, no surrender.
func Classic() Rules {
	return Rules{Decks: 1, HitSoft17: true, DoubleAfterSplit: true, MaxHands: maxHands, ResplitAces: true, Penetration: 75}
}

// Validate names the first option that is out of range or contradicts another.
func (r Rules) Validate() error {
	switch {
	case r.Decks < 1 || r.Decks > maxDecks:
		return fault.Input("decks must be 1 to %d, not %d", maxDecks, r.Decks)
	case r.MaxHands < 1 || r.MaxHands > maxHands:
		return fault.Input("max-hands must be 1 to %d, not %d", maxHands, r.MaxHands)
	case r.Penetration < 0 || r.Penetration > 100:
		return fault.Input("penetration must be 0 to 100 percent, not %d", r.Penetration)
	case !payoutNames.Has(r.Payout) || !doubleNames.Has(r.Double) || !surrenderNames.Has(r.Surrender):
		return fault.Input("one of payout %s, double %s and surrender %s is unknown", r.Payout, r.Double, r.Surrender)
	case r.Surrender == SurrenderLate && r.NoHoleCard:
		return fault.Input("late surrender needs a hole card: it comes after the dealer's peek").
			WithHint("set surrender to early, early-ten or none, or hole-card to peek")
	case r.OriginalBetsOnly && !r.NoHoleCard:
		return fault.Input("original bets only is for a table with no hole card").WithHint("set NoHoleCard too")
	}
	return nil
}

// ShuffleDue reports whether the cut card is out, so that shoe must be shuffled
// before the next round. Ask between rounds.
func (r Rules) ShuffleDue(shoe *deck.Shoe) bool {
	dealt := shoe.Size() - shoe.Left()
	return shoe.Refilled() || (dealt > 0 && dealt*100 >= shoe.Size()*r.Penetration)
}

// DealerDraws reports whether the dealer takes another card on this score.
func (r Rules) DealerDraws(score Score) bool {
	return score.Total < 17 || (score.Total == 17 && score.Soft && r.HitSoft17)
}

// MayDouble reports whether two cards with this score may be doubled, where split
// says that they came from a split. A split ace also needs HitSplitAces, and more
// than two cards need DoubleAnyCards.
func (r Rules) MayDouble(score Score, split bool) bool {
	if split && !r.DoubleAfterSplit {
		return false
	}
	switch r.Double {
	case Double9to11:
		return !score.Soft && score.Total >= 9 && score.Total <= 11
	case Double10to11:
		return !score.Soft && score.Total >= 10 && score.Total <= 11
	default:
		return true
	}
}

// MostHands returns how many hands a seat may make by splitting cards of this
// [Value]. A pair may be split while its seat has fewer.
func (r Rules) MostHands(value int) int {
	if value == 1 && !r.ResplitAces {
		return min(r.MaxHands, 2)
	}
	return r.MaxHands
}

// MaySurrender reports whether a first decision may be to surrender against an up
// card of this [Value].
func (r Rules) MaySurrender(up int) bool {
	return r.Surrender != SurrenderNone && (r.Surrender != SurrenderEarlyTen || up != 1)
}

// SurrendersBeforePeek reports whether surrender against an up card of this [Value]
// is a question of its own, asked before the dealer peeks and not again.
func (r Rules) SurrendersBeforePeek(up int) bool {
	return r.Surrender != SurrenderLate && r.MaySurrender(up) && !r.NoHoleCard && (up == 1 || up == 10)
}

// Payout is what a blackjack pays.
type Payout uint8

// The payouts.
const (
	Pays3to2 Payout = iota
	Pays6to5
	Pays1to1
	Pays7to5
	Pays2to1
)

var payoutNames = enum.Names[Payout]{"3:2", "6:5", "1:1", "7:5", "2:1"}

// On returns what a blackjack wins on a bet.
func (p Payout) On(bet Cents) Cents {
	switch p {
	case Pays3to2:
		return bet * 3 / 2
	case Pays6to5:
		return bet * 6 / 5
	case Pays7to5:
		return bet * 7 / 5
	case Pays2to1:
		return bet * 2
	default:
		return bet
	}
}

// DoubleRule says which totals may be doubled.
type DoubleRule uint8

// The double rules. The ranges are hard totals.
const (
	DoubleAny DoubleRule = iota
	Double9to11
	Double10to11
)

var doubleNames = enum.Names[DoubleRule]{"any", "9-11", "10-11"}

// SurrenderRule says whether a hand may be given up for half its bet, and when.
type SurrenderRule uint8

// The surrender rules. Late is after the dealer's peek, and early before it.
// Early-ten is early against any card but an ace, and none against an ace.
const (
	SurrenderNone SurrenderRule = iota
	SurrenderLate
	SurrenderEarly
	SurrenderEarlyTen
)

var surrenderNames = enum.Names[SurrenderRule]{"none", "late", "early", "early-ten"}
