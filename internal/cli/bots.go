package cli

import (
	"context"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// checkBots refuses a bot that cannot start.
func checkBots(bots []string, rules blackjack.Rules) error {
	for _, bot := range bots {
		source, err := script.ReadBot(bot)
		if err == nil {
			_, err = script.NewBot(context.Background(), source, rules, 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
