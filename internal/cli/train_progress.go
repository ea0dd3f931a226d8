package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
)

type trainProgressCommand struct {
	environment
	account accountFlag
	asJSON  *bool
	plain   *bool
	count   *countFlags
	indices *option[indexChoice]
	rules   *ruleFlags
}

func newTrainProgressCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "progress [RULES]",
		Short:   "Show an account's progress with the chart, count and course",
		Example: "  twentyone train progress --account Ada",
	}
	c := &trainProgressCommand{
		environment: env,
		account:     addAccountFlag(cmd, env.data),
		asJSON:      addJSONFlag(cmd),
		plain:       cmd.Flags().Bool("plain", false, "use sentences and no grid, for screen readers"),
		count:       addCountFlags(cmd),
		indices:     addIndicesFlag(cmd, "the default"),
		rules:       addRuleFlags(cmd, env.data),
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return c.run(cmd.Context()) }
	return cmd
}

func (c *trainProgressCommand) run(ctx context.Context) error {
	store, info, err := c.account.find()
	if err != nil {
		return err
	}
	options, err := traineeOptions(c.data, info.ID.String(), c.rules, c.count)
	if err != nil {
		return err
	}
	if options.Indices, err = indicesToDrill(ctx, c.indices, options.Settings, c.console.note); err != nil {
		return err
	}
	progress, err := train.Load(store.Dir(), info.ID)
	if err != nil {
		return err
	}
	course, err := train.LoadCourse(store.Dir(), info.ID)
	if err != nil {
		return err
	}
	for _, warning := range []string{progress.Warning(), course.Warning()} {
		if warning != "" {
			c.console.warn(errors.New(warning))
		}
	}
	report, err := train.NewReport(ctx, options.Settings, progress, course)
	if err != nil {
		return err
	}
	r := progressReport{report, c.console.width()}
	if *c.asJSON {
		return c.console.printJSON(r)
	}
	if *c.plain {
		return c.console.print(drill.SayProgress(report))
	}
	return c.color.print(r.Text())
}

type progressReport struct {
	train.Report
	width int
}

func (r progressReport) Text() []string { return drill.DrawProgress(r.Report, r.width) }
