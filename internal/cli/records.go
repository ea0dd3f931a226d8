package cli

import (
	"context"
	"encoding/json"
	"time"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
)

// recordsPatience is the longest that the command spends on pricing rounds for an accuracy.
const recordsPatience = time.Second

type recordsCommand struct {
	console       *console
	color         colorChoice
	account       accountFlag
	plain, asJSON *bool
}

// recordsReport is a sheet or a ranking. Its value is what --json writes.
type recordsReport struct {
	value interface{ Sentences() []string }
	draw  func(width, height int) []string
}

func newRecordsCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "records",
		Short: "Rank all accounts, or show one's records and medals",
		Example: `  twentyone records
  twentyone records --account Ada`,
	}
	c := &recordsCommand{
		console: env.console,
		color:   env.color,
		account: addAccountFlag(cmd, env.data),
		plain:   cmd.Flags().Bool("plain", false, "use sentences and no drawings, for screen readers"),
		asJSON:  addJSONFlag(cmd),
	}
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *recordsCommand) run() error {
	ctx, stop := untilSignal()
	defer stop()
	read := c.ranking
	if c.account.ref.given {
		read = c.sheet
	}
	report, err := read(ctx)
	switch {
	case err != nil:
		return err
	case *c.asJSON:
		return c.console.printJSON(report)
	case *c.plain || dumbTerminal():
		return c.console.print(report.Text())
	}
	return c.color.print(report.draw(c.console.width(), 0))
}

func (r recordsReport) Text() []string { return r.value.Sentences() }

func (r recordsReport) MarshalJSON() ([]byte, error) { return json.Marshal(r.value) }

func (c *recordsCommand) sheet(ctx context.Context) (recordsReport, error) {
	store, info, err := c.account.find()
	if err != nil {
		return recordsReport{}, err
	}
	sheet, err := records.Read(ctx, store, info, recordsPatience)
	if err != nil {
		return recordsReport{}, err
	}
	if sheet.Warning != nil {
		c.console.warn(sheet.Warning)
	}
	return recordsReport{sheet, figures.Records{Sheet: sheet}.Draw}, nil
}

func (c *recordsCommand) ranking(ctx context.Context) (recordsReport, error) {
	store, err := c.account.data.store()
	if err != nil {
		return recordsReport{}, err
	}
	ranking, warnings, err := records.Rank(ctx, store, recordsPatience)
	for _, warning := range warnings {
		c.console.warn(warning)
	}
	return recordsReport{ranking, figures.Ranking{Ranking: ranking}.Draw}, err
}
