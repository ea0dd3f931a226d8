package sim

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"sync/atomic"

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
	return runBlocks(ctx, c, fastBlock, func() blockPlayer { return newFastTable(p).playBlock })
}

// A block is the result of one blockPlayer call, and its place in the run.
type block struct {
	index int64
	tally Tally
	err   error
}

// runBlocks plays c in blocks of size rounds, and adds their sums in order. It
// stops at the first block that fails, so that the error repeats with the seed too.
func runBlocks(ctx context.Context, c Config, size int64, newPlayer func() blockPlayer) (*Tally, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	blocks := (c.Rounds + size - 1) / size
	total := new(Tally)
	var added int64
	waiting := map[int64]*block{} // These finished before a block that comes earlier.
	var finished block            // It is declared here so that it is allocated once.
	results := playBlocks(ctx, c, size, blocks, newPlayer)
	for added < blocks {
		// The threads are not waited for, as one may be stuck in a script.
		select {
		case finished = <-results:
		case err := <-c.Stuck:
			return total, err
		case <-ctx.Done():
			return total, context.Cause(ctx)
		}
		if finished.index != added {
			waiting[finished.index] = new(finished)
			continue
		}
		for b := &finished; b != nil; b = waiting[added] {
			if b.err != nil {
				return total, b.err
			}
			total.merge(&b.tally)
			delete(waiting, added)
			added++
		}
		if c.Progress != nil {
			c.Progress(min(added*size, c.Rounds))
		}
	}
	return total, nil
}

// playBlocks shares the blocks among c's threads, and sends each as it finishes,
// until ctx ends.
func playBlocks(ctx context.Context, c Config, size, blocks int64, newPlayer func() blockPlayer) <-chan block {
	finished := make(chan block, c.Threads)
	var next atomic.Int64
	for range min(int64(c.Threads), blocks) {
		go func() {
			play := newPlayer()
			for ctx.Err() == nil {
				i := next.Add(1) - 1
				if i >= blocks {
					return
				}
				tally, err := play(blockSeed(c.Seed, i), min(size, c.Rounds-i*size))
				b := block{index: i, err: err}
				if err == nil {
					b.tally = *tally
				}
				select {
				case finished <- b:
				case <-ctx.Done():
				}
			}
		}()
	}
	return finished
}

func blockSeed(seed uint64, index int64) deck.Seed {
	var words [16]byte
	binary.LittleEndian.PutUint64(words[:], seed)
	binary.LittleEndian.PutUint64(words[8:], uint64(index))
	return sha256.Sum256(words[:])
}
