package history

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// A balancePoint is the balance after a round. Round 0 is the account's creation.
type balancePoint struct {
	round   int
	balance money.Cents
}

// A balanceCurve follows a balance over any number of rounds, in bounded memory.
// It keeps evenly spaced samples to plot, and its ends and extremes exactly.
type balanceCurve struct {
	first, last, lowest, highest balancePoint

	// samples are in euros.
	samples []float64
	// halvings is how often every other sample was dropped, so samples are 1<<halvings points apart.
	halvings int
	added    int
}

func (c *balanceCurve) add(point balancePoint) {
	const maxSamples = 256
	if c.added == 0 {
		c.first, c.lowest, c.highest = point, point, point
	}
	if point.balance < c.lowest.balance {
		c.lowest = point
	}
	if point.balance > c.highest.balance {
		c.highest = point
	}
	c.last = point

	if c.isSampled(c.added) {
		c.samples = append(c.samples, inEuros(point.balance))
	}
	c.added++
	if len(c.samples) == maxSamples {
		for i := range maxSamples / 2 {
			c.samples[i] = c.samples[2*i]
		}
		c.samples = c.samples[:maxSamples/2]
		c.halvings++
	}
}

func (c *balanceCurve) isSampled(index int) bool { return index%(1<<c.halvings) == 0 }

// at returns the last point if index is its own, and otherwise the sample at or before index.
func (c *balanceCurve) at(index int) money.Cents {
	if index >= c.added-1 {
		return c.last.balance
	}
	return money.Cents(math.Round(c.samples[index>>c.halvings] * float64(money.Euro)))
}

// plotted returns the samples, ending with the last balance.
func (c *balanceCurve) plotted() []float64 {
	if c.isSampled(c.added - 1) {
		return c.samples
	}
	return append(slices.Clone(c.samples), inEuros(c.last.balance))
}

func inEuros(amount money.Cents) float64 { return float64(amount) / float64(money.Euro) }
