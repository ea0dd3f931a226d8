package cli

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newTablesCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tables",
		Short: "List the named tables, their rules and house edges",
		Long:  "List the named tables: the built-in ones, and your own in tables/NAME.toml in the data folder. Choose one with --table NAME.",
		Example: `  twentyone tables
  twentyone tables --json`,
	}
	return reporting(cmd, env.console, func(ctx context.Context, _ []string) (result, error) {
		dir, err := env.data.path()
		if err != nil {
			return nil, err
		}
		tables, problems := config.Tables(dir)
		for _, problem := range problems {
			env.console.warn(problem)
		}
		colored, err := env.color.enabled()
		if err != nil {
			return nil, err
		}
		list := tableList{heading: headingStyle(colored), width: env.console.width()}
		for _, t := range tables {
			rated := ratedTable{Name: t.Name, tableReport: newTableReport(t), EVAssumes: ruleset.EdgeAssumes.English()}
			switch edge, err := odds.Edge(ctx, t.Rules, odds.Fresh(t.Rules.Decks)); {
			case err == nil:
				rated.EVPercent = new(100 * edge)
			case !errors.Is(err, ruleset.ErrNotModelled):
				return nil, err
			}
			list.tables = append(list.tables, rated)
		}
		return list, nil
	})
}

type tableReport struct {
	Rules      ruleset.Object `json:"rules"`
	MinBet     money.Cents    `json:"min_bet_cents"`
	MaxBet     money.Cents    `json:"max_bet_cents"`
	Chips      []money.Cents  `json:"chips_cents"`
	HouseRules []string       `json:"house_rules,omitempty"`
	SideBets   []string       `json:"side_bets,omitempty"`

	summary string
}

func newTableReport(t ruleset.Table) tableReport {
	return tableReport{
		Rules: ruleset.Object(t.Rules), MinBet: t.Limits.Min, MaxBet: t.Limits.Max, Chips: t.Chips,
		HouseRules: config.ScriptNames(t.HouseRules), SideBets: config.ScriptNames(t.SideBets),
		summary: strings.Join(append(ruleset.Game(t.Rules), config.ScriptPhrases(t, text.Safe)...), ", "),
	}
}

func (t tableReport) bets() string {
	return lang.Sprintf("{bets}%s to %s", t.MinBet.Short(), t.MaxBet.Short())
}

type ratedTable struct {
	Name string `json:"name"`
	tableReport
	// EVPercent is nil under a rule that the analyzer does not model.
	EVPercent *float64 `json:"ev_percent"`
	EVAssumes string   `json:"ev_assumes"`
}

func (t ratedTable) edge() string {
	if t.EVPercent == nil {
		return lang.Text("{edge}not known")
	}
	return analysis.Favours(*t.EVPercent)
}

type tableList struct {
	tables  []ratedTable
	heading *color.Color
	width   int
}

func (l tableList) MarshalJSON() ([]byte, error) { return json.Marshal(l.tables) }

func (l tableList) Text() []string {
	var nameWidth, betsWidth, edgeWidth int
	for _, t := range l.tables {
		nameWidth = max(nameWidth, text.Width(t.Name)+2)
		betsWidth = max(betsWidth, text.Width(t.bets())+2)
		edgeWidth = max(edgeWidth, text.Width(t.edge()))
	}
	row := func(name, bets, edge string) []string {
		if nameWidth+betsWidth+edgeWidth > l.width {
			return text.Wrap(name+", "+bets+", "+edge, l.width)
		}
		return []string{l.heading.Sprint(text.Pad(name, nameWidth) + text.Pad(bets, betsWidth) + edge)}
	}
	lines := row(lang.Text("Table"), lang.Text("Bets"), lang.Text("Edge"))
	for _, t := range l.tables {
		lines = append(append(lines, ""), row(t.Name, t.bets(), t.edge())...)
		lines = append(lines, hangingIndent("", 2, t.summary, l.width)...)
	}
	note := lang.Sprintf("Each edge assumes %s. Playing by the chart, down to the cut card, costs more: `twentyone sim --table NAME` measures that.",
		ruleset.EdgeAssumes)
	if slices.ContainsFunc(l.tables, func(t ratedTable) bool { return len(t.HouseRules) > 0 }) {
		note += " " + lang.Text("The edge leaves house rules out: `twentyone sim` measures them.")
	}
	return append(append(lines, ""), text.Wrap(note, l.width)...)
}
