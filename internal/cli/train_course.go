package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

func newTrainCourseCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "course [STEP]",
		Short: "Learn step by step, from the rules to a test at the table",
		Example: `  twentyone train course --account Ada
  twentyone train course test --account Ada --plain`,
	}
	for _, step := range train.Steps() {
		cmd.ValidArgs = append(cmd.ValidArgs, step.String())
	}
	c := &drillCommand{environment: env, trainFlags: addPupilFlags(cmd)}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.runCourse(args) }
	return cmd
}

func (c *drillCommand) runCourse(args []string) error {
	step, err := drill.ReadStep(args)
	if err != nil {
		return err
	}
	// The course has no flags for rules or counts, so these are the account's table and Hi-Lo.
	unset := new(cobra.Command)
	options, err := traineeOptions(c.data, c.account.value, addRuleFlags(unset, c.data), addCountFlags(unset))
	if err != nil {
		return err
	}
	options.Step = step
	options.Seed = *c.seed.or(new(rand.Uint64()))
	options.CardTime = train.DefaultCardTime
	if err := c.settleLook(&options); err != nil {
		return err
	}
	return c.open(options)
}

// examOptions are those of the final test's table, which deals at the game's pace.
func (c *drillCommand) examOptions(o drill.Options) game.Options {
	options := game.Options{Account: lang.Text("You"), Color: o.Color, Display: o.Display}
	var settings config.Settings
	if o.Store != nil {
		settings, _ = config.LoadSettings(o.Store.Dir()) // A broken file is reported by the game.
		if info, err := o.Store.Find(o.Pupil.String()); err == nil {
			options.Account = text.Safe(info.Name)
		}
	}
	options.Pace = settings.Pace
	if pace, err := addPaceFlag(new(cobra.Command)).orEnv(paceEnv, settings.Pace); err == nil {
		options.Pace = pace
	}
	return options
}
