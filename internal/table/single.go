package table

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/narrate"
	"github.com/twentyone-cli/twentyone/internal/report"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// SingleRound is one round with no account, and its actions given in advance.
type SingleRound struct {
	Table        ruleset.Table
	Bet, Balance money.Cents
	Aces         blackjack.AceMode
	Practice     Practice
	Actions      []blackjack.Action
}

// Single plays the round as far as its actions go. An illegal or a spare action
// is an error.
func Single(s SingleRound) (report.Round, error) {
	if err := s.Table.Limits.Check(s.Bet, s.Balance); err != nil {
		return report.Round{}, err
	}
	cards, err := s.Practice.shoe(s.Table.Rules)
	if err != nil {
		return report.Round{}, err
	}
	round, events, err := blackjack.Deal(s.Table.Rules, cards, blackjack.Seat{Bet: s.Bet, Funds: s.Balance, Aces: s.Aces})
	if err != nil {
		return report.Round{}, err
	}
	for i, action := range s.Actions {
		if round.Over() {
			return report.Round{}, fault.Input("action %d (%s) is spare: the round is over", i+1, action).
				WithHint("leave it out, and any after it")
		}
		more, err := round.Act(action)
		if err != nil {
			return report.Round{}, fmt.Errorf("action %d: %w", i+1, err)
		}
		events = append(events, more...)
	}
	return report.New(narrate.Teller{Rules: s.Table.Rules}, events, round.Legal(), s.Balance+change(events)), nil
}

// change adds up what events did to the balance of a round's only player.
func change(events []blackjack.Event) (sum money.Cents) {
	for _, e := range events {
		sum += e.Change
	}
	return sum
}
