package script

import (
	"errors"
	"slices"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

const maxScriptsPerKind = 8

// House is a table's house rules and side bets, compiled. It is safe for
// concurrent use, but answers one call at a time: for speed, give each goroutine
// its own from [NewHouse], which is cheap.
type House struct {
	Rules, SideBets []Source

	mu    sync.Mutex
	rules []houseRule
	bets  []*sideBet
}

// LoadHouse reads scripts by shipped name or path, and compiles them.
func LoadHouse(houseRules, sideBets []string) (*House, error) {
	ruleSources, err := readAll(KindHouseRule, houseRules)
	if err != nil {
		return nil, err
	}
	betSources, err := readAll(KindSideBet, sideBets)
	if err != nil {
		return nil, err
	}
	return NewHouse(ruleSources, betSources)
}

func readAll(kind Kind, refs []string) ([]Source, error) {
	var sources []Source
	for _, ref := range refs {
		src, err := kind.Read(ref)
		if err != nil {
			return nil, err
		}
		sources = append(sources, src)
	}
	return sources, nil
}

// NewHouse compiles scripts. The rules apply in the order given.
func NewHouse(rules, sideBets []Source) (*House, error) {
	if max(len(rules), len(sideBets)) > maxScriptsPerKind {
		return nil, fault.Input("a table has at most %d house rules and %[1]d side bets", maxScriptsPerKind).WithHint("leave some out")
	}
	h := &House{Rules: rules, SideBets: sideBets}
	for _, src := range rules {
		rule, err := newHouseRule(src)
		if err != nil {
			return nil, err
		}
		h.rules = append(h.rules, rule)
	}
	for _, src := range sideBets {
		if h.bet(src.Name) != nil {
			return nil, fault.Input("two side bets are named %s", src.Name).WithHint("rename the file of one")
		}
		bet, err := newSideBet(src)
		if err != nil {
			return nil, err
		}
		h.bets = append(h.bets, bet)
	}
	return h, nil
}

func (h *House) bet(name string) *sideBet {
	if i := slices.IndexFunc(h.bets, func(b *sideBet) bool { return b.name == name }); i >= 0 {
		return h.bets[i]
	}
	return nil
}

// Rule is the table's [blackjack.Hook].
func (h *House) Rule(m blackjack.Moment) (blackjack.Ruling, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if m.Offer != 0 {
		return ruleOnOffer(h.rules, m)
	}
	if m.When < blackjack.WhenSideDealt {
		return applyRules(h.rules, m)
	}
	bet := h.bet(m.Side.Name)
	if bet == nil {
		return blackjack.Ruling{}, errors.New("this table has no side bet " + m.Side.Name) //lang:english Only a fault in the program leads here.
	}
	return bet.rule(m)
}
