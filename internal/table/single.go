package table

import (
	"errors"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// SingleRound is one round with no account, and its actions given in advance.
type SingleRound struct {
	Table ruleset.Table
	// Bet is the stake on the first spot, and MoreBets are those on any others.
	Bet, Balance money.Cents
	MoreBets     []money.Cents
	Sides        []blackjack.SideBet
	Aces         blackjack.AceMode
	Practice     Practice
	Actions      []blackjack.Action
}

// Single plays the round as far as its actions go. An illegal or a spare action
// is an error. So is a script's failure, which comes with the round that it voided.
func Single(s SingleRound) (report.Round, error) {
	scripts, err := LoadScripts("", s.Table)
	if err != nil {
		return report.Round{}, err
	}
	round := Round{Opening: history.Opening{
		Bet: s.Bet, MoreBets: s.MoreBets, Sides: s.Sides, Aces: s.Aces,
		Rules: s.Table.Rules, HouseRules: scripts.HouseRules, SideBets: scripts.SideBets,
	}}
	if err := scripts.Offer(s.Table).Check(round.Opening.Bets(), s.Sides, s.Balance); err != nil {
		return report.Round{}, err
	}
	if round.Shoe, err = s.Practice.Shoe(s.Table.Rules); err != nil {
		return report.Round{}, err
	}
	if _, err := round.Deal(scripts.Hook, round.Opening.Seats(s.Balance)); err != nil {
		return report.Round{}, err
	}
	for i, action := range s.Actions {
		if round.Over() {
			return report.Round{}, fault.Input("action %d (%s) is spare: the round is over", i+1, action).
				WithHint("leave it out, and any after it")
		}
		if _, err := round.Act(action); err != nil {
			return report.Round{}, lang.Errorf("action %d: %w", i+1, err)
		}
	}
	played := report.New(round.Opening.Narrator(), round.Events, round.Legal(), s.Balance+round.OwnChange(round.Events))
	if !round.Over() {
		played.SpotInTurn = round.View().Seat + 1
	}
	return played, errors.Join(round.TakeFailures()...)
}
