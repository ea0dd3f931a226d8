package odds

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// The chance that the dealer draws a given set of cards, in one given order, is
// a product of falling factorials that does not depend on the order:
//
//	Π shoe[v]·(shoe[v]-1)·…  over  size·(size-1)·…
//
// So a plan lists each set that leaves the dealer standing once, with its number
// of orders. A set is cut into its low and its high cards, and since few parts
// serve many sets, each set then costs two multiplications. Busting is what is
// left over.
type plan struct {
	parts []part // Part 0 is the empty set.
	ways  []way
	// groups cut ways into runs, in order of size.
	groups []group
}

// part is an earlier part and one more card.
type part struct {
	parent uint8
	value  uint8
	// drawn is how many cards of that value the parent has.
	drawn float64
}

// way is one set of cards on which the dealer stands.
type way struct {
	low, high uint8
	orders    float64
}

// group is a run of ways with the same number of cards and the same total.
type group struct {
	end, size, total int
}

// outcomes is the chance of each total from 17 to 21, without a blackjack.
type outcomes [5]float64

// maxParts lets a uint8 index the parts' products with no bounds check.
const maxParts = 256

type planKey struct {
	up     int
	dealer dealerRule
}

// plans holds, by planKey, a function that works its plan out once.
var plans sync.Map

func planFor(up int, dealer dealerRule) *plan {
	key := planKey{up, dealer}
	get, known := plans.Load(key)
	if !known {
		get, _ = plans.LoadOrStore(key, sync.OnceValue(func() *plan { return new(newPlan(up, dealer)) }))
	}
	return get.(func() *plan)()
}

func newPlan(up int, dealer dealerRule) plan {
	var p plan
	index := map[cards]uint8{0: 0}
	p.parts = []part{{}}
	const lowCards = 1<<(3*bitsPerValue) - 1 // These are the aces, twos and threes.
	drawing := map[hand]int{{hard: up, ace: up == ace}: 1}
	for size := 1; len(drawing) > 0; size++ {
		next, standing := map[hand]int{}, map[hand]int{}
		for h, orders := range drawing {
			for value := ace; value <= ten; value++ {
				switch h := h.with(value); {
				case dealer.draws(h):
					next[h] += orders
				case h.total() < 21 || (h.total() == 21 && size > 1):
					standing[h] += orders
				}
			}
		}
		byTotal := func(a, b hand) int { return cmp.Or(a.total()-b.total(), cmp.Compare(a.cards, b.cards)) }
		for i, h := range slices.SortedFunc(maps.Keys(standing), byTotal) {
			if i == 0 || p.groups[len(p.groups)-1].total != h.total() {
				p.groups = append(p.groups, group{size: size, total: h.total()})
			}
			p.ways = append(p.ways, way{p.part(index, h.cards&lowCards), p.part(index, h.cards&^lowCards), float64(standing[h])})
			p.groups[len(p.groups)-1].end = len(p.ways)
		}
		drawing = next
	}
	return p
}

func (p *plan) part(index map[cards]uint8, set cards) uint8 {
	if i, ok := index[set]; ok {
		return i
	}
	value := ace
	for set.count(value) == 0 {
		value++
	}
	parent := p.part(index, set-one(value))
	if len(p.parts) == maxParts {
		panic("odds: a dealer's plan has too many parts")
	}
	index[set] = uint8(len(p.parts))
	p.parts = append(p.parts, part{parent, uint8(value), float64(set.count(value) - 1)})
	return index[set]
}

// outcomes returns how the dealer ends up from a shoe of size cards. This, or its
// twin in [plan.outcomesInLanes], is where the analyzer spends its time.
func (p *plan) outcomes(shoe *Shoe, size float64) (chance outcomes) {
	product := [maxParts]float64{0: 1}
	for i, part := range p.parts[1:] {
		// A count that runs out gives a factor of zero, which all later ones inherit.
		product[uint8(i+1)] = product[part.parent] * (shoe[part.value] - part.drawn)
	}
	start, drawn := 0, 0
	scale := 1.0
	for _, g := range p.groups {
		for ; drawn < g.size; drawn++ {
			if size-float64(drawn) < 1 {
				return chance
			}
			scale /= size - float64(drawn)
		}
		sum := 0.0
		for _, w := range p.ways[start:g.end] {
			sum += w.orders * product[w.low] * product[w.high]
		}
		chance[g.total-17] += scale * sum
		start = g.end
	}
	return chance
}
