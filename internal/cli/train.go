package cli

import (
	"context"
	"math/rand/v2"
	"os"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

func newTrainCommand(env environment) *cobra.Command {
	cmd := newDrillCommand(env, anyDrill, "Take the course, or drill perfect play and counting", "")
	cmd.Use = "train [RULES]"
	cmd.Example = `  twentyone train
  twentyone train course --account Ada --plain
  twentyone train strategy --only soft --account Ada
  twentyone train count --deal pairs --card-time 700ms
  twentyone train progress --account Ada`
	cmd.AddCommand(
		newTrainCourseCommand(env),
		newDrillCommand(env, train.DrillStrategy, "Play hands by basic strategy", "strategy --only soft --account Ada"),
		newDrillCommand(env, train.DrillCount, "Keep the running count", "count --deal pairs --card-time 700ms"),
		newDrillCommand(env, train.DrillTrueCount, "Judge the decks left, convert the count and size the bet", "true-count --decks 6 --ramp 1:2,2:4,3:8"),
		newDrillCommand(env, train.DrillIndices, "Play hands and take insurance by the count", "indices --decks 6 --indices i18 --test --questions 50"),
		newTrainProgressCommand(env))
	return cmd
}

// anyDrill is `train` without a drill's name. The screen then opens the course, with the drills beside it.
const anyDrill train.Drill = 0

type drillCommand struct {
	environment
	trainFlags
	kind train.Drill
}

func newDrillCommand(env environment, kind train.Drill, short, example string) *cobra.Command {
	cmd := &cobra.Command{Use: kind.String() + " [RULES]", Short: short, Example: "  twentyone train " + example}
	c := &drillCommand{environment: env, trainFlags: addTrainFlags(cmd, env.data, kind), kind: kind}
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *drillCommand) run() error {
	_, _, onScreen := fullScreen(c.console, *c.plain || *c.asJSON)
	kind := c.kind
	if kind == anyDrill && !onScreen {
		kind = train.DrillStrategy
	}
	if err := c.checkFlags(kind); err != nil {
		return err
	}
	options, err := c.options(kind)
	if err != nil {
		return err
	}
	return c.open(options)
}

// open starts the trainer, on the screen if it can.
func (c *drillCommand) open(options drill.Options) error {
	if in, out, onScreen := fullScreen(c.console, *c.plain || options.JSON); onScreen {
		if err := c.verifyPassword(options); err != nil {
			return err
		}
		// The terminal turns a signal into an error of the question that is open.
		return drill.OnScreen(in, out, options, func(window *menu.Window) drill.Proctor {
			return screen.Proctor(context.Background(), window, c.examOptions(options))
		})
	}
	ctx, stop := untilSignal()
	defer stop()
	return drill.OnLines(ctx, c.console.stdin, c.console.stdout, c.console.stderr, options, func(console *lines.Console) drill.Proctor {
		return plain.Proctor(ctx, console, c.console.stderr, c.examOptions(options))
	})
}

func (c *drillCommand) options(kind train.Drill) (drill.Options, error) {
	options, err := traineeOptions(c.data, c.account.value, c.rules, c.count)
	if err != nil {
		return options, err
	}
	options.Drill = kind
	options.Only = c.only.value
	options.Questions = c.questions.value
	options.Seed = *c.seed.or(new(rand.Uint64()))
	options.Test = *c.test
	options.JSON = *c.asJSON
	options.Deal = c.deal.value
	options.CardTime = c.cardTime.or(train.DefaultCardTime)
	options.Ramp = c.ramp.value
	if options.Indices, err = indicesToDrill(context.Background(), c.indices, options.Settings, c.console.note); err != nil {
		return options, err
	}
	err = c.settleLook(&options)
	return options, err
}

func (c *drillCommand) settleLook(options *drill.Options) (err error) {
	if options.Display, err = c.theme.display(c.data, c.console.warn); err != nil {
		return err
	}
	options.Color, err = c.color.enabled()
	return err
}

// verifyPassword asks before the screen takes the terminal. Plain mode asks for itself.
func (c *drillCommand) verifyPassword(options drill.Options) error {
	if options.Pupil == uuid.Nil {
		return nil
	}
	info, err := options.Store.Find(options.Pupil.String())
	if err != nil {
		return err
	}
	return c.passwords.verify(options.Store, info)
}

// traineeOptions settles who trains, for which rules, and with which count.
// With no accountRef, nobody's progress is kept.
func traineeOptions(data dataFolder, accountRef string, rules *ruleFlags, count *countFlags) (drill.Options, error) {
	var options drill.Options
	options.Password = os.Getenv(passwordEnv)
	options.Counter = count.counter()
	rememberedTable := ""
	if accountRef != "" {
		store, info, err := data.findAccount(accountRef)
		if err != nil {
			return options, err
		}
		player, _ := config.LoadPlayer(store.Dir(), info.ID) // A broken file is reported at login.
		options.Store = store
		options.Pupil = info.ID
		rememberedTable = player.Table
	}
	choice, err := rules.resolve(rememberedTable)
	options.Rules = choice.Table.Rules
	options.DecksChosen = choice.Named || rules.overrides["decks"].given
	return options, err
}
