package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// practiceFlags are --seed and --cards, which make a shoe's cards known beforehand.
type practiceFlags struct {
	seed  *option[*uint64]
	cards *option[[]deck.Card]
}

func addPracticeFlags(cmd *cobra.Command) practiceFlags {
	f := practiceFlags{
		seed:  addOption(cmd.Flags(), "seed", "shuffle from the number `N`, the same way every time", parseSeed),
		cards: addOption(cmd.Flags(), "cards", "put these `CARDS` on top of the shoe, such as \"A K 10\" or as,td", notation.ParseCards),
	}
	return f
}

func (f practiceFlags) value() table.Practice {
	return table.Practice{Seed: f.seed.value, Cards: f.cards.value}
}
