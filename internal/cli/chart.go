package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (a *app) chartCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "chart [RULES]",
		Short: "Show the basic strategy for a table, and a count's indices",
		Example: `  twentyone chart --table vegas-strip
  twentyone chart --decks 6 --count hi-lo
  twentyone chart --decks 2 --format html > chart.html`,
	}
	format := addOption(cmd.Flags(), "format", "write as `FORMAT`: text, csv, html (a page to print) or json", parseNamed[analysis.Format])
	asJSON := cmd.Flags().Bool("json", false, "the same as --format json")
	complete(cmd, "format", oneOf(analysis.Text, analysis.CSV, analysis.HTML, analysis.JSON))
	plain := cmd.Flags().Bool("plain", false, "use sentences and no grid, for screen readers")
	count := addCountFlags(cmd)
	rules := a.addRuleFlags(cmd)
	rules.addHouseRuleFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if *asJSON && format.or(analysis.JSON) != analysis.JSON {
			return fault.Input("--json contradicts --format %s", format.value).WithHint("give only one of them")
		}
		if *asJSON {
			format.value = analysis.JSON
		}
		if !count.system.given && (count.estimate.given || count.rounding.given) {
			return fault.Input("--deck-estimate and --rounding need a count").WithHint("add --count hi-lo")
		}
		choice, err := rules.resolve("")
		if err != nil {
			return err
		}
		chart, err := analysis.NewChart(cmd.Context(), choice.Table.Rules)
		if counter, counts := count.counter(); counts && err == nil {
			chart, err = chart.WithIndices(cmd.Context(), counter)
		}
		if err == nil {
			chart.LeftOut, err = houseRuleNames(choice.Table)
		}
		if err != nil {
			return err
		}
		if format.value == analysis.Text && (*plain || os.Getenv("TERM") == "dumb") {
			return a.print(chart.Sentences())
		}
		return a.printChart(cmd, chartReport{chart, a.width()}, format.value)
	}
	return cmd
}

func (a *app) printChart(cmd *cobra.Command, chart chartReport, format analysis.Format) error {
	switch format {
	case analysis.JSON:
		return a.printJSON(chart)
	case analysis.CSV:
		if warning := chart.LeftOut.Warning(); warning != "" {
			cmd.PrintErrln(warning)
		}
		return a.print(chart.CSV())
	case analysis.HTML:
		lines, err := chart.HTML()
		if err != nil {
			return err
		}
		return a.print(lines)
	default:
		return a.printColored(chart.Text())
	}
}

// printColored prints lines, without their colours unless those are wanted.
func (a *app) printColored(lines []string) error {
	colored, err := a.savedColor()
	if err != nil {
		return err
	}
	if !colored {
		for i, line := range lines {
			lines[i] = text.Plain(line)
		}
	}
	return a.print(lines)
}

type chartReport struct {
	analysis.Chart
	width int
}

func (r chartReport) Text() []string { return r.Lines(r.width) }
