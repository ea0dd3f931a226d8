package cli

import (
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// practiceFlags are --seed and --cards:
//
//	practice := addPracticeFlags(cmd)
//	...
//	table.SingleRound{Practice: practice.value()}
type practiceFlags struct {
	seed  *option[*uint64]
	cards *option[[]deck.Card]
}

func addPracticeFlags(cmd *cobra.Command) practiceFlags {
	f := practiceFlags{
		seed:  addOption(cmd.Flags(), "seed", "shuffle from the number `N`, the same way every time", parseSeed),
		cards: addOption(cmd.Flags(), "cards", "put these `CARDS` on top of the shoe, such as \"A K 10\" or as,td", deck.ParseList),
	}
	complete(cmd, "seed", cobra.NoFileCompletions)
	complete(cmd, "cards", cobra.NoFileCompletions)
	return f
}

func (f practiceFlags) value() table.Practice {
	return table.Practice{Seed: f.seed.value, Cards: f.cards.value}
}

func parseSeed(typed string) (*uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return nil, fault.Input("seed must be a whole number from 0 to %d, not %q", uint64(math.MaxUint64), shorten(typed))
	}
	return &seed, nil
}

// addAcesFlag declares --aces. Read it with aces.or(player.Aces).
func addAcesFlag(cmd *cobra.Command) *option[blackjack.AceMode] {
	aces := addOption(cmd.Flags(), "aces", "`WHO` values your aces: auto, or ask to choose 1 or 11 yourself", parseNamed[blackjack.AceMode])
	complete(cmd, "aces", oneOf(blackjack.AcesAuto, blackjack.AcesAsk))
	return aces
}
