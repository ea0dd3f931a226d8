package odds

// lanes holds one number for each of four shoes, which vector code works on at once.
type lanes [4]float64

// outcomesInLanes is [plan.outcomes] for a shoe with 0, 1, 2 and 3 more cards of
// one value gone: the shoes that the search nearly always asks for next. Where
// it cannot do four for the price of one, it does only the first.
func (p *plan) outcomesInLanes(shoe *Shoe, size float64, value int, product *[maxParts]lanes) (chances [5]lanes, done int) {
	const deep = 24 // This is more than any dealer draws, with three to spare.
	if !haveVectors || size < deep {
		for i, chance := range p.outcomes(shoe, size) {
			chances[i][0] = chance
		}
		return chances, 1
	}
	var shoes [ten + 1]lanes // Element 0 holds the sizes.
	for v, count := range shoe {
		shoes[v] = lanes{count, count, count, count}
	}
	shoes[0] = lanes{size, size - 1, size - 2, size - 3}
	shoes[value] = lanes{shoe[value], shoe[value] - 1, shoe[value] - 2, shoe[value] - 3}
	vectorOutcomes(p, &shoes, product, &chances)
	return chances, min(len(lanes{}), 1+max(int(shoe[value]), 0))
}
