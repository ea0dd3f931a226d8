package analysis

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Chart is the basic strategy for a table's rules.
type Chart struct {
	LeftOut LeftOut

	plays    *strategy.Chart
	rules    blackjack.Rules
	counting *chartIndices // It is nil without a count.
}

// NewChart computes a chart.
func NewChart(ctx context.Context, rules blackjack.Rules) (Chart, error) {
	plays, err := strategy.Basic(ctx, rules)
	return Chart{plays: plays, rules: rules}, err
}

// CachedChart is [NewChart], computed once for each set of rules.
func CachedChart(rules blackjack.Rules) (Chart, error) {
	if err := ruleset.CheckAnalyzable(rules); err != nil {
		return Chart{}, err
	}
	plays, err := strategy.Cached(rules)
	return Chart{plays: plays, rules: rules}, err
}

// Plays returns the chart's cells, which must not be changed.
func (c Chart) Plays() *strategy.Chart { return c.plays }

// playInk returns the colour of a play in a chart.
func playInk(play strategy.Play) paint.Ink {
	switch play.First {
	case blackjack.Stand:
		return paint.Info
	case blackjack.Double:
		return paint.Win
	case blackjack.Split:
		return paint.Player
	case blackjack.Surrender:
		return paint.Dealer
	default:
		return paint.None
	}
}

// Lines draws the chart, with its legend.
func (c Chart) Lines(width int) []string {
	grid := Grid(func(cell strategy.Cell) (string, paint.Ink) {
		play := c.plays.At(cell)
		return play.Code(), playInk(play)
	}, width)
	return slices.Concat(
		text.WrapList(c.heading(), width), []string{""},
		grid, []string{""}, c.legend(width), text.Wrap(c.note(), width), c.counting.lines(width))
}

// heading is the chart's title and its game, as phrases of a list.
func (c Chart) heading() []string {
	phrases := describe(c.rules, 0)
	phrases[0] = lang.Sprintf("Basic strategy: %s", phrases[0])
	return phrases
}

func (c Chart) legend(width int) (lines []string) {
	for _, play := range c.plays.Used() {
		entry := playInk(play)(play.Code()) + " " + play.Meaning()
		if n := len(lines) - 1; n >= 0 && text.Width(lines[n]+"   "+entry) <= width {
			lines[n] += "   " + entry
		} else {
			lines = append(lines, entry)
		}
	}
	return lines
}

func (c Chart) note() string {
	note := "Your hand is on the left, the dealer's card on top."
	if c.counting == nil {
		note += " Decline insurance."
	}
	if ups := BeforePeek(c.rules); ups != "" {
		note += " An R against " + ups + " is taken before the peek."
	}
	if doubles := LateDoubles(c.rules); doubles != "" {
		note += " " + doubles
	}
	return strings.TrimSpace(note + " " + c.LeftOut.Warning())
}

// CSV writes the chart as [strategy.Chart.CSV] does. A file holds one table, so
// with a count it writes the indices instead.
func (c Chart) CSV() []string {
	if c.counting != nil {
		return c.counting.csv()
	}
	return c.plays.CSV()
}

// MarshalJSON writes every row, with a code for each of the up cards.
func (c Chart) MarshalJSON() ([]byte, error) {
	type row struct {
		Hand  string   `json:"hand"`
		Plays []string `json:"plays"`
	}
	out := struct {
		Ups     []string          `json:"ups"`
		Rows    []row             `json:"rows"`
		Legend  map[string]string `json:"legend"`
		Count   *countJSON        `json:"count,omitempty"`
		LeftOut LeftOut           `json:"house_rules_left_out,omitempty"`
		Rules   ruleset.Object    `json:"rules"`
	}{Ups: strategy.UpNames(), Legend: map[string]string{}, Count: c.counting.json(), LeftOut: c.LeftOut, Rules: ruleset.Object(c.rules)}
	for _, r := range strategy.Rows() {
		out.Rows = append(out.Rows, row{r.String(), c.plays.Codes(r)})
	}
	for _, play := range c.plays.Used() {
		out.Legend[play.Code()] = play.Meaning()
	}
	return json.Marshal(out)
}

func (c Chart) rowCodes(row strategy.Row) string { return strings.Join(c.plays.Codes(row), " ") }
