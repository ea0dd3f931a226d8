package sim

import (
	"cmp"
	"context"

	"github.com/twentyone-cli/twentyone/deck"
)

// fastBlock is how many rounds the fast path plays from one seed.
const fastBlock = 1 << 19

// A blockPlayer plays a block: rounds that depend on nothing but the seed. The
// Tally that it returns lasts until its next call.
type blockPlayer func(seed deck.Seed, rounds int64) (*Tally, error)

// Run plays c. If ctx ends first, it returns the rounds done so far with ctx's cause.
func Run(ctx context.Context, c Config) (*Tally, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if c.needsEngine() {
		return runBlocks(ctx, c, engineBlock, func() blockPlayer { return playByEngine(ctx, &c) })
	}
	p := newPlan(c)
	m := newMachine(p)
	return runBlocks(ctx, c, fastBlock, func() blockPlayer { return newFastTable(p, m).playBlock })
}

// runBlocks plays c in blocks of size rounds, and adds their sums in order.
func runBlocks(ctx context.Context, c Config, size int64, newPlayer func() blockPlayer) (*Tally, error) {
	size = cmp.Or(c.blockSize, size)
	total := new(Tally)
	err := job[Tally]{
		blocks: (c.Rounds + size - 1) / size,
		newWorker: func() func(int64) (*Tally, error) {
			play := newPlayer()
			return func(i int64) (*Tally, error) { return play(blockSeed(c.Seed, i), min(size, c.Rounds-i*size)) }
		},
		add: func(i int64, tally *Tally) bool {
			total.merge(tally)
			if c.sample != nil {
				c.sample.add(tally)
			}
			if c.Progress != nil {
				c.Progress(min((i+1)*size, c.Rounds))
			}
			return true
		},
	}.run(ctx, &c)
	return total, err
}
