package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

type replayCommand struct {
	environment
	account       accountFlag
	theme         themeFlag
	plain, asJSON *bool
}

func newReplayCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [ROUND]",
		Short: "Step through a past round; the last, unless given its number",
		Example: `  twentyone replay --account Ada
  twentyone replay --account Ada 1 --plain`,
	}
	c := &replayCommand{
		environment: env,
		account:     addAccountFlag(cmd, env.data),
		theme:       addThemeFlag(cmd),
		plain:       cmd.Flags().Bool("plain", false, "tell the round in words, all at once"),
		asJSON:      cmd.Flags().Bool("json", false, "write the round as JSON"),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return c.run(cmd.Context(), args) }
	return cmd
}

func (c *replayCommand) run(ctx context.Context, args []string) (err error) {
	number := 0
	if len(args) > 0 {
		if number, err = parseRoundNumber("ROUND", args[0]); err != nil {
			return err
		}
	}
	store, info, err := c.account.find()
	if err != nil {
		return err
	}
	round, err := history.Past{Store: store, ID: info.ID}.Find(number)
	if err != nil {
		return err
	}
	replay, err := coach.NewReplay(ctx, round)
	if err != nil {
		return err
	}
	past := game.NewPastRound(store.Dir(), info.Name, round)
	replay.Changes = past.Changes
	in, out, onScreen := fullScreen(c.console, *c.plain || *c.asJSON)
	if !onScreen {
		return c.console.printResult(replay, *c.asJSON)
	}
	color, err := c.color.enabled()
	if err != nil {
		return err
	}
	display, err := c.theme.display(c.data, c.console.warn)
	if err != nil {
		return err
	}
	return screen.Replay(in, out, game.Options{Color: color, Display: display}, past)
}
