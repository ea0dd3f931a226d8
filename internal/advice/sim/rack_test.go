package sim

import (
	"math"
	"math/rand/v2"
	"testing"
)

func shuffledRack(decks int, seeds *rand.PCG) *rack {
	r := newRack(decks)
	r.restock(seeds)
	r.shuffle(r.size)
	return r
}

func TestVectorsShuffleAndCountAsPortableCodeDoes(t *testing.T) {
	t.Parallel()
	if !haveVectors {
		t.Skip("this processor runs only the portable code")
	}
	tags := [valueMask + 1]int8{0, -20, 1, 2, 20, 3, 7, -1, 0, -3, -2}
	for seed := range uint64(200) {
		decks := 1 + int(seed%8)
		vector, portable := shuffledRack(decks, rand.NewPCG(seed, 1)), newRack(decks)
		vector.count(&tags)
		portable.restock(rand.NewPCG(seed, 1))
		portable.shuffled = portable.size
		cards, rowSpans := portable.cards[:portable.size*lanes], spans[shoeRoom-portable.size:]
		portable.stock.draw(cards, rowSpans[:9])
		portable.stock.draw(cards[9*lanes:], rowSpans[9:])
		sumTags(portable.seen[:], cards, &tags)
		if *vector != *portable {
			t.Fatalf("%d decks differ with seed %d", decks, seed)
		}
	}
}

func TestARackHoldsWholeShoesHoweverItIsShuffled(t *testing.T) {
	t.Parallel()
	for decks := 1; decks <= 8; decks++ {
		atOnce, inSteps := shuffledRack(decks, rand.NewPCG(4, 2)), newRack(decks)
		inSteps.restock(rand.NewPCG(4, 2))
		for _, rows := range []int{1, 30, 7, inSteps.size} {
			inSteps.shuffle(rows)
		}
		if *atOnce != *inSteps {
			t.Errorf("%d decks differ when shuffled in steps", decks)
		}
		var got [lanes][11]int
		for at, card := range atOnce.cards[:atOnce.size*lanes] {
			got[at%lanes][card]++
		}
		n := 4 * decks
		for lane := range got {
			if got[lane] != [11]int{0, n, n, n, n, n, n, n, n, n, 4 * n} {
				t.Errorf("lane %d of %d decks holds %v", lane, decks, got[lane])
			}
		}
	}
}

func TestEveryRankHasAsManyAcceptedBits(t *testing.T) {
	t.Parallel()
	for _, span := range spans {
		ways := make([]int, span.cards)
		for bits := range uint32(1 << 16) {
			if product := bits * uint32(span.cards); uint16(product) >= span.limit {
				ways[product>>16]++
			}
		}
		for rank, n := range ways {
			if n != 1<<16/len(ways) {
				t.Fatalf("rank %d of %d has %d ways", rank, span.cards, n)
			}
		}
	}
}

// pairCounts counts the pairs of values in two places.
type pairCounts [11][11]float64

// misfit returns how many deviations the counts' chi-square is from its mean, for cards of one
// deck or of two that are unrelated.
func (p *pairCounts) misfit(samples float64, sameDeck bool) float64 {
	inDeck := [11]float64{0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 16}
	chiSquare := 0.0
	for a := 1; a <= 10; a++ {
		for b := 1; b <= 10; b++ {
			second := inDeck[b] / 52
			if sameDeck && a == b {
				second = (inDeck[b] - 1) / 51
			} else if sameDeck {
				second = inDeck[b] / 51
			}
			want := samples * inDeck[a] / 52 * second
			chiSquare += (p[a][b] - want) * (p[a][b] - want) / want
		}
	}
	return (chiSquare - 99) / math.Sqrt(2*99)
}

func TestARacksCardsAreAsLikelyInEveryPlaceAndUnrelatedAcrossLanes(t *testing.T) {
	t.Parallel()
	const racks = 30_000
	var down [51]pairCounts
	var across [lanes]pairCounts
	r, seeds := newRack(1), rand.NewPCG(5, 3)
	for i := range racks {
		r.restock(seeds)
		r.shuffle(r.size)
		for at, card := range r.cards[:len(down)*lanes] {
			down[at/lanes][card][r.cards[at+lanes]]++
		}
		row := r.cards[i%r.size*lanes:]
		for lane := range across {
			across[lane][row[0]][row[lane]]++
		}
	}
	for depth := range down {
		if misfit := down[depth].misfit(racks*lanes, true); math.Abs(misfit) > 4 {
			t.Errorf("cards %d and %d are %.1f deviations from chance", depth+1, depth+2, misfit)
		}
	}
	for lane := 1; lane < lanes; lane++ {
		if misfit := across[lane].misfit(racks, false); math.Abs(misfit) > 4 {
			t.Errorf("lanes 0 and %d are %.1f deviations from chance", lane, misfit)
		}
	}
}

func TestASeedDealsTheSameShoesToAnyGame(t *testing.T) {
	t.Parallel()
	flat := sixDecks(t, 1)
	other := withCount(flat)
	other.Seats, other.Rules.Penetration, other.Rules.NoHoleCard = 5, 100, true
	tables := []*fastTable{tableFor(flat), tableFor(other)}
	for _, table := range tables {
		table.begin(blockSeed(3, 0))
		for range 20 {
			for table.reshuffle(); table.open > 0; {
				table.playRounds(table.lanes[:table.open])
			}
		}
		table.shuffle(table.rack.size)
	}
	if tables[0].rack.cards != tables[1].rack.cards {
		t.Error("the twentieth racks differ")
	}
}

// The engine is compared with one lane at a time. This carries that over to all at once.
func TestLanesPlayTogetherAsTheyDoAlone(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	for seed := range uint64(30) {
		c := randomConfig(random)
		c.Rules.Decks, c.Rules.Penetration = 6, 70 // No shoe runs out, to be refilled by chance.
		together := tableFor(c)
		alone := newFastTable(&together.plan, together.machine)
		for table, most := range map[*fastTable]int{together: lanes, alone: 1} {
			table.begin(blockSeed(seed, 0))
			for table.reshuffle(); table.open > 0; {
				table.playRounds(table.lanes[:min(table.open, most)])
			}
		}
		if together.tally != alone.tally || alone.tally.Levels == [levels]Sums{} {
			t.Errorf("%+v: the tallies differ, or are empty", c.Rules)
		}
	}
}
