package strategy

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Levels lists the built-in bots, weakest first.
func Levels() []string { return []string{"novice", "basic", "counter", "perfect"} }

// NewLevel starts one of [Levels], named in any letter case. Only the novice uses
// the seed. A level plays as it would under the nearest rules that the analyzer models.
func NewLevel(ctx context.Context, name string, rules blackjack.Rules, seed uint64) (Bot, error) {
	rules = ruleset.Analyzer.Nearest(rules)
	chart, err := Cached(rules)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(name) {
	case "novice":
		return &novice{chart: chart, random: rand.New(rand.NewPCG(seed, 0))}, nil //nolint:gosec // whims must repeat with the seed
	case "basic":
		return Player{Chart: chart}.Bot(), nil
	case "counter":
		player, err := HiLoPlayer(ctx, rules)
		return player.Bot(), err
	case "perfect":
		effects, err := EffectsOfRemoval(ctx, rules)
		return &perfect{ctx: ctx, chart: chart, effects: effects}, err
	}
	unknown := fault.Input("there is no bot level called %s", quote(name))
	if nearest, ok := text.Nearest(name, Levels()); ok {
		return nil, unknown.WithHint("did you mean %s?", nearest)
	}
	return nil, unknown.WithHint("choose %s, or a script", strings.Join(Levels(), ", "))
}

// topUnits is the largest bet of the levels that vary theirs.
const topUnits = 8

var counters perRules[Player]

// HiLoPlayer returns the level called counter, which is worked out once for each game. It must not be changed.
func HiLoPlayer(ctx context.Context, rules blackjack.Rules) (Player, error) {
	return counters.get(ctx, ruleset.Analyzer.Nearest(rules), hiLoPlayer)
}

func hiLoPlayer(ctx context.Context, rules blackjack.Rules) (p Player, err error) {
	p.Counter.System = Systems()[0]
	p.Ramp.Steps = []Step{{Count: 2, Units: 2}, {Count: 3, Units: 4}, {Count: 4, Units: 6}, {Count: 5, Units: topUnits}}
	if p.Chart, err = Cached(rules); err == nil {
		p.Indices, err = Indices(ctx, rules, p.Counter)
	}
	return p, err
}
