package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
)

type trainFlags struct {
	theme               themeFlag
	flags               *pflag.FlagSet
	account             *option[string]
	plain, asJSON, test *bool
	questions           *option[int]
	seed                *option[*uint64]
	only                *option[train.Only]
	deal                *option[train.Deal]
	cardTime            *option[time.Duration]
	ramp                *option[strategy.Ramp]
	count               *countFlags
	indices             *option[indexChoice]
	rules               *ruleFlags
}

// addPupilFlags declares the flags that the course shares with the drills.
func addPupilFlags(cmd *cobra.Command) trainFlags {
	flags := cmd.Flags()
	return trainFlags{
		theme:   addThemeFlag(cmd),
		flags:   flags,
		account: addOption(flags, "account", "keep progress with this `ACCOUNT`, and use its table", notEmpty),
		plain:   flags.Bool("plain", false, "ask a line at a time, for screen readers and scripts"),
		seed:    addOption(flags, "seed", "draw the questions from seed `N` (default random)", parseSeed),
	}
}

// addTrainFlags declares the flags of every drill, and hides those that this one has no use for.
func addTrainFlags(cmd *cobra.Command, data dataFolder, drill train.Drill) trainFlags {
	const maxQuestions = 1_000_000
	flags := cmd.Flags()
	f := addPupilFlags(cmd)
	f.asJSON = flags.Bool("json", false, "as --plain, with hands and the score as lines of JSON")
	f.questions = addOption(flags, "questions", "stop after `N` questions (default when you leave)", wholeBetween(1, maxQuestions))
	f.test = flags.Bool("test", false, "say nothing of the answers until the end")
	f.only = addOption(flags, "only", "ask about these `HANDS`: all (the default), hard, soft or pairs", parseNamed[train.Only])
	f.deal = addOption(flags, "deal", "deal the count drill this `WAY`: single (the default), pairs, table or countdown", parseNamed[train.Deal])
	f.cardTime = addOption(flags, "card-time", "give each card of the count drill this `TIME` (default 1s)", parseCardTime)
	f.ramp = addOption(flags, "ramp", "bet in the true-count drill by these `STEPS` of count:units, such as 1:2,2:4", strategy.ParseRamp)
	f.count = addCountFlags(cmd)
	f.indices = addIndicesFlag(cmd, "the default")
	f.rules = addRuleFlags(cmd, data)
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = flag.Hidden || !drillUses(drill, flag) })
	complete(cmd, "only", oneOf(train.All, train.Hard, train.Soft, train.Pairs))
	complete(cmd, "deal", oneOf(train.DealSingle, train.DealPairs, train.DealTable, train.DealCountdown))
	return f
}

// drillsOfFlag has the flags that only some drills use.
var drillsOfFlag = map[string][]train.Drill{
	"only":          {train.DrillStrategy, train.DrillIndices},
	"deal":          {train.DrillCount},
	"card-time":     {train.DrillCount},
	"ramp":          {train.DrillTrueCount},
	"count":         {train.DrillCount, train.DrillTrueCount, train.DrillIndices},
	"indices":       {train.DrillIndices},
	"deck-estimate": {train.DrillTrueCount, train.DrillIndices},
	"rounding":      {train.DrillTrueCount, train.DrillIndices},
}

func drillUses(drill train.Drill, flag *pflag.Flag) bool {
	drills := drillsOfFlag[flag.Name]
	return drill == anyDrill || drills == nil || slices.Contains(drills, drill)
}

// checkFlags refuses the first flag that the drill has no use for.
func (f trainFlags) checkFlags(drill train.Drill) error {
	var unused []string
	f.flags.Visit(func(flag *pflag.Flag) {
		if !drillUses(drill, flag) {
			unused = append(unused, flag.Name)
		}
	})
	if len(unused) > 0 {
		var commands []string
		for _, other := range drillsOfFlag[unused[0]] {
			commands = append(commands, "train "+other.String())
		}
		return fault.Input("--%s does not apply to the %s drill", unused[0], drill).WithHint("leave it out, or use it with %s", text.List(commands, "or"))
	}
	if drill == train.DrillCount && f.cardTime.given && f.deal.value == train.DealCountdown {
		return fault.Input("--card-time does not apply to a countdown, where you set the pace").WithHint("leave it out")
	}
	return nil
}

// indicesToDrill returns those that --indices chose. Without the flag it returns nil,
// which leaves a drill to work them all out once it needs them.
func indicesToDrill(ctx context.Context, flag *option[indexChoice], settings train.Settings, note func(error)) ([]strategy.Index, error) {
	if !flag.given {
		return nil, nil
	}
	indices, notes, err := flag.value.load(ctx, settings.Rules, settings.Counter)
	if err != nil {
		return nil, err
	}
	for _, assumed := range notes {
		note(assumed)
	}
	if len(indices) == 0 {
		return nil, fault.Input("--indices %s has no play to drill at this table", text.Safe(flag.value.String())).
			WithHint("choose others, such as i18, or leave it out for all of them")
	}
	return indices, nil
}

func parseCardTime(typed string) (time.Duration, error) {
	const least, most = 50 * time.Millisecond, time.Minute
	d, err := time.ParseDuration(typed)
	if err != nil || d < least || d > most {
		return 0, fault.Input("expected a time from 50ms to 60s").WithHint("write it with its unit, as 1s, 0.5s or 700ms")
	}
	return d, nil
}
