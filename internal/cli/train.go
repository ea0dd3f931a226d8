package cli

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"time"

	"github.com/google/uuid"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
)

type trainFlags struct {
	set                 *pflag.FlagSet
	account             *option[string]
	plain, asJSON, test *bool
	questions           *option[int]
	seed                *option[*uint64]
	only                *option[train.Only]
	deal                *option[train.Deal]
	cardTime            *option[time.Duration]
	ramp                *option[strategy.Ramp]
	count               *countFlags
	rules               *ruleFlags
}

func (a *app) trainCommand() *cobra.Command {
	cmd := a.drillCommand(0, "Drill perfect play and counting", "")
	cmd.Use = "train [RULES]"
	cmd.Example = `  twentyone train
  twentyone train strategy --only soft --account Ada
  twentyone train count --deal pairs --card-time 700ms
  twentyone train progress --account Ada`
	cmd.AddCommand(
		a.drillCommand(train.DrillStrategy, "Play hands by basic strategy", "strategy --only soft --account Ada"),
		a.drillCommand(train.DrillCount, "Keep the running count", "count --deal pairs --card-time 700ms"),
		a.drillCommand(train.DrillTrueCount, "Judge the decks left, convert the count and size the bet", "true-count --decks 6 --ramp 1:2,2:4,3:8"),
		a.drillCommand(train.DrillIndices, "Play hands and take insurance by the count", "indices --decks 6 --test --questions 50"),
		a.progressCommand())
	return cmd
}

func (a *app) drillCommand(kind train.Drill, short, example string) *cobra.Command {
	const maxQuestions = 1_000_000
	cmd := &cobra.Command{Use: kind.String() + " [RULES]", Short: short, Example: "  twentyone train " + example}
	flags := cmd.Flags()
	f := trainFlags{
		set:       flags,
		account:   addOption(flags, "account", "keep progress with this `ACCOUNT`, and use its table", notEmpty),
		plain:     flags.Bool("plain", false, "ask a line at a time, for screen readers and scripts"),
		asJSON:    flags.Bool("json", false, "as --plain, with hands and the score as lines of JSON"),
		questions: addOption(flags, "questions", "stop after `N` questions (default when you leave)", wholeBetween(1, maxQuestions)),
		test:      flags.Bool("test", false, "say nothing of the answers until the end"),
		seed:      addOption(flags, "seed", "draw the questions from seed `N` (default random)", parseSeed),
		only:      addOption(flags, "only", "ask about these `HANDS`: all (the default), hard, soft or pairs", parseNamed[train.Only]),
		deal:      addOption(flags, "deal", "deal the count drill this `WAY`: single (the default), pairs, table or countdown", parseNamed[train.Deal]),
		cardTime:  addOption(flags, "card-time", "give each card of the count drill this `TIME` (default 1s)", parseCardTime),
		ramp:      addOption(flags, "ramp", "bet in the true-count drill by these `STEPS` of count:units, such as 1:2,2:4", strategy.ParseRamp),
		count:     addCountFlags(cmd),
		rules:     a.addRuleFlags(cmd),
	}
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = flag.Hidden || foreignTo(kind, flag) })
	complete(cmd, "only", oneOf(train.All, train.Hard, train.Soft, train.Pairs))
	complete(cmd, "deal", oneOf(train.DealSingle, train.DealPairs, train.DealTable, train.DealCountdown))
	cmd.RunE = func(*cobra.Command, []string) error { return a.train(kind, f) }
	return cmd
}

func (a *app) train(kind train.Drill, f trainFlags) error {
	in, out := terminal(a.stdin), terminal(a.stdout)
	onScreen := in != nil && out != nil && !*f.plain && !*f.asJSON && os.Getenv("TERM") != "dumb"
	if !onScreen {
		kind = cmp.Or(kind, train.DrillStrategy)
	}
	if err := refuseForeignFlags(kind, f); err != nil {
		return err
	}
	o, err := a.pupil(f.account.value, f.rules, f.count)
	if err != nil {
		return err
	}
	o.Drill, o.Only, o.Questions, o.Seed = kind, f.only.value, f.questions.value, *f.seed.or(new(rand.Uint64()))
	o.Test, o.JSON = *f.test, *f.asJSON
	o.Deal, o.CardTime, o.Ramp = f.deal.value, f.cardTime.or(train.DefaultCardTime), f.ramp.value
	if o.Color, err = a.savedColor(); err != nil {
		return err
	}
	if onScreen {
		return a.trainOnScreen(in, out, o)
	}
	ctx, stop := untilSignal()
	defer stop()
	return drill.OnLines(ctx, a.stdin, a.stdout, a.stderr, o)
}

func (a *app) trainOnScreen(in, out *os.File, o drill.Options) error {
	if o.Pupil != uuid.Nil {
		info, err := o.Store.Find(o.Pupil.String())
		if err == nil {
			err = a.admit(o.Store, info)
		}
		if err != nil {
			return err
		}
	}
	return drill.OnScreen(in, out, o)
}

// pupil settles who trains, for which rules, and with which count.
func (a *app) pupil(ref string, rules *ruleFlags, count *countFlags) (o drill.Options, err error) {
	o.Password = os.Getenv(passwordEnv)
	o.Counter, _ = count.counter()
	remembered := ""
	if ref != "" {
		if o.Store, err = a.store(); err != nil {
			return o, err
		}
		info, err := o.Store.Find(ref)
		if err != nil {
			return o, err
		}
		player, _ := config.LoadPlayer(o.Store.Dir(), info.ID) // a broken file is reported at login
		o.Pupil, remembered = info.ID, player.Table
	}
	choice, err := rules.resolve(remembered)
	o.Rules, o.DecksChosen = choice.Table.Rules, choice.Named || rules.overrides["decks"].given
	return o, err
}

func (a *app) progressCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "progress [RULES]", Short: "Show how well an account knows the chart and the count"}
	cmd.Example = "  twentyone train progress --account Ada"
	whose := a.addWhose(cmd)
	asJSON := cmd.Flags().Bool("json", false, "write the result as JSON")
	count, rules := addCountFlags(cmd), a.addRuleFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		_, info, err := whose()
		if err != nil {
			return err
		}
		o, err := a.pupil(info.ID.String(), rules, count)
		if err != nil {
			return err
		}
		progress, err := train.Load(o.Store.Dir(), o.Pupil)
		if err != nil {
			return err
		}
		if warning := progress.Warning(); warning != "" {
			a.warn(errors.New(warning))
		}
		report, err := train.NewReport(cmd.Context(), o.Rules, o.Counter, progress)
		if err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(progressReport{report, a.width()})
		}
		return a.printColored(progressReport{report, a.width()}.Text())
	}
	return cmd
}

type progressReport struct {
	train.Report
	width int
}

func (r progressReport) Text() []string { return drill.DrawProgress(r.Report, r.width) }

func parseCardTime(typed string) (time.Duration, error) {
	const least, most = 50 * time.Millisecond, time.Minute
	d, err := time.ParseDuration(typed)
	if err != nil || d < least || d > most {
		return 0, fault.Input("expected a time from 50ms to 60s").WithHint("write it with its unit, as 1s, 0.5s or 700ms")
	}
	return d, nil
}
