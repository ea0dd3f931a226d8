// Package sim plays rounds by the hundred million, to measure a way of playing.
//
// [Run] cuts a run into blocks, each with a seed of its own, and adds their sums
// in order. So a seed gives the same result on any number of threads.
package sim

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"sync"
	"sync/atomic"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// The limits of a run. With bets of up to [strategy.MaxUnits], no sum can overflow.
const (
	MaxRounds  int64 = 1e12
	MaxThreads int   = 1024
)

// Config is a run.
type Config struct {
	Rules  blackjack.Rules
	Player strategy.Player
	// Seats counts the player, who sits last. The others play the chart Others.
	Seats  int
	Others *strategy.Chart
	// Bot, if set, plays in place of Player. Others plays the rounds that it sits out.
	Bot *Bot
	// NewHook, if set, starts the rules named in HouseRules, for use on one goroutine.
	NewHook    func() (blackjack.Hook, error)
	HouseRules []string

	Rounds  int64
	Seed    uint64
	Threads int
	// Progress, if set, is told how many rounds are done, on Run's goroutine.
	Progress func(done int64)
}

func (c Config) check() error {
	switch {
	case c.Rounds < 1 || c.Rounds > MaxRounds:
		return fault.Input("rounds must be 1 to %s, not %s", text.Number(MaxRounds), text.Number(c.Rounds))
	case c.Threads < 1 || c.Threads > MaxThreads:
		return fault.Input("threads must be 1 to %d, not %d", MaxThreads, c.Threads)
	case c.Seats < 1 || c.Seats > blackjack.MaxSeats:
		return fault.Input("seats must be 1 to %d, not %d", blackjack.MaxSeats, c.Seats)
	case c.Bot == nil && c.Player.Chart == nil, c.Others == nil && (c.Seats > 1 || c.Bot != nil):
		return fault.New("a simulation needs a chart for every seat")
	}
	return c.Rules.Validate()
}

// needsEngine reports whether every round must go through package blackjack,
// because the fast path cannot play this player or these rules.
func (c Config) needsEngine() bool {
	return c.Bot != nil || c.NewHook != nil || !ruleset.Simulator.Models(c.Rules)
}

// A blockPlayer plays rounds that depend on nothing but the seed. Its Tally lasts
// until its next call.
type blockPlayer func(seed deck.Seed, rounds int64) (*Tally, error)

// Run plays c. If ctx ends first, it returns the rounds done so far with ctx's cause.
func Run(ctx context.Context, c Config) (*Tally, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if c.needsEngine() {
		return runBlocks(ctx, c, engineBlock, func() blockPlayer { return playByEngine(ctx, &c) })
	}
	const blockRounds = 1 << 19
	p := newPlan(c)
	return runBlocks(ctx, c, blockRounds, func() blockPlayer { return newTable(p).playBlock })
}

type block struct {
	index int64
	tally Tally
	err   error
}

func runBlocks(ctx context.Context, c Config, size int64, newPlayer func() blockPlayer) (*Tally, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	blocks := (c.Rounds + size - 1) / size
	finished := make(chan block, c.Threads)
	var next atomic.Int64
	var threads sync.WaitGroup
	for range min(int64(c.Threads), blocks) {
		threads.Go(func() {
			play := newPlayer()
			for i := next.Add(1) - 1; i < blocks && ctx.Err() == nil; i = next.Add(1) - 1 {
				b := block{index: i}
				if tally, err := play(blockSeed(c.Seed, i), min(size, c.Rounds-i*size)); err != nil {
					b.err = err
				} else {
					b.tally = *tally
				}
				finished <- b
			}
		})
	}
	go func() {
		threads.Wait()
		close(finished)
	}()

	total, due := new(Tally), int64(0)
	early := map[int64]*block{}
	var now block
	for now = range finished {
		if now.index != due {
			early[now.index] = new(now)
			continue
		}
		for b := &now; b != nil && b.err == nil; b = early[due] {
			total.merge(&b.tally)
			delete(early, due)
			due++
		}
		if b := cmp.Or(early[due], &now); b.err != nil {
			stop(b.err)
		}
		if c.Progress != nil {
			c.Progress(min(due*size, c.Rounds))
		}
	}
	if due == blocks {
		return total, nil
	}
	return total, context.Cause(ctx)
}

func blockSeed(seed uint64, index int64) deck.Seed {
	var words [16]byte
	binary.LittleEndian.PutUint64(words[:], seed)
	binary.LittleEndian.PutUint64(words[8:], uint64(index))
	return sha256.Sum256(words[:])
}
