package sim

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"sync/atomic"

	"github.com/twentyone-cli/twentyone/deck"
)

// A job is work in blocks, each of which depends on nothing but its index.
type job[Result any] struct {
	blocks int64
	// newWorker is called once on each thread. What a worker returns lasts until its next call.
	newWorker func() func(index int64) (*Result, error)
	// add is given each block's result in order, and reports whether more are wanted.
	add func(index int64, result *Result) (more bool)
}

// A block is the result of one call of a worker, and its place in the job.
type block[Result any] struct {
	index  int64
	result Result
	err    error
}

// run does the job on c's threads. It stops at the first block that fails, so that
// the error repeats with the seed too.
func (j job[Result]) run(ctx context.Context, c *Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var added int64
	waiting := map[int64]*block[Result]{} // These finished before a block that comes earlier.
	var finished block[Result]            // It is declared here so that it is allocated once.
	results := j.start(ctx, c.Threads)
	for added < j.blocks {
		// The threads are not waited for, as one may be stuck in a script.
		select {
		case finished = <-results:
		case err := <-c.Stuck:
			return err
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if finished.index != added {
			waiting[finished.index] = new(finished)
			continue
		}
		for b := &finished; b != nil; b = waiting[added] {
			if b.err != nil || !j.add(added, &b.result) {
				return b.err
			}
			delete(waiting, added)
			added++
		}
	}
	return nil
}

// start shares the blocks among the threads, and sends each as it finishes, until ctx ends.
func (j job[Result]) start(ctx context.Context, threads int) <-chan block[Result] {
	finished := make(chan block[Result], threads)
	var next atomic.Int64
	for range min(int64(threads), j.blocks) {
		go func() {
			work := j.newWorker()
			for ctx.Err() == nil {
				i := next.Add(1) - 1
				if i >= j.blocks {
					return
				}
				result, err := work(i)
				b := block[Result]{index: i, err: err}
				if err == nil {
					b.result = *result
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
