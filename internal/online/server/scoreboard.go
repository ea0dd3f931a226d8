package server

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const (
	scoreDelay  = time.Second           // before the first reading, so that reopened tables have paid
	scoreBudget = 20 * time.Millisecond // of pricing, in one reading of a journal
	scoreRest   = 19                    // times as long as a reading took
)

// scoreboard ranks the players. The journals are its truth: a score is the last
// reading of one, plus the rounds that the tables have reported since. So winnings
// are always current, while the readings, which price decisions, take their time.
type scoreboard struct {
	store   *account.Store
	logger  *slog.Logger
	load    func() // reads every journal, once
	wake    chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	scores map[uuid.UUID]*score
	queue  []uuid.UUID // whose journals wait for a reading
}

type score struct {
	name   string
	past   coach.SharedPast
	since  []shared.Result
	queued bool
}

func newScoreboard(store *account.Store, logger *slog.Logger) *scoreboard {
	ctx, stop := context.WithCancel(context.Background())
	b := &scoreboard{store: store, logger: logger, wake: make(chan struct{}, 1), stop: stop, scores: map[uuid.UUID]*score{}}
	b.load = sync.OnceFunc(func() { b.readAll(ctx) })
	b.running.Go(func() { b.run(ctx) })
	return b
}

func (b *scoreboard) close() {
	b.stop()
	b.running.Wait()
}

// finished counts rounds that have just been saved. It never waits for the disk.
func (b *scoreboard) finished(results []shared.Result) {
	if len(results) == 0 {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range results {
		s := b.scoreOf(r.Account)
		if s.name = r.Name; !s.has(r) {
			s.since = append(s.since, r)
		}
		b.enqueue(r.Account)
	}
}

// has reports whether the last reading counted r.
func (s *score) has(r shared.Result) bool { return r.Round <= s.past.Last[r.Table] }

func (b *scoreboard) scoreOf(id uuid.UUID) *score {
	if b.scores[id] == nil {
		b.scores[id] = new(score)
	}
	return b.scores[id]
}

func (b *scoreboard) enqueue(id uuid.UUID) {
	if s := b.scores[id]; !s.queued {
		s.queued, b.queue = true, append(b.queue, id)
	}
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

func (b *scoreboard) dequeue() (id uuid.UUID, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.queue) == 0 {
		return id, false
	}
	id, b.queue = b.queue[0], b.queue[1:]
	b.scores[id].queued = false
	return id, true
}

func (b *scoreboard) run(ctx context.Context) {
	for rest := scoreDelay; await(ctx, time.After(rest)); {
		b.load()
		id, ok := b.dequeue()
		for ; !ok; id, ok = b.dequeue() {
			if !await(ctx, b.wake) {
				return
			}
		}
		began := time.Now()
		b.read(ctx, id, "", scoreBudget)
		rest = scoreRest * time.Since(began)
	}
}

// await reports whether c delivered before ctx ended.
func await[T any](ctx context.Context, c <-chan T) bool {
	select {
	case <-ctx.Done():
		return false
	case <-c:
		return true
	}
}

func (b *scoreboard) readAll(ctx context.Context) {
	accounts, err := b.store.List()
	if err != nil {
		b.logger.Warn("the scoreboard lacks earlier rounds", "error", err)
	}
	for _, info := range accounts {
		b.read(ctx, info.ID, info.Name, 0)
	}
}

// read brings a score up to its journal. Name is for an account that no table has named.
func (b *scoreboard) read(ctx context.Context, id uuid.UUID, name string, budget time.Duration) {
	past, err := coach.SumShared(ctx, b.store, id, budget)
	if err != nil && ctx.Err() == nil && !errors.Is(err, account.ErrNotFound) {
		b.logger.Warn("a score is not up to date", "account", id, "error", err)
	}
	if err != nil || past.Rounds == 0 {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	s := b.scoreOf(id)
	if s.past = past; s.name == "" {
		s.name = name
	}
	if s.since = slices.DeleteFunc(s.since, s.has); past.Unpriced > 0 {
		b.enqueue(id)
	}
}
