package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

type playCommand struct {
	environment
	account   *option[string]
	game      gameFlags
	countMode *option[config.CountMode]
	count     *countFlags
	bots      *option[[]string]
	spots     *option[int]
	practice  practiceFlags
	rules     *ruleFlags
}

func newPlayCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [RULES]",
		Short: "Sit down and play",
		Example: `  twentyone play
  twentyone play --account Ada --table vegas-strip --pace instant
  twentyone play --bots novice,counter --side-bet 21+3
  twentyone play --spots 3
  twentyone play --plain`,
	}
	flags := cmd.Flags()
	c := &playCommand{
		environment: env,
		account:     addOption(flags, "account", "play as this `ACCOUNT`, without being asked", notEmpty),
		game:        addGameFlags(cmd),
		countMode:   addOption(flags, "count-mode", "help with the count in this `MODE`: off, show or ask", parseNamed[config.CountMode]),
		count:       addCountFlags(cmd),
		bots:        addOption(flags, "bots", "seat up to six others, by their `LEVELS`: novice, basic, counter, perfect or a script's file; or none", game.ParseBots),
		spots:       addOption(flags, "spots", "play `N` hands at once, from 1 to 3", table.ParseSpots),
		practice:    addPracticeFlags(cmd),
		rules:       addRuleFlags(cmd, env.data),
	}
	c.rules.addScriptFlags(cmd)
	complete(cmd, "count-mode", oneOf(config.CountOff, config.CountShow, config.CountAsk))
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *playCommand) run() error {
	options, err := c.options()
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	return c.game.play(ctx, c.console, options)
}

func (c *playCommand) options() (game.Options, error) {
	if err := table.CheckSpots(max(c.spots.value, 1), len(c.bots.value)); err != nil {
		return game.Options{}, err
	}
	store, err := c.data.store()
	if err != nil {
		return game.Options{}, err
	}
	options, settings, err := c.game.options(c.environment)
	if err != nil {
		return game.Options{}, err
	}
	options.Store = store
	options.Account = c.account.value
	options.Practice = c.practice.value()
	options.Bots = c.bots.value
	options.Spots = c.spots.value
	options.Counter = c.count.counter()
	options.CountMode = c.countMode.orNil()
	options.Table = c.table
	// The game names its table itself, and its screen would hide what was written before.
	c.rules.note = func(error) {}
	c.rules.warn = func(err error) { options.Warnings = append(options.Warnings, err) }
	if _, _, onScreen := fullScreen(c.console, *c.game.plain); onScreen && c.count.doubt != nil {
		options.Warnings = append(options.Warnings, c.count.doubt)
	}
	err = c.checkTable(store, settings)
	return options, err
}

// table returns the table that the flags make of the one an account remembers.
func (c *playCommand) table(remembered string) (ruleset.Table, error) {
	choice, err := c.rules.resolveChecked(remembered)
	if err != nil {
		return ruleset.Table{}, err
	}
	rules := choice.Table.Rules
	return choice.Table, cmp.Or(c.practice.value().Check(rules), checkBots(c.bots.value, rules))
}

// checkTable refuses, before anything is created, flags that fit neither the
// classic table nor the remembered table of the account that is likely to play.
func (c *playCommand) checkTable(store *account.Store, settings config.Settings) error {
	_, refusal := c.table("")
	if refusal == nil {
		return nil
	}
	info, err := store.Find(c.account.value)
	if err != nil {
		info, _ = store.Find(settings.LastAccount.String()) // With no such account, the table is classic.
	}
	player, _ := config.LoadPlayer(store.Dir(), info.ID) // A broken file is reported at login.
	if _, err := c.table(player.Table); err == nil {
		return nil
	}
	if info.Staked == 0 {
		return refusal
	}
	hint := lang.Sprintf("leave that flag out, and %s's open round goes on as it began", text.Safe(info.Name))
	if first := fault.Hint(refusal); first != "" {
		hint = lang.Sprintf("%s; or %s", first, hint)
	}
	return fault.New("%w", refusal).WithHint("%s", hint)
}
