package table

import (
	"errors"
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// SingleRound is one round with no account, and its actions given in advance.
type SingleRound struct {
	Table        ruleset.Table
	Bet, Balance money.Cents
	Sides        []blackjack.SideBet
	Aces         blackjack.AceMode
	Practice     Practice
	Actions      []blackjack.Action
}

// Single plays the round as far as its actions go. An illegal or a spare action
// is an error. So is a script's failure, which comes with the round that it voided.
func Single(s SingleRound) (report.Round, error) {
	scripts, err := LoadScripts("", s.Table)
	if err == nil {
		err = scripts.Offer(s.Table).Check(s.Bet, s.Sides, s.Balance)
	}
	if err != nil {
		return report.Round{}, err
	}
	round := Round{Opening: history.Opening{Rules: s.Table.Rules, HouseRules: scripts.HouseRules, SideBets: scripts.SideBets}}
	if round.Shoe, err = s.Practice.Shoe(s.Table.Rules); err != nil {
		return report.Round{}, err
	}
	if _, err := round.Deal(scripts.Hook, []blackjack.Seat{{Bet: s.Bet, Funds: s.Balance, Aces: s.Aces, Sides: s.Sides}}); err != nil {
		return report.Round{}, err
	}
	for i, action := range s.Actions {
		if round.Over() {
			return report.Round{}, fault.Input("action %d (%s) is spare: the round is over", i+1, action).
				WithHint("leave it out, and any after it")
		}
		if _, err := round.Act(action); err != nil {
			return report.Round{}, fmt.Errorf("action %d: %w", i+1, err)
		}
	}
	played := report.New(words.Narrator{Rules: s.Table.Rules}, round.Events, round.Legal(), s.Balance+BalanceChange(0, round.Events))
	return played, errors.Join(round.TakeFailures()...)
}
