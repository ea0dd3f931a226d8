package local

import (
	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// replayOpenRound returns the round that an account left open, or nil if it
// cannot be played again as it was stored.
func replayOpenRound(a *account.Account, stored secret, dataDir string) *table.Round {
	var past history.Round
	for _, record := range a.OpenRound() {
		if past.Add(record) != nil {
			return nil
		}
	}
	shoe := stored.fair
	if past.Practice != 0 {
		shoe = stored.practice
	}
	if shoe == nil {
		return nil
	}
	round, err := table.Resume(dataDir, &past, shoe, 1)
	if err != nil || round.Over() {
		return nil
	}
	return round
}

// voidOpenRound returns the stake of an account's open round, and forgets its shoes.
func voidOpenRound(a *account.Account, stored secret) error {
	key, staked := a.Last("")
	key.Step++
	step := history.Step{Outcomes: []blackjack.Outcome{blackjack.OutcomeVoid}}
	return a.Post(account.Posting{Key: key, Change: staked, Note: step.Note(), Secret: secret{lastBets: stored.lastBets}.String()})
}
