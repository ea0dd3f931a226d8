package table

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Budget is what min, max, half and all are worked out from. The page has a copy
// for one spot, which is tested against this.
type Budget struct {
	Table   ruleset.Table
	Balance money.Cents
}

// Opening is the stakes of a deal, in cents.
type Opening struct {
	// Bets has a stake for each spot, and each of Sides goes on every spot.
	Bets, Sides []money.Cents
	// Said tells the player what each word was taken to mean. It is empty if none was typed.
	Said string
}

// Resolve turns words into amounts that the balance pays together, if it pays the least
// that they could mean. The bets are served before the side bets. Typed amounts stay as
// they are, for the table to judge.
func (b Budget) Resolve(bets, sides []TypedStake) (Opening, error) {
	spots := money.Cents(len(bets))
	onBets := allotment{stakes: bets, limits: b.Table.Limits, balance: b.Balance, spots: len(bets)}
	onSides := allotment{stakes: sides, limits: SideLimits(b.Table), balance: b.Balance / spots, spots: len(bets), side: true}
	var o Opening
	var err error
	o.Bets, err = onBets.share(b.Balance - spots*onSides.least())
	if err != nil {
		return Opening{}, err
	}
	o.Sides, err = onSides.share((b.Balance - OpeningCost(o.Bets, nil)) / spots)
	if err != nil {
		return Opening{}, err
	}
	o.Said = strings.Join(slices.Concat(onBets.sentences(o.Bets), onSides.sentences(o.Sides)), " ")
	return o, nil
}

// allotment is the stakes that have the same limits: the bets, or the side bets of one spot.
type allotment struct {
	stakes  []TypedStake
	limits  blackjack.Limits
	balance money.Cents
	spots   int
	side    bool
}

// least is what the stakes cost with every word at the minimum.
func (a allotment) least() (sum money.Cents) {
	for _, s := range a.stakes {
		sum += a.leastOf(s)
	}
	return sum
}

func (a allotment) leastOf(s TypedStake) money.Cents {
	if amount, ok := s.Amount(); ok {
		return amount
	}
	return a.limits.Min
}

func (a allotment) half(s TypedStake) money.Cents {
	half := a.balance / 2 / money.Cents(max(s.sharedBy, 1))
	return half - half%blackjack.BetStep
}

// share starts every stake at its least, and gives what is left of funds first to
// the halves, and then to those that ask for the most.
func (a allotment) share(funds money.Cents) ([]money.Cents, error) {
	amounts := make([]money.Cents, len(a.stakes))
	var halves, greedy []int
	for i, s := range a.stakes {
		amounts[i] = a.leastOf(s)
		switch {
		case s.word == betHalf && a.half(s) < a.limits.Min:
			return nil, fault.Input("half is %s, which is below the table's minimum of %s", a.written(s, a.half(s)), a.limits.Min.Short()).
				WithHint("stake min instead, or top up")
		case s.word == betHalf:
			halves = append(halves, i)
		case s.word == betMax, s.word == betAll:
			greedy = append(greedy, i)
		}
	}
	spare := max(funds-a.least(), 0)
	for _, group := range [][]int{halves, greedy} {
		each := spare / money.Cents(max(len(group), 1))
		for _, i := range group {
			amounts[i] = a.limits.Most(a.limits.Min + each)
			if a.stakes[i].word == betHalf {
				amounts[i] = min(amounts[i], a.half(a.stakes[i]))
			}
			spare -= amounts[i] - a.limits.Min
		}
	}
	return amounts, nil
}

// sentences says what each word came to, once however often it was typed.
func (a allotment) sentences(amounts []money.Cents) []string {
	var said []string
	for i, s := range a.stakes {
		if s.word == "" {
			continue
		}
		subject := s.word.String()
		if a.side {
			subject = lang.Sprintf("{stake}%s on the side", subject)
		}
		sentence := text.Sentence(a.explain(s, subject, amounts[i]))
		if !slices.Contains(said, sentence) {
			said = append(said, sentence)
		}
	}
	return said
}

// explain says what a word came to, and why.
func (a allotment) explain(s TypedStake, subject string, amount money.Cents) string {
	stake := a.written(s, amount)
	switch {
	case s.word == betMin:
		return lang.Sprintf("%s is %s, the table's minimum", subject, stake)
	case s.word == betHalf && amount == a.half(s):
		return lang.Sprintf("%s is %s, from half of your balance", subject, stake)
	case s.word == betHalf && amount != a.limits.Max:
		return lang.Sprintf("%s is cut to %s, the most that your balance covers", subject, stake)
	case amount < a.limits.Max:
		return lang.Sprintf("%s is %s, the most that your balance covers", subject, stake)
	case s.word == betHalf, s.word == betAll && amount < a.balance/money.Cents(max(s.sharedBy, 1)):
		return lang.Sprintf("%s is cut to %s, the table's maximum", subject, stake)
	}
	return lang.Sprintf("%s is %s, the table's maximum", subject, stake)
}

// written writes a stake's amount, and says so if that goes on each of several spots.
func (a allotment) written(s TypedStake, amount money.Cents) string {
	if s.sharedBy > 1 || (a.side && a.spots > 1) {
		return lang.Sprintf("{stake}%s a spot", amount.Short())
	}
	return amount.Short()
}
