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
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const (
	// The first reading waits for scoreDelay, so that reopened tables have paid.
	scoreDelay = time.Second
	// One reading of a journal prices decisions for at most scoreBudget.
	scoreBudget = 20 * time.Millisecond
	// After a reading, the next waits scoreRest times as long as it took.
	scoreRest = 19
)

// scoreboard ranks the players. The journals are its truth: a score is the last
// reading of one, plus the rounds that the tables have reported since. So winnings
// are always current, while the readings, which price decisions, take their time.
type scoreboard struct {
	store  *account.Store
	logger *slog.Logger
	// load reads every journal, once.
	load    func()
	wake    chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	scores map[uuid.UUID]*score
	// queue has the accounts whose journals wait for a reading.
	queue []uuid.UUID
}

// score is what is known of one player.
type score struct {
	name string
	// past is the last reading of the journal, and since has the rounds that came after it.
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
		s.name = r.Name
		if !s.has(r) {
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
		s.queued = true
		b.queue = append(b.queue, id)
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
	s.past = past
	if s.name == "" {
		s.name = name
	}
	s.since = slices.DeleteFunc(s.since, s.has)
	if past.Unpriced > 0 {
		b.enqueue(id)
	}
}

// rows returns everyone who has finished a shared round, by net winnings.
func (b *scoreboard) rows() []wire.Score {
	b.load()
	b.mu.Lock()
	rows := make([]wire.Score, 0, len(b.scores))
	for _, s := range b.scores {
		rows = append(rows, s.row())
	}
	b.mu.Unlock()
	rank(rows, bySkill, func(r *wire.Score) *int { return &r.SkillRank })
	rank(rows, byNet, func(r *wire.Score) *int { return &r.Rank })
	return rows
}

func (s *score) row() wire.Score {
	p := s.past
	row := wire.Score{Name: s.name, Rounds: p.Rounds + len(s.since), Net: p.Net, Decisions: p.Decisions, Mistakes: p.Mistakes, Cost: p.Cost}
	for _, r := range s.since {
		row.Net += r.Net
	}
	if p.Decisions > 0 {
		// Rounded down, so that 100 means no mistake at all.
		row.Accuracy = new(float64(1000*(p.Decisions-p.Mistakes)/p.Decisions) / 10)
	}
	return row
}
