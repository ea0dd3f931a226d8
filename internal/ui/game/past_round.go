package game

import (
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// PastRound is a round to replay.
type PastRound struct {
	Player string
	Round  *history.Round
	// Changes says how the round's rules differ from those that its table's name stands for now.
	Changes []string
	// Decision is the one of the player's, from 0, at which a screen begins.
	Decision int
}

// NewPastRound compares a round with the tables of a data folder. A server's tables are not among those.
func NewPastRound(dataDir, player string, round *history.Round) PastRound {
	past := PastRound{Player: player, Round: round}
	if !round.Shared() {
		tables, _ := config.Tables(dataDir)
		past.Changes = config.Changes(tables, round.Table, round.Rules, table.ScriptNames(round.HouseRules))
	}
	return past
}
