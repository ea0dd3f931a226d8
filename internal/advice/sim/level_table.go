package sim

import (
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// counting finds a level with one look-up: level[rows[cards dealt] + running count].
type counting struct {
	tags  [16]int32
	start int32
	rows  [room]int32
	level []uint8
}

func newCounting(counter strategy.Counter, decks int) counting {
	c := counting{start: int32(counter.Start(decks))}
	lowest, highest := c.start, c.start
	for value, tag := range counter.Tags {
		c.tags[value] = int32(tag)
		cards := int32(4 * decks)
		if value == 10 {
			cards *= 4
		}
		lowest, highest = lowest+cards*min(int32(tag), 0), highest+cards*max(int32(tag), 0)
	}
	// The machine looks at counts past a round's end and without the hole card.
	// A margin of the largest tag keeps those in range.
	const margin = 20
	lowest, highest = lowest-margin, highest+margin
	judged := -1
	for dealt, size := 0, 52*decks; dealt <= size; dealt++ {
		if left := size - dealt; counter.Estimate.Cards(left) != judged {
			judged = counter.Estimate.Cards(left)
			for running := lowest; running <= highest; running++ {
				c.level = append(c.level, uint8(counter.Count(int(running), left)-strategy.MinCount))
			}
		}
		c.rows[dealt] = int32(len(c.level)-1) - highest
	}
	return c
}
