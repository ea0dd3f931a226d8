package cli

import (
	"context"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

type adviseCommand struct {
	console   *console
	hand      *option[notation.Hand]
	seen      *option[[]deck.Card]
	trueCount *option[float64]
	counting  *countFlags
	up        *option[deck.Card]
	rules     *ruleFlags
}

func newAdviseCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise [RULES] [HAND...]",
		Short: "Give a hand's best move, and the value of each",
		Example: `  twentyone advise A7 v 9
  twentyone advise 16 vs 10 --decks 6 --true-count 2
  twentyone advise --hand "10 6" --up K
  twentyone advise --hand 8,8 --up A --table vegas-strip --seen "5 5 K"`,
	}
	c := &adviseCommand{
		console:   env.console,
		hand:      addOption(cmd.Flags(), "hand", "your `CARDS` or total, such as \"10 6\", A7 or \"soft 18\"", notation.ParseHand),
		up:        addOption(cmd.Flags(), "up", "the dealer's up `CARD`", notation.ParseUp),
		trueCount: addOption(cmd.Flags(), "true-count", "advise at true count `N`, with the cards on the table counted", parseTrueCount),
		counting:  addSystemFlag(cmd),
		seen:      addSeenFlag(cmd),
		rules:     addRuleFlags(cmd, env.data),
	}
	c.rules.addHouseRuleFlag(cmd)
	return reporting(cmd, env.console, c.run)
}

func (c *adviseCommand) run(ctx context.Context, args []string) (result, error) {
	spot, err := c.spot(strings.Join(args, " "))
	if err != nil {
		return nil, err
	}
	spot.Count, err = c.count()
	if err != nil {
		return nil, err
	}
	choice, err := c.rules.resolve("")
	if err != nil {
		return nil, err
	}
	advice, err := analysis.Advise(ctx, choice.Table.Rules, spot)
	if err != nil {
		return nil, err
	}
	advice.LeftOut, err = houseRuleNames(choice.Table)
	return fitted{advice, c.console.width()}, err
}

// spot takes the hand and the up card from the flags, and from the words typed beside them.
func (c *adviseCommand) spot(typed string) (spot analysis.Spot, err error) {
	spot = analysis.Spot{Hand: c.hand.value, Up: c.up.value, Seen: c.seen.value}
	_, _, namesUp := notation.CutVersus(typed)
	switch {
	case typed == "" && (!c.hand.given || !c.up.given):
		err = fault.Input("advise needs --hand and --up, or a hand against a card").WithHint("twentyone advise A7 v 9")
	case typed == "":
	case c.hand.given:
		err = fault.Input("%q is left over after --hand", shorten(typed)).WithHint(`put quotes round a hand with spaces, as in --hand "10 6", or write 10 6 v K with no flags`)
	case c.up.given && namesUp:
		err = fault.Input("the dealer's card is given twice").WithHint("leave out --up")
	case c.up.given:
		spot.Hand, err = notation.ParseHand(typed)
	default:
		spot.Hand, spot.Up, err = notation.ParseMatchup(typed)
	}
	return spot, err
}

// count returns the count to advise at, or nil for none.
func (c *adviseCommand) count() (*analysis.Count, error) {
	switch {
	case c.trueCount.given && c.seen.given:
		return nil, fault.Input("--true-count and --seen both say what is left in the shoe").WithHint("give only one of them")
	case c.trueCount.given:
		return &analysis.Count{System: c.counting.chosenSystem(), Value: c.trueCount.value}, nil
	case c.counting.system.given:
		return nil, fault.Input("--count needs a count to advise at").WithHint("add one, as in --true-count 2")
	}
	return nil, nil
}

func parseTrueCount(typed string) (float64, error) {
	const most = 1000
	count, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(typed), "−", "-", 1), 64)
	if err != nil || math.IsNaN(count) || math.Abs(count) > most {
		return 0, fault.Input("expected a number from -%d to %[1]d", most).WithHint("write it as in 3, -1 or +2.5")
	}
	return count, nil
}
