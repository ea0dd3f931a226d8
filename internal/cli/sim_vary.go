package cli

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// maxVariants is how many values --vary takes.
const maxVariants = 32

const varyExample = "--vary decks=1,2,6"

// A variation is a flag of sim, and the values to run it with.
type variation struct {
	flag   *pflag.Flag
	values []string
	// houseRules are those that were given apart from --vary, to which each value adds.
	houseRules []string
}

func (c *simCommand) runComparison(cmd *cobra.Command, format simFormat) error {
	if c.log.given {
		return fault.Input("--log is for one run, and --vary makes several").WithHint("log each value in a run of its own")
	}
	v, err := c.variation(cmd)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	comparison, err := c.compare(ctx, v)
	if comparison == nil {
		c.noteEarlyInterrupt(ctx)
		err = cmp.Or(context.Cause(ctx), err)
	}
	stop()
	if comparison == nil {
		return err
	}
	return cmp.Or(err, c.print(comparison, format))
}

// variation reads every --vary. One alone is a list. Of several, each is one value if it can be.
func (c *simCommand) variation(cmd *cobra.Command) (*variation, error) {
	v := &variation{houseRules: slices.Clip(c.rules.houseRules)}
	for _, typed := range c.varied {
		name, list, found := strings.Cut(typed, "=")
		if !found {
			return nil, fault.Input("--vary needs a flag and its values, not %q", shorten(typed)).WithHint("write it as in %s", varyExample)
		}
		flag, err := variableFlag(cmd, name)
		if err != nil {
			return nil, err
		}
		if v.flag != nil && flag != v.flag {
			return nil, fault.Input("--vary takes one flag, not both %s and %s", v.flag.Name, flag.Name).
				WithHint(`to compare whole games, write --vary "table=2D H17 DAS,6D S17 DAS"`)
		}
		v.flag = flag
		values := strings.Split(list, ",")
		if len(c.varied) > 1 && c.set(v, list) == nil {
			values = []string{list}
		}
		for _, value := range values {
			v.values = append(v.values, strings.TrimSpace(value))
		}
	}
	if n := len(v.values); n < 2 || n > maxVariants {
		return nil, fault.Input("--vary compares 2 to %d values, not %d", maxVariants, n).WithHint("write it as in %s", varyExample)
	}
	return v, c.checkValues(v)
}

// variableFlag finds a flag that changes what is played.
func variableFlag(cmd *cobra.Command, name string) (*pflag.Flag, error) {
	name = strings.ToLower(strings.TrimLeft(strings.TrimSpace(name), "-"))
	if cmd.Flag(name) == nil {
		var names []string
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		return nil, fault.Input("--vary: sim has no flag %q", shorten(name)).WithHint("%s", cmp.Or(flagHint(cmd, name, names), seeHelp(cmd)))
	}
	flag := cmd.LocalFlags().Lookup(name)
	if flag == nil || !canVary(name) {
		return nil, fault.Input("--%s cannot be varied, since it does not change what is played", name).WithHint("vary a rule or a way of playing, as in %s", varyExample)
	}
	return flag, nil
}

func canVary(flag string) bool {
	return !slices.Contains([]string{"vary", "format", "json", "bom", "log", "plain", "threads", "help"}, flag)
}

// checkValues refuses a bad value before any run, and says what may not have been meant.
func (c *simCommand) checkValues(v *variation) error {
	name := v.flag.Name
	repeat := "for values that hold commas, repeat the flag: --vary " + name + "=A --vary " + name + "=B"
	for _, value := range v.values {
		if err := c.set(v, value); err != nil {
			hint := cmp.Or(fault.Hint(err), repeat)
			if _, notNumber := strconv.ParseFloat(value, 64); name == "count" && notNumber == nil {
				hint = repeat // A lone number is one of a count's tags.
			}
			return fault.Input("--vary %s=%s: %v", name, shorten(value), err).WithHint("%s", hint)
		}
	}
	if name == "ramp" && len(c.varied) == 1 {
		c.console.note(fault.New("each step was taken for a ramp of its own").WithHint("%s", repeat))
	}
	if v.flag.Changed && name != "house-rule" {
		c.console.note(fault.New("--vary takes the place of --%s", name))
	}
	return nil
}

// set gives the varied flag one of its values.
func (c *simCommand) set(v *variation, value string) error {
	c.rules.houseRules = v.houseRules
	if strings.EqualFold(strings.TrimSpace(value), "none") {
		return c.setNone(v.flag)
	}
	return v.flag.Value.Set(value)
}

// setNone leaves out a flag that a run can do without. Any other may have a none of its own.
func (c *simCommand) setNone(flag *pflag.Flag) error {
	f := c.flags
	byCount := map[string]func(){
		"enter": f.enter.unset, "leave": f.leave.unset, "sit-out-below": f.sitOutBelow.unset, "ramp": f.ramp.unset, "spread": f.spread.unset,
	}
	if unset, ok := byCount[flag.Name]; ok {
		unset()
		f.keepsCount = true
		return nil
	}
	switch flag.Name {
	case "house-rule":
	case "goal":
		f.goal.unset()
	case "count":
		f.system.unset()
		if f.counts() {
			return fault.Input("another flag calls for a count").WithHint("leave out --ramp, --spread, --indices, --sit-out-below, --enter and --leave, or compare with flat bets by --vary spread=none,1-12")
		}
	default:
		return flag.Value.Set("none")
	}
	return nil
}

// compare plays a run for each value, with one seed. If ctx ends in mid-run, it returns
// the runs so far and an error.
func (c *simCommand) compare(ctx context.Context, v *variation) (comparison sim.Comparison, err error) {
	runs, err := c.prepareAll(ctx, v)
	if err != nil {
		return nil, err
	}
	for i, run := range runs {
		report, err := c.play(ctx, run)
		if report != nil {
			comparison = comparison.With(&sim.Variant{Flag: v.flag.Name, Value: v.values[i], Report: report, Sample: run.sample})
		}
		if err != nil && ctx.Err() == nil {
			return nil, err
		}
		if err != nil {
			return comparison, err
		}
	}
	return comparison, nil
}

// prepareAll readies every run, so that a fault in the last is told before the first is played.
func (c *simCommand) prepareAll(ctx context.Context, v *variation) (runs []*simRun, err error) {
	c.console.told = map[string]bool{}
	var configs []*sim.Config
	for _, value := range v.values {
		if err := c.set(v, value); err != nil {
			return nil, err
		}
		if v.flag.Name == "count" {
			c.flags.sayBack(ctx, c.console)
		}
		c.rules.told = false
		run, err := c.prepare(ctx)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
		configs = append(configs, &run.config)
	}
	sim.DealAlike(configs)
	c.shareEffort(runs...)
	if !c.flags.seed.given {
		for _, config := range configs {
			config.Seed = configs[0].Seed
		}
	}
	return runs, nil
}
