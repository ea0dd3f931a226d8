package challenge

import (
	_ "embed" // The outcomes are a file.
	"encoding/json"
	"sync"

	"github.com/twentyone-cli/twentyone/internal/money"
)

const (
	// chipStep is how finely chips are told apart. Bets are tried in steps of twice
	// that, so that a surrender and a blackjack land on a step.
	chipStep money.Cents = 2_50
	// safeLead is so far above gold that the smallest bets cannot be expected to lose it.
	safeLead = 1000 * money.Euro
	// asGoodAsSure is a chance that no larger bet is tried against.
	asGoodAsSure = 0.999
	// mostSpare is how many further bets cover nearly every double and split.
	mostSpare = 3
	// mostHalves bounds a round's result, in half bets, when it stakes no more than those.
	mostHalves = 8
)

// outcomes is how likely each result of a round is with the chart's play, from
// -mostHalves to mostHalves half bets, by how many further bets the chips cover.
type outcomes [mostSpare + 1][2*mostHalves + 1]float64

// outcomesJSON has the outcomes of each rule set, as TestOutcomes measures them in the engine.
//
//go:embed outcomes.json
var outcomesJSON []byte

func storedOutcomes() (all [len(ruleSets)]outcomes) {
	if err := json.Unmarshal(outcomesJSON, &all); err != nil {
		panic(err) // The file is part of the program.
	}
	return all
}

// goldChances works out each rule set's chances when they are first needed. They know nothing of any code's cards.
var goldChances = func() (all [len(ruleSets)]func() *chances) {
	for i := range all {
		all[i] = sync.OnceValue(func() *chances { return newChances(storedOutcomes()[i]) })
	}
	return all
}()

// chances holds the chance of gold by rounds played, and then by chips in steps of chipStep.
type chances struct {
	after [Rounds + 1][]float64
	// results are the outcomes that can happen, by how many further bets the chips cover.
	results [mostSpare + 1][]result
}

type result struct {
	halves int
	chance float64
}

// newChances works backwards from the end, and takes the best bet at each point.
func newChances(o outcomes) *chances {
	c := new(chances)
	for spare, row := range o {
		for i, chance := range row {
			if chance > 0 {
				c.results[spare] = append(c.results[spare], result{halves: i - mostHalves, chance: chance})
			}
		}
	}
	for played := Rounds; played >= 0; played-- {
		row := make([]float64, (Gold.Chips()+safeLead)/chipStep+1)
		for steps := 1; steps < len(row); steps++ {
			chips := money.Cents(steps) * chipStep
			if played < Rounds {
				_, row[steps] = c.best(played, chips)
			} else if chips >= Gold.Chips() {
				row[steps] = 1
			}
		}
		c.after[played] = row
	}
	return c
}

// from returns the chance of gold for a player who has so many chips after so many rounds.
func (c *chances) from(played int, chips money.Cents) float64 {
	row := c.after[played]
	return min(row[min(int(chips/chipStep), len(row)-1)], 1)
}

// best returns the next round's bet that makes gold likeliest, and that chance.
func (c *chances) best(played int, chips money.Cents) (bet money.Cents, chance float64) {
	limits := limitsFor(played+1, chips)
	next := c.after[played+1]
	steps := int(chips / chipStep)
	bet = limits.Min
	for try, most := limits.Min, limits.Most(chips); try <= most && chance < asGoodAsSure; try += 2 * chipStep {
		half := int(try / (2 * chipStep))
		var sum float64
		for _, r := range c.results[min(chips/try-1, mostSpare)] {
			sum += r.chance * next[min(steps+r.halves*half, len(next)-1)]
		}
		if sum > chance {
			bet = try
			chance = sum
		}
	}
	return bet, chance
}
