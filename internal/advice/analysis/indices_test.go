package analysis

import (
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func TestIndicesFitANarrowWindow(t *testing.T) {
	const width = 40
	sixteen := strategy.Cell{Row: strategy.Row{Kind: strategy.Hard, Total: 16}, Up: 9}
	indices := []strategy.Index{{Cell: sixteen, Action: blackjack.Stand, Count: 5}}
	lines := Chart{}.WithIndices(strategy.Counter{System: strategy.Systems()[0]}, indices).counting.lines(width)
	want := []string{
		"Decline insurance.",
		"",
		"Stand        7    8    9   10    A",
		"hard 16      .    .   +5    .    .",
	}
	tooWide := func(line string) bool { return text.Width(line) > width }
	if !slices.Equal(lines[len(lines)-len(want):], want) || slices.ContainsFunc(lines, tooWide) {
		t.Errorf("got %q", lines)
	}
}
