package sim

import (
	"context"
	"math"
)

// These bound the batches of a [Sample]. With fewer, an error would itself be in much doubt.
const fewestBatches, mostBatches = 16, 256

// A Sample is a run's sums in a fixed number of batches, among which its blocks are dealt in
// turn. Two runs of one seed have the same shoes in each batch, so what luck they share
// cancels in the difference of their batches.
type Sample struct {
	batches [mostBatches]batchSums
	blocks  int64
	all     batchSums
	// runRounds is the length of the run that the sample stands for.
	runRounds int64
}

type batchSums struct{ rounds, won, wagered float64 }

func (b *batchSums) add(t *Tally) {
	b.rounds += float64(t.rounds())
	b.won += t.Won / bet
	b.wagered += t.Bet
}

func (s *Sample) add(t *Tally) {
	s.batches[s.blocks%mostBatches].add(t)
	s.all.add(t)
	s.blocks++
}

// RunSampled is [Run], and also returns the Sample that a [Comparison] needs. A run of
// too few blocks keeps its own figures, but its sample is played apart, in shorter blocks.
func RunSampled(ctx context.Context, c Config) (*Tally, *Sample, error) {
	// A block must be long enough for most of its shoes to be dealt to the cut card.
	const shortBlocks, shortestBlock, shortestByEngine = 2 * fewestBatches, 1 << 15, 250
	c.sample = &Sample{runRounds: c.Rounds}
	tally, err := Run(ctx, c)
	if err != nil || c.sample.blocks >= fewestBatches || c.Rounds < shortBlocks*shortestByEngine {
		return tally, c.sample, err
	}
	c.sample, c.Progress = &Sample{runRounds: c.Rounds}, nil
	c.blockSize = shortestBlock
	if c.needsEngine() {
		c.blockSize = max(shortestByEngine, c.Rounds/4/shortBlocks)
	}
	c.Rounds = shortBlocks * c.blockSize
	_, err = Run(ctx, c)
	return tally, c.sample, err
}

// matches reports whether two samples have the same batches, and enough of them.
func (s *Sample) matches(other *Sample) bool {
	return s.blocks >= fewestBatches && s.all.rounds == other.all.rounds && s.all.wagered > 0 && other.all.wagered > 0
}

// luck returns how far each batch moves the winnings for each unit of some base, times a scale.
func (s *Sample) luck(scale float64, base func(batchSums) float64) []float64 {
	scale *= math.Sqrt(s.all.rounds / float64(s.runRounds))
	luck := make([]float64, min(s.blocks, mostBatches))
	for i := range luck {
		expected := s.all.won * base(s.batches[i]) / base(s.all)
		luck[i] = scale * (s.batches[i].won - expected) / base(s.all)
	}
	return luck
}
