package odds

import "github.com/twentyone-cli/twentyone/blackjack"

// A dealerRule is all that the analyzer knows of how the dealer plays. It has a
// bit for each score on which [blackjack.Rules.DealerDraws].
type dealerRule uint64

func scoreBit(score blackjack.Score) dealerRule {
	if score.Soft {
		return 1 << (32 + score.Total)
	}
	return 1 << score.Total
}

func dealerRuleOf(rules blackjack.Rules) dealerRule {
	var rule dealerRule
	for total := 1; total <= 21; total++ {
		for _, soft := range [...]bool{false, true} {
			if score := (blackjack.Score{Total: total, Soft: soft}); rules.DealerDraws(score) {
				rule |= scoreBit(score)
			}
		}
	}
	return rule
}

func (d dealerRule) draws(h hand) bool { return d&scoreBit(h.score()) != 0 }
