package sim

import "github.com/twentyone-cli/twentyone/internal/advice/strategy"

// A levelTable turns a running count into a level with one look-up, where a
// counter would divide and round:
//
//	levelOf[rows[cards dealt] + running count]
//
// The sum in the brackets is called a key. There is a row of levels for each
// estimate of the cards left.
type levelTable struct {
	tags [valueMask + 1]int32
	// smallTags are the tags as a rack takes them.
	smallTags [valueMask + 1]int8
	// freshCount is the running count of a fresh shoe.
	freshCount int32
	rows       [shoeRoom]int32
	levelOf    []uint8
}

func newLevelTable(counter strategy.Counter, decks int) levelTable {
	t := levelTable{freshCount: int32(counter.Start(decks))}
	lowest, highest := t.freshCount, t.freshCount
	for value, tag := range counter.Tags {
		t.tags[value] = int32(tag)
		t.smallTags[value] = int8(tag)
		cards := int32(4 * decks)
		if value == 10 {
			cards *= 4
		}
		lowest += cards * min(int32(tag), 0)
		highest += cards * max(int32(tag), 0)
	}
	// The machine looks at counts past a round's end and without the hole card.
	// A margin of the largest tag keeps those in range.
	const margin = 20
	lowest -= margin
	highest += margin

	size := 52 * decks
	lastEstimate := -1
	for dealt := range size + 1 {
		left := size - dealt
		if estimate := counter.Estimate.Cards(left); estimate != lastEstimate {
			lastEstimate = estimate
			for running := lowest; running <= highest; running++ {
				t.levelOf = append(t.levelOf, uint8(counter.Count(int(running), left)-strategy.MinCount))
			}
		}
		t.rows[dealt] = int32(len(t.levelOf)-1) - highest
	}
	return t
}
