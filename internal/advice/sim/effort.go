package sim

import "cmp"

// Efforts for a [Trip]. An effort is fixed work and not a time, so that a seed gives the
// same figures on any machine. A million is about a millisecond of one core.
const (
	// FullEffort is for a command, and QuickEffort for an answer in the game.
	FullEffort  = 2_500_000_000
	QuickEffort = 1_200_000_000
)

// These are the rough costs of a round, in the units of an effort.
const (
	fastRoundCost, fastSeatCost = 60, 60
	engineSeatCost              = 1500
	houseRuleSeatCost           = 6000
	// ScriptCost and PerfectCost are those of one spot's decisions, for [Bot.Cost].
	ScriptCost  = 3000
	PerfectCost = 150_000
)

// RoundCost returns the rough cost of dealing one round card by card.
func (c *Config) RoundCost() int64 {
	_, spots := c.spotRange()
	seats := int64(c.Seats - 1 + spots)
	if !c.needsEngine() {
		return fastRoundCost + seats*fastSeatCost
	}
	cost := seats * (engineSeatCost + int64(len(c.HouseRules))*houseRuleSeatCost)
	if c.Bot != nil {
		cost += int64(spots) * c.Bot.Cost
	}
	return cost
}

// AnswerEffort is for runs of rounds that answer a question with no trips.
const AnswerEffort = 5_000_000_000

// TripEfforts divides a command's effort between c's trips, and the run of rounds beside them.
// The engine cannot play enough rounds to settle an edge, so its trips get more.
func (c *Config) TripEfforts() (trips, rounds int64) {
	const both, engineRounds = FullEffort + 1_500_000_000, 500_000_000
	if c.needsEngine() {
		return both - engineRounds, engineRounds
	}
	return FullEffort, both - FullEffort
}

// RoundsWithin returns how many rounds each of some runs may have, for all of them together
// to keep within an effort. That includes working out their indices, and the trials of
// [BestRamp] if there are any. It has two significant digits.
func RoundsWithin(effort int64, withTrials bool, configs ...*Config) int64 {
	const indicesCost = 800_000_000
	left, roundOfEach := effort, int64(0)
	for _, c := range configs {
		roundOfEach += c.runCost()
		if len(c.Player.Indices) > 0 {
			left -= indicesCost
		}
	}
	if withTrials {
		roundOfEach += roundOfEach / roundsPerTrialRound
	}
	rounds, power := max(left, effort/4)/roundOfEach, int64(1)
	for ; rounds >= 100; rounds /= 10 {
		power *= 10
	}
	return cmp.Or(rounds, 1) * power
}

// runCost returns the rough cost of one round of a [Run], where the fast path plays by look-ups.
func (c *Config) runCost() int64 {
	const seatCost, countCost, shuffleCost = 35, 20, 40
	if c.needsEngine() {
		return c.RoundCost()
	}
	_, spots := c.spotRange()
	cost := int64(c.Seats-1+spots) * seatCost
	if c.Player.Counter.Counts() {
		cost += countCost
	}
	if c.Rules.Penetration == 0 {
		cost += shuffleCost
	}
	return cost
}
