package script

import "github.com/twentyone-cli/twentyone/blackjack"

// InlineHooks returns a function that starts h's rules afresh, for one goroutine of a
// simulation. [Source.Inline] says what stuck is for.
func (h *House) InlineHooks(stuck chan<- error) func() (blackjack.Hook, error) {
	var rules []Source
	for _, rule := range h.Rules {
		rules = append(rules, rule.Inline(stuck))
	}
	return func() (blackjack.Hook, error) {
		own, err := NewHouse(rules, nil)
		if err != nil {
			return nil, err
		}
		return own.Rule, nil
	}
}
