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
	"github.com/twentyone-cli/twentyone/internal/text"
)

const maxChartBytes = 1 << 20

// chartNames lists the strategies that [Load] knows by name.
func chartNames() []string { return []string{"basic", "mimic-dealer", "never-bust"} }

// AllNames lists what [Load] knows by name, and then the [Levels] that are not among them.
func AllNames() []string {
	return append(chartNames(), slices.DeleteFunc(Levels(), func(level string) bool { return slices.Contains(chartNames(), level) })...)
}

// Load returns the strategy of that name, or else the chart in that CSV file.
func Load(ctx context.Context, rules blackjack.Rules, nameOrFile string) (*Chart, error) {
	switch strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(nameOrFile)) {
	case "basic":
		return Basic(ctx, rules)
	case "mimic-dealer":
		if rules.HitSoft17 {
			return standingOn(17, 18), nil
		}
		return standingOn(17, 17), nil
	case "never-bust":
		return standingOn(12, 18), nil
	}
	source, err := disk.ReadText(nameOrFile, maxChartBytes)
	if errors.Is(err, os.ErrNotExist) && !strings.ContainsAny(nameOrFile, `./\`) {
		unknown := fault.Input("there is no strategy or file called %s", quote(nameOrFile))
		if name, ok := text.Nearest(nameOrFile, AllNames()); ok {
			return nil, unknown.WithHint("did you mean %s?", name)
		}
		return nil, unknown.WithHint("choose %s, a CSV file or a .star script", strings.Join(AllNames(), ", "))
	}
	if err != nil {
		return nil, err
	}
	if _, _, columns := indexHeading(strings.Split(source, "\n")); columns != nil {
		return nil, fault.Input("%s holds indices, not a chart", text.Safe(nameOrFile)).WithHint("give it to --indices instead")
	}
	chart, err := readSheet(source, rules)
	if err != nil {
		return nil, fault.Input("%s: %w", text.Safe(nameOrFile), err)
	}
	return chart, nil
}

// standingOn returns a chart that hits below these totals and otherwise stands.
func standingOn(hard, soft int) *Chart {
	chart := new(Chart)
	for _, row := range Rows() {
		play, total := Play{First: blackjack.Stand}, row.asTotal()
		if (total.Kind == Hard && total.Total < hard) || (total.Kind == Soft && total.Total < soft) {
			play.First = blackjack.Hit
		}
		for _, up := range Ups {
			chart.Set(Cell{row, up}, play)
		}
	}
	return chart
}
