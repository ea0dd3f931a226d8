package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

type chartCommand struct {
	environment
	formats formatFlags[analysis.Format]
	bom     bomFlag
	plain   *bool
	count   *countFlags
	indices *option[indexChoice]
	rules   *ruleFlags
}

func newChartCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "chart [RULES]",
		Short: "Show the basic strategy for a table, and a count's indices",
		Example: `  twentyone chart --table vegas-strip
  twentyone chart --decks 6 --count hi-lo
  twentyone chart --decks 6 --surrender late --indices i18+fab4
  twentyone chart --decks 2 --format html > chart.html`,
	}
	c := &chartCommand{
		environment: env,
		formats:     addFormatFlags(cmd, "write as `FORMAT`: text, csv, html (a page to print) or json", parseNamed[analysis.Format], analysis.JSON),
		bom:         addBOMFlag(cmd),
		plain:       cmd.Flags().Bool("plain", false, "use sentences and no grid, for screen readers"),
		count:       addCountFlags(cmd),
		indices:     addIndicesFlag(cmd, "the default with --count"),
		rules:       addRuleFlags(cmd, env.data),
	}
	c.rules.addHouseRuleFlag(cmd)
	complete(cmd, "format", oneOf(analysis.Text, analysis.CSV, analysis.HTML, analysis.JSON))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return c.run(cmd.Context()) }
	return cmd
}

func (c *chartCommand) run(ctx context.Context) error {
	format, err := c.formats.chosen()
	if err != nil {
		return err
	}
	if err := c.bom.check(format == analysis.CSV); err != nil {
		return err
	}
	if !c.counts() && (c.count.estimate.given || c.count.rounding.given) {
		return fault.Input("--deck-estimate and --rounding need a count").WithHint("add --count hi-lo")
	}
	chart, err := c.chart(ctx)
	if err != nil {
		return err
	}
	return c.print(chart, format)
}

func (c *chartCommand) chart(ctx context.Context) (analysis.Chart, error) {
	choice, err := c.rules.resolve("")
	if err != nil {
		return analysis.Chart{}, err
	}
	chart, err := analysis.NewChart(ctx, choice.Table.Rules)
	if err == nil && c.counts() {
		chart, err = c.withIndices(ctx, chart, choice.Table.Rules)
	}
	if err != nil {
		return analysis.Chart{}, err
	}
	chart.LeftOut, err = houseRuleNames(choice.Table)
	return chart, err
}

// counts reports whether any flag calls for a count.
func (c *chartCommand) counts() bool { return c.count.system.given || c.indices.value != indexChoice{} }

func (c *chartCommand) withIndices(ctx context.Context, chart analysis.Chart, rules blackjack.Rules) (analysis.Chart, error) {
	counter := c.count.counter()
	indices, notes, err := c.indices.or(indexChoice{set: allIndices}).load(ctx, rules, counter)
	if err != nil {
		return chart, err
	}
	for _, note := range notes {
		c.console.note(note)
	}
	return chart.WithIndices(counter, indices), nil
}

func (c *chartCommand) print(chart analysis.Chart, format analysis.Format) error {
	switch format {
	case analysis.JSON:
		return c.console.printJSON(fitted{report: chart})
	case analysis.CSV:
		if warning := chart.LeftOut.Warning(); warning != "" {
			fmt.Fprintln(c.console.stderr, warning)
		}
		if err := c.bom.begin(c.console.stdout); err != nil {
			return outputError(err)
		}
		return c.console.print(chart.CSV())
	case analysis.HTML:
		lines, err := chart.HTML()
		if err != nil {
			return err
		}
		return c.console.print(lines)
	default:
		if *c.plain || dumbTerminal() {
			return c.console.print(chart.Sentences())
		}
		return c.color.print(chart.Lines(c.console.width()))
	}
}
