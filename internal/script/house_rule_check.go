package script

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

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
	effects effects
	// blackjackErr is the first failure of dealt on a blackjack, which does not void a round.
	blackjackErr error
}

// checkHouseRule plays rounds at random under a rule, with and without a hole card.
// The last rounds have refunds and doubles after a hit, so that it meets those hands too.
func checkHouseRule(src Source) (lines []string, err error) {
	trial := &ruleTrial{effects: effects{from: map[effect]blackjack.When{}, seen: map[effect]bool{}}}
	if trial.house, err = NewHouse([]Source{src}, nil); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(21, 21)) //nolint:gosec // the samples are the same each time
	rules := blackjack.Classic()
	rules.Decks = 6
	rules.Surrender = blackjack.SurrenderLate
	shoe, err := deck.NewShoe(rules.Decks, deck.SeedFrom(21))
	for i := 0; i < sampleRounds && err == nil; i++ {
		switch i {
		case sampleRounds / 2:
			rules.NoHoleCard = true
			rules.Surrender = blackjack.SurrenderNone
		case sampleRounds * 3 / 4:
			rules.OriginalBetsOnly = true
			rules.DoubleAnyCards = true
			rules.Surrender = blackjack.SurrenderEarlyTen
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
	lines = slices.Concat(trial.lines, trial.effects.warnings())
	if trial.blackjackErr != nil {
		lines = append(lines, "Warning: dealt fails on a blackjack, so it forbids nothing there: "+trial.blackjackErr.Error())
	}
	return append(lines, summary), nil
}

func (t *ruleTrial) play(rules blackjack.Rules, shoe *deck.Shoe, random *rand.Rand) error {
	round, events, err := blackjack.Hook(t.rule).Deal(rules, shoe, blackjack.Seat{Bet: 10 * money.Euro, Funds: 1000 * money.Euro})
	t.effects.watch(events)
	for err == nil && !round.Over() {
		legal := round.Legal()
		move := legal[random.IntN(len(legal))]
		if hand, _ := round.Turn(); hand.Total < 17 && slices.Contains(legal, blackjack.Hit) && random.IntN(2) == 0 {
			move = blackjack.Hit // This makes long hands come up.
		}
		events, err = round.Act(move)
		t.effects.watch(events)
	}
	return cmp.Or(t.err, err)
}

func (t *ruleTrial) rule(m blackjack.Moment) (blackjack.Ruling, error) {
	ruling, err := applyRules(t.house.rules, m)
	if err != nil && m.Offer != 0 && m.Hand.Blackjack() {
		t.blackjackErr = cmp.Or(t.blackjackErr, err)
		return blackjack.Ruling{}, nil
	}
	if t.err = cmp.Or(t.err, err); t.err != nil {
		return blackjack.Ruling{}, t.err // To ask a slow rule again would double the wait.
	}
	if answer, err := t.house.rules[0].ask(m); err == nil { // The ruling leaves out an answer that can do nothing.
		t.effects.expect(m.When, answer)
	}
	if m.Offer != 0 && !slices.Contains(ruling.Forbid, m.Offer) {
		return blackjack.Ruling{}, err
	}
	if reason := m.When.String() + ruling.Why; ruling.Why != "" && !slices.Contains(t.reasons, reason) {
		t.reasons = append(t.reasons, reason)
		if len(t.lines) < sampleLines {
			t.lines = append(t.lines, fmt.Sprintf("%s, %s: %s (%s)", (&ruledHand{moment: m}).about(), m.When, describeRuling(ruling, m.Hand.Bet), ruling.Why))
		}
	}
	return ruling, err
}

func describeRuling(ruling blackjack.Ruling, stake money.Cents) string {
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

const neverRules = "Warning: this rule never applied. Unless it is for a very rare hand, look for a ruling with no return before it, " +
	"or a test that is never true: dealt cannot settle a blackjack, and hand.outcome is None before settling."
