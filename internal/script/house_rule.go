package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// entry is a function that the game calls.
type entry struct {
	name   string
	params []string
	makers []string // of the verdicts that it may return
}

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
	silence = &verdict{}
)

// compileFrozen compiles a script that has some of entries, and no memory, so
// that the same moment always gets the same answer.
func compileFrozen(src Source, kind string, entries []entry) (*program, error) {
	given := starlark.StringDict{}
	for _, maker := range []*starlark.Builtin{forbidMaker, standMaker, winMaker, pushMaker, loseMaker, waitMaker} {
		given[maker.Name()] = maker
	}
	p, err := compile(src, given)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.name)
		if fn := p.function(e.name); fn != nil && fn.NumParams() > len(e.params) {
			return nil, p.errorAt(fn.Position(), nil, e.name+" has too many parameters", "write `"+e.signature()+"`")
		}
	}
	if err := p.checkEntries(names...); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(names, p.has) {
		return nil, p.errorAt(syntax.Position{}, nil, "this is not a "+kind+": it has no function "+text.List(names, "or"),
			"add `"+entries[0].signature()+"`")
	}
	return p, p.freeze()
}

func (e entry) signature() string {
	return fmt.Sprintf("def %s(%s):", e.name, strings.Join(e.params, ", "))
}

// ask calls the function with as many of args as it takes.
func (e entry) ask(p *program, about func() string, args ...starlark.Value) (*verdict, error) {
	fn := p.function(e.name)
	if !fn.HasVarargs() {
		args = args[:fn.NumParams()]
	}
	got, err := p.run(fn, about, args)
	if err != nil || got == starlark.None {
		return silence, err
	}
	if v, ok := got.(*verdict); ok && slices.Contains(e.makers, v.maker) {
		return v, nil
	}
	return nil, p.badReturn(e.name, about, got, "which it may not", "return "+strings.Join(e.makers, "(…), ")+"(…) or None")
}

type houseRule struct {
	*program
	hooks [len(phases)]bool
}

func newHouseRule(src Source) (rule houseRule, err error) {
	rule.program, err = compileFrozen(src, "house rule", phases[:])
	for i, phase := range phases {
		rule.hooks[i] = err == nil && rule.has(phase.name)
	}
	return rule, blameKind(src, KindHouseRule, err)
}

// applyRules asks each rule in turn. In play, the first to end the hand decides,
// and until then forbids add up. At settling, each sees the result so far.
func applyRules(rules []houseRule, m blackjack.Moment) (ruling blackjack.Ruling, err error) {
	for _, rule := range rules {
		if !rule.hooks[m.When-1] {
			continue
		}
		hand := &ruledHand{m: m}
		v, err := phases[m.When-1].ask(rule.program, hand.about, hand, dealerHand{hand: &hand.m.Dealer})
		if err != nil {
			return blackjack.Ruling{}, err
		}
		switch v.kind {
		case forbids:
			ruling.Forbid = append(ruling.Forbid, v.moves...)
			ruling.Why = text.Truncate(strings.TrimPrefix(ruling.Why+"; "+v.why, "; "), 2*maxReason)
		case mustStand:
			if m.Hand.Total <= 21 && !m.Hand.Doubled { // or else it ends anyway, and a later rule may pay it
				return blackjack.Ruling{Stand: true, Why: v.why}, nil
			}
		case settles:
			if ruling = v.settle(m.Hand.Bet); m.When != blackjack.WhenSettling {
				return ruling, nil
			}
			m.Outcome, m.Net = outcomeOf(ruling.Net, m.Outcome), ruling.Net
		default:
		}
	}
	return ruling, nil
}

func (v *verdict) settle(stake blackjack.Cents) blackjack.Ruling {
	return blackjack.Ruling{Settle: true, Net: v.odds.on(stake), Why: v.why}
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
