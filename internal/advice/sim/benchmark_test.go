package sim

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

func BenchmarkRun(b *testing.B) {
	flat := sixDecks(b, 100_000_000)
	flat.Threads = 1
	two, spots, four, full := flat, flat, flat, flat
	two.Threads = 2
	spots.Spots, spots.Rounds = 2, 50_000_000
	four.Seats, four.Rounds = 4, 30_000_000
	full.Seats, full.Rounds = 7, 20_000_000
	counting := withCount(flat)
	var err error
	if counting.Player.Indices, err = strategy.Indices(b.Context(), flat.Rules, counting.Player.Counter); err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name string
		Config
	}{
		{"one thread", flat}, {"two threads", two}, {"count, ramp and indices", counting},
		{"two spots", spots}, {"four seats", four}, {"seven seats", full},
	} {
		b.Run(c.name, func(b *testing.B) { measureRounds(b, c.Config) })
	}
}

func measureRounds(b *testing.B, c Config) {
	for b.Loop() {
		run(b, c)
	}
	b.ReportMetric(float64(c.Rounds)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mrounds/s")
}
