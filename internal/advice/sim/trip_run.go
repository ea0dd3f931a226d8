package sim

import (
	"cmp"
	"context"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// An effort buys no fewer trips than give an error, and no more than are of use.
const fewestTrips, mostUsefulTrips = 2, 100_000

// startingRounds is what seating a player afresh costs, as a number of rounds.
const startingRounds = 30

// A tripTable deals to a player whose bankroll limits what they stake.
type tripTable interface {
	// arrive begins a trip, with a new shoe and a player who remembers nothing.
	arrive(seed deck.Seed) error
	// play deals one round, and returns the balance after it.
	play() (balance money.Cents, err error)
}

// A journey is how one trip went.
type journey struct {
	// balances has the bankroll after each stage. It stays as it was once the trip has ended.
	balances [mostStages]money.Cents
	rounds   int64
}

// PlayTrips plays whole trips at c's table, and ignores c.Rounds. Progress is told
// the thousandths that are done. If ctx ends first, it returns the trips so far,
// or nil if there are none, with ctx's cause.
func PlayTrips(ctx context.Context, c Config, trip Trip) (*TripReport, error) {
	c.Rounds = trip.rounds()
	if err := cmp.Or(trip.Check(), c.check()); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// Trips that end early leave room for more, so the budget is of rounds dealt.
	budget := max(trip.Effort/c.RoundCost(), 1)
	trips := cmp.Or(trip.Trips, mostUsefulTrips)
	const blocksInBudget, largestBlock = 200, 128
	size := min(max(budget/blocksInBudget/(c.Rounds+startingRounds), 1), largestBlock)
	newTable := tripTables(c, trip)
	tally := newTripTally(trip)
	err := job[[]journey]{
		blocks: (trips + size - 1) / size,
		newWorker: func() func(int64) (*[]journey, error) {
			table := newTable()
			return func(i int64) (*[]journey, error) {
				return playJourneys(ctx, table, &trip, c.Seed, i*size, min(size, trips-i*size))
			}
		},
		add: func(_ int64, journeys *[]journey) bool {
			tally.add(*journeys)
			done := 1000 * tally.trips / trips
			if trip.Trips == 0 {
				spent := tally.rounds + startingRounds*tally.trips
				done = max(done, min(1000*spent/budget, 1000*tally.trips/fewestTrips, 1000))
			}
			if c.Progress != nil {
				c.Progress(done)
			}
			return done < 1000
		},
	}.run(ctx, &c)
	if tally.trips == 0 || (err != nil && ctx.Err() == nil) {
		return nil, err
	}
	report := tally.report()
	report.Interrupted = err != nil
	return report, err
}

// playJourneys plays n trips from the one numbered first. Each has a seed of its own,
// below those of a run's blocks, so that it shares no cards with them.
func playJourneys(ctx context.Context, table tripTable, trip *Trip, seed uint64, first, n int64) (*[]journey, error) {
	journeys := make([]journey, n)
	for i := range n {
		if err := table.arrive(blockSeed(seed, -1-first-i)); err != nil {
			return nil, err
		}
		if err := journeys[i].travel(ctx, table, trip); err != nil {
			return nil, err
		}
	}
	return &journeys, nil
}

// travel plays a trip to its end.
func (j *journey) travel(ctx context.Context, table tripTable, trip *Trip) (err error) {
	const roundsBetweenChecks = 64
	balance := trip.Bankroll
	for stage := range trip.stages() {
		for last := trip.roundsBy(stage); j.rounds < last && !trip.endsAt(balance); j.rounds++ {
			if j.rounds%roundsBetweenChecks == 0 && ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if balance, err = table.play(); err != nil {
				return err
			}
		}
		j.balances[stage] = balance
	}
	return nil
}
