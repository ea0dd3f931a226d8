package script

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var (
	ruleParams = []string{"hand", "dealer"}
	payMakers  = []string{"win", "push", "lose"}
	playMakers = []string{"forbid", "stand", "win", "push", "lose"}

	// phases is in the order of [blackjack.When].
	phases = [...]entry{
		{"dealt", ruleParams, playMakers},
		{"drawn", ruleParams, playMakers},
		{"finished", ruleParams, payMakers},
		{"settling", ruleParams, payMakers},
	}
)

type houseRule struct {
	program *sandbox.Program
	// defines says which of the phases the script has a function for.
	defines [len(phases)]bool
}

func newHouseRule(src Source) (houseRule, error) {
	program, err := compileFrozen(src, KindHouseRule, phases[:])
	if err != nil {
		return houseRule{}, explainWrongKind(src, KindHouseRule, err)
	}
	rule := houseRule{program: program}
	for i, phase := range phases {
		rule.defines[i] = program.Has(phase.name)
	}
	return rule, nil
}

// ask returns the script's own answer.
func (r houseRule) ask(m blackjack.Moment) (*verdict, error) {
	if !r.defines[m.When-1] {
		return noVerdict, nil
	}
	hand := newRuledHand(m)
	return phases[m.When-1].ask(r.program, hand.about, hand, dealerHand{hand: &hand.moment.Dealer})
}

// applyRules asks each rule in turn. In play, the first to end the hand decides,
// and until then forbids add up. At settling, each sees the result so far.
func applyRules(rules []houseRule, m blackjack.Moment) (ruling blackjack.Ruling, err error) {
	for _, rule := range rules {
		v, err := rule.ask(m)
		if err != nil {
			return blackjack.Ruling{}, err
		}
		switch v.kind {
		case forbids:
			ruling.Forbid = append(ruling.Forbid, v.moves...)
			ruling.Why = text.Truncate(strings.TrimPrefix(ruling.Why+"; "+v.why, "; "), 2*maxReason)
		case mustStand:
			// A hand that has bust or doubled ends anyway, and a later rule may still pay it.
			if m.Hand.Total <= 21 && !m.Hand.Doubled {
				return blackjack.Ruling{Stand: true, Why: v.why}, nil
			}
		case settles:
			ruling = v.settle(m.Hand.Bet)
			if m.When != blackjack.WhenSettling {
				return ruling, nil
			}
			m.Outcome = outcomeOf(ruling.Net, m.Outcome)
			m.Net = ruling.Net
		default:
		}
	}
	return ruling, nil
}

// ruleOnOffer returns the first ruling that forbids an offer. Any other waits until the hand is played.
func ruleOnOffer(rules []houseRule, m blackjack.Moment) (blackjack.Ruling, error) {
	for i := range rules {
		ruling, err := applyRules(rules[i:i+1], m)
		// A blackjack is never played, so a rule need not be ready for one. Check warns of such a failure.
		if err != nil && !m.Hand.Blackjack() {
			return blackjack.Ruling{}, err
		}
		if slices.Contains(ruling.Forbid, m.Offer) {
			return blackjack.Ruling{Forbid: []blackjack.Action{m.Offer}, Why: ruling.Why}, nil
		}
	}
	return blackjack.Ruling{}, nil
}

// outcomeOf is what the engine will call a changed settlement.
func outcomeOf(net blackjack.Cents, was blackjack.Outcome) blackjack.Outcome {
	switch {
	case net == 0:
		return blackjack.OutcomePush
	case net > 0 && was == blackjack.OutcomeBlackjack, net < 0 && (was == blackjack.OutcomeBust || was == blackjack.OutcomeSurrender):
		return was
	case net > 0:
		return blackjack.OutcomeWin
	}
	return blackjack.OutcomeLose
}
