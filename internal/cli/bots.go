package cli

import (
	"context"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/script"
)

func parseBots(typed string) ([]string, error) {
	bots := strings.Split(typed, ",")
	if len(bots) >= blackjack.MaxSeats {
		return nil, fault.Input("a table seats at most %d bots, not %d", blackjack.MaxSeats-1, len(bots))
	}
	for i := range bots {
		bots[i] = strings.TrimSpace(bots[i])
		if bots[i] == "" {
			return nil, fault.Input("bot %d has no level", i+1).WithHint("write them as in novice,basic")
		}
	}
	return bots, nil
}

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
