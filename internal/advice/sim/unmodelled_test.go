package sim

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// A hook that rules on nothing sends a run through the engine, and changes no round.
func throughEngine(c Config) Config {
	return withHook(c, func(blackjack.Moment) (blackjack.Ruling, error) { return blackjack.Ruling{}, nil })
}

func TestARuleThatIsNotModelledGoesThroughTheEngine(t *testing.T) {
	usual := sixDecks(t, 2*engineBlock)
	changed := usual
	changed.Rules.Payout = blackjack.Pays1to1
	fastUsual, fastChanged := run(t, usual), run(t, changed)

	rulesettest.ModelOnlyBy(t, "payout", 0)
	if *run(t, usual) != *fastUsual {
		t.Error("the option's default left the fast path")
	}
	got := run(t, changed)
	if *got == *fastChanged || *got != *run(t, throughEngine(changed)) {
		t.Error("1:1 did not go through the engine")
	}
	if asUsual := run(t, throughEngine(usual)); got.Won >= asUsual.Won {
		t.Errorf("the same cards won %v at 1:1, and %v at 3:2", got.Won, asUsual.Won)
	}

	report := NewReport(changed, got, tenEuros, 0)
	said := strings.Join(report.Lines(1000), "\n")
	for _, want := range []string{"(blackjack pays 1:1), so every round went through the game itself", "No chart can be worked out"} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in\n%s", want, said)
		}
	}
	if !slices.Equal(report.ChartLeavesOut, []string{"payout"}) {
		t.Errorf("the chart leaves out %v", report.ChartLeavesOut)
	}
}

func TestEveryLevelPlaysUnderARuleThatIsNotModelled(t *testing.T) {
	c := sixDecks(t, 200)
	c.Rules.Decks = 1
	c.Rules.Double = blackjack.Double10to11
	rulesettest.ModelOnlyBy(t, "double", 0)
	for _, name := range strategy.Levels() {
		if played := run(t, withLevel(t, c, name)).Played; played != c.Rounds {
			t.Errorf("%s played %d rounds", name, played)
		}
	}
}
