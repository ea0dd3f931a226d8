package strategy

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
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
		player, err := counters.get(ctx, rules, hiLoPlayer)
		return player.Bot(), err
	case "perfect":
		effects, err := removals.get(ctx, rules, effectsOfRemoval)
		return &perfect{ctx: ctx, chart: chart, removal: effects}, err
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

func hiLoPlayer(ctx context.Context, rules blackjack.Rules) (p Player, err error) {
	p.Counter.System = Systems()[0]
	p.Ramp.Steps = []Step{{2, 2}, {3, 4}, {4, 6}, {5, topUnits}}
	if p.Chart, err = Cached(rules); err == nil {
		p.Indices, err = Indices(ctx, rules, p.Counter)
	}
	return p, err
}

// Stake returns the legal bet nearest to so many units, or 0 if the balance allows none.
func (s *Sight) Stake(units int) money.Cents {
	bet := s.Unit * money.Cents(units)
	return min(max(bet-bet%blackjack.BetStep, s.Limits.Min), s.Limits.Most(s.Balance))
}

// Count returns the count that a counter bets and plays by.
func (s *Sight) Count(counter Counter) int {
	if counter.Tags == (System{}).Tags {
		return 0
	}
	return counter.Count(s.Running(counter.System), s.InShoe)
}

// forgetful is the part of a [Bot] that needs no more than its Sight.
type forgetful struct{}

func (forgetful) Watch([]blackjack.Event, int) error { return nil }
func (forgetful) Shuffled() error                    { return nil }

// Bot returns a bot that plays as p does, with its bets held to the limits and the balance.
func (p Player) Bot() Bot { return &systematic{player: p} }

type systematic struct {
	forgetful
	player Player
}

func (b *systematic) Bet(s *Sight) (money.Cents, error) {
	if units := b.player.Ramp.Units(s.Count(b.player.Counter)); units > 0 {
		return s.Stake(units), nil
	}
	return 0, nil
}

func (b *systematic) Act(t *Turn) (blackjack.Action, error) {
	return t.orAnyLegal(b.player.Choose(t.Hand, t.Up, t.Legal, t.Count(b.player.Counter))), nil
}

// orAnyLegal covers for a chart where a house rule forbids its hit or its stand.
func (t *Turn) orAnyLegal(action blackjack.Action) blackjack.Action {
	if slices.Contains(t.Legal, action) {
		return action
	}
	return t.Legal[0]
}

// A novice knows the chart only in part. They fear busting, shy from putting up
// more money, never surrender, like insurance, and raise on a hunch.
type novice struct {
	forgetful
	chart  *Chart
	random *rand.Rand
}

func (b *novice) oneIn(n int) bool { return b.random.IntN(n) == 0 }

func (b *novice) Bet(s *Sight) (money.Cents, error) {
	if b.oneIn(5) {
		return s.Stake(2), nil
	}
	return s.Stake(1), nil
}

func (b *novice) Act(t *Turn) (blackjack.Action, error) {
	may := func(action blackjack.Action) bool { return slices.Contains(t.Legal, action) }
	switch total := t.Hand.Total; {
	case may(blackjack.EvenMoney):
		return blackjack.EvenMoney, nil
	case may(blackjack.Insure) && b.oneIn(2):
		return blackjack.Insure, nil
	case may(blackjack.Decline):
		return blackjack.Decline, nil
	case may(blackjack.Split) && b.oneIn(4):
		return blackjack.Split, nil
	case may(blackjack.Stand) && (total >= 17 || (total >= 14 && !t.Hand.Soft && b.oneIn(2))):
		return blackjack.Stand, nil
	case may(blackjack.Hit) && total < 15 && b.oneIn(2):
		return blackjack.Hit, nil
	}
	known := slices.DeleteFunc(slices.Clone(t.Legal), func(a blackjack.Action) bool { return a == blackjack.Surrender })
	return t.orAnyLegal(b.chart.Choose(t.Hand, t.Up, known)), nil
}
