package blackjack

// Cost returns the stake that an action would add to the hand that the round
// waits on: 0 for most.
func (r *Round) Cost(action Action) Cents {
	if r.Over() {
		return 0
	}
	return r.cost(action)
}
