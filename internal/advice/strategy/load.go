package strategy

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const maxChartBytes = 1 << 20

// chartNames lists the strategies that [Load] knows by name.
func chartNames() []string { return []string{"basic", "mimic-dealer", "never-bust"} }

// AllNames lists what [Load] knows by name, and then the [Levels] that are not among them.
func AllNames() []string {
	return append(chartNames(), slices.DeleteFunc(Levels(), func(level string) bool { return slices.Contains(chartNames(), level) })...)
}

// Load returns the strategy of that name, or else the chart in that file, with a note
// for each thing that was assumed in reading it. The basic strategy is that of the
// nearest rules that the analyzer models.
func Load(ctx context.Context, rules blackjack.Rules, nameOrFile string) (chart *Chart, notes []error, err error) {
	switch strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(nameOrFile)) {
	case "basic":
		chart, err = Basic(ctx, ruleset.Analyzer.Nearest(rules))
		return chart, nil, err
	case "mimic-dealer":
		return hitting(rules.DealerDraws), nil, nil
	case "never-bust":
		return hitting(func(s blackjack.Score) bool { return s.Total < 12 || (s.Soft && s.Total < 18) }), nil, nil
	}
	source, err := disk.ReadText(nameOrFile, maxChartBytes)
	if errors.Is(err, os.ErrNotExist) && !strings.ContainsAny(nameOrFile, `./\`) {
		unknown := fault.Input("there is no strategy or file called %s", quote(nameOrFile))
		if name, ok := text.Nearest(nameOrFile, AllNames()); ok {
			return nil, nil, unknown.WithHint("did you mean %s?", name)
		}
		return nil, nil, unknown.WithHint("choose %s, a CSV file or a .star script", strings.Join(AllNames(), ", "))
	}
	if err != nil {
		return nil, nil, err
	}
	lines := linesOf(source)
	if _, ok := indexHeading(lines); ok && !slices.ContainsFunc(lines, isHeading) {
		return nil, nil, fault.Input("%s holds indices, not a chart", text.Safe(nameOrFile)).WithHint("give it to --indices instead")
	}
	chart, found := readChart(lines, rules)
	notes, err = found.report(nameOrFile)
	if err != nil {
		return nil, nil, err
	}
	return chart, notes, nil
}

// hitting returns a chart that hits the scores that hits accepts, and otherwise stands.
func hitting(hits func(blackjack.Score) bool) *Chart {
	chart := new(Chart)
	for _, row := range Rows() {
		play := Play{First: blackjack.Stand}
		if total := row.asTotal(); hits(blackjack.Score{Total: total.Total, Soft: total.Kind == Soft}) {
			play.First = blackjack.Hit
		}
		for _, up := range Ups {
			chart.Set(Cell{row, up}, play)
		}
	}
	return chart
}
