package script

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const houseRuleTemplate = `# A house rule. Keep the functions that you need: any one is enough.
# Try it with: twentyone play --house-rule FILE
#
# hand:   .cards .total .soft .pair .split .doubled .blackjack .bust .hands .outcome
# dealer: .cards .total .soft .blackjack .bust .up (face-up cards only)
# Each returns None, or a ruling with a reason of up to 40 characters.

# A hand of two cards is about to be played: forbid, stand, win, push or lose.
def dealt(hand, dealer):
    if hand.soft:
        return forbid("double", "No doubling of soft hands")

# It has taken a card: the same rulings.
def drawn(hand, dealer):
    if len(hand.cards) == 6 and not hand.bust:
        return win(1, "Six cards win")

# It stands, and the dealer has yet to play: win, push or lose.
def finished(hand, dealer):
    return None

# It is about to be settled as hand.outcome: win, push or lose.
def settling(hand, dealer):
    if hand.outcome == "blackjack" and hand.cards[0].suit == hand.cards[1].suit:
        return win("2:1", "A suited blackjack pays 2:1")
`

const sideBetTemplate = `# A side bet, named after its file.
# Price it with: twentyone edge --side-bet FILE
# Play it with:  twentyone play --side-bet FILE

# Your first two cards, and the dealer's up card. Each has .rank ("A", "2" to "9",
# "T", "J", "Q", "K"), .suit ("s", "h", "d", "c"), .value (1 to 10) and .red.
# Return win(odds, name), push(name), wait(note), or None to lose.
def pay(cards, up):
    a, b = cards
    if a.rank == b.rank and b.rank == up.rank:
        return win(50, "Three of a kind")
    if a.rank == b.rank:
        return wait("pair")

# After wait(note), the dealer's final hand: .total .count .blackjack .bust .up
def pay_dealer(dealer, note):
    if dealer.bust:
        return win(15, "Pair, dealer busts")
    return win("13:2", "Pair")
`

const (
	sampleRounds = 4000
	sampleLines  = 12
)

// ruleTrial notes the first hand on which each reason is given.
type ruleTrial struct {
	house   *House
	reasons []string
	lines   []string
	err     error
}

// checkHouseRule plays rounds at random under a rule, with and without a hole card.
func checkHouseRule(src Source) (lines []string, err error) {
	trial := &ruleTrial{}
	if trial.house, err = NewHouse([]Source{src}, nil); err != nil {
		return nil, err
	}
	rules, random := blackjack.Classic(), rand.New(rand.NewPCG(21, 21)) //nolint:gosec // the samples are the same each time
	rules.Decks, rules.Surrender = 6, blackjack.SurrenderLate
	shoe, err := deck.NewShoe(rules.Decks, deck.SeedFrom(21))
	for i := 0; i < sampleRounds && err == nil; i++ {
		if i == sampleRounds/2 {
			rules.NoHoleCard, rules.Surrender = true, blackjack.SurrenderNone
		}
		shoe.Discard()
		err = trial.play(rules, shoe, random)
	}
	if err != nil {
		return nil, err
	}
	summary := fmt.Sprintf("In %s it gave %s.", text.Count(sampleRounds, "sample round"), text.Count(len(trial.reasons), "different ruling"))
	if len(trial.reasons) == 0 {
		trial.lines = []string{neverRules}
	}
	return append(trial.lines, summary), nil
}

func (t *ruleTrial) play(rules blackjack.Rules, shoe *deck.Shoe, random *rand.Rand) error {
	round, _, err := blackjack.Hook(t.rule).Deal(rules, shoe, blackjack.Seat{Bet: 10 * money.Euro, Funds: 1000 * money.Euro})
	for err == nil && !round.Over() {
		legal := round.Legal()
		move := legal[random.IntN(len(legal))]
		if hand, _ := round.Turn(); hand.Total < 17 && slices.Contains(legal, blackjack.Hit) && random.IntN(2) == 0 {
			move = blackjack.Hit // so that long hands come up
		}
		_, err = round.Act(move)
	}
	return cmp.Or(t.err, err)
}

func (t *ruleTrial) rule(m blackjack.Moment) (blackjack.Ruling, error) {
	ruling, err := t.house.Rule(m)
	t.err = cmp.Or(t.err, err)
	if reason := m.When.String() + ruling.Why; ruling.Why != "" && !slices.Contains(t.reasons, reason) {
		if t.reasons = append(t.reasons, reason); len(t.lines) < sampleLines {
			t.lines = append(t.lines, fmt.Sprintf("%s, %s: %s (%s)", (&ruledHand{m: m}).about(), m.When, effect(ruling, m.Hand.Bet), ruling.Why))
		}
	}
	return ruling, err
}

func effect(ruling blackjack.Ruling, stake money.Cents) string {
	switch {
	case ruling.Settle:
		return ruling.Net.Signed() + " on " + stake.Short()
	case ruling.Stand:
		return "stands"
	}
	var moves []string
	for _, move := range ruling.Forbid {
		moves = append(moves, move.String())
	}
	return "no " + text.List(moves, "or")
}

// checkSideBet tries every deal of six decks.
func checkSideBet(src Source) (lines []string, err error) {
	rules := blackjack.Classic()
	rules.Decks = 6
	edge, err := SideBetEdge(context.Background(), src, rules)
	if err != nil {
		return nil, err
	}
	for _, p := range edge.Payouts {
		lines = append(lines, fmt.Sprintf("%s: %s, %.4f%% of deals", p.Name, p.Odds, 100*p.Chance))
	}
	whose := "house"
	if edge.EVPercent > 0 {
		whose = "player's"
	}
	lines = append(lines, fmt.Sprintf("With %s, the %s edge is %.4f%%.", text.Count(rules.Decks, "deck"), whose, math.Abs(edge.EVPercent)),
		"For another shoe: twentyone edge --side-bet FILE --decks N")
	if !slices.ContainsFunc(edge.Payouts, func(p Payout) bool { return p.Gain > 0 }) {
		lines = append([]string{neverWins}, lines...)
	}
	return lines, nil
}

const neverWins = `Warning: this bet can never win. Look for a win(...) with no return before it, or a test that is never true: ` +
	`a ten's .rank is "T", an ace's .value is 1, and the up of pay is a card, not a number.`

const neverRules = "Warning: this rule never applied. Unless it is for a very rare hand, look for a ruling with no return before it, " +
	"or a test that is never true: dealt is not called for a blackjack, and hand.outcome is None before settling."
