package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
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
	// load reads, once, the journal of everyone who has played at a shared table.
	load    func()
	wake    chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup
	// refreshing is held while the names are brought up to date.
	refreshing sync.Mutex
	// reading is held while a journal is read, so that no reading replaces a newer one.
	reading sync.Mutex
	// openedAfter has the round after which a table's own board starts, once that
	// board has been asked for. It is guarded by reading, and replaced, never changed.
	openedAfter map[string]int

	mu     sync.Mutex
	scores map[uuid.UUID]*score
	// queue has the accounts whose journals wait for a reading.
	queue []uuid.UUID
}

// score is what is known of one player.
type score struct {
	name string
	// past is the last reading of the journal, and unread has the rounds that came after it.
	past   coach.SharedPast
	unread backlog
	queued bool
	// file is the journal as it was when name was read from it, and nil if it is gone.
	file fs.FileInfo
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
		if !s.has(r) {
			s.unread.add(r)
		}
		b.enqueue(r.Account)
	}
}

// journalChanged has a journal read again, after the books were put right.
func (b *scoreboard) journalChanged(id uuid.UUID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.scoreOf(id)
	b.enqueue(id)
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
		b.read(ctx, id, scoreBudget)
		rest = scoreRest * time.Since(began)
	}
}

func (b *scoreboard) readAll(ctx context.Context) {
	accounts, err := b.store.List()
	if err != nil {
		b.logger.Warn("the scoreboard lacks earlier rounds", "error", err)
	}
	for _, info := range accounts {
		// The end of a journal says whether there is anything to count in the rest.
		if positions, _ := b.store.Positions(info.ID); len(positions) > 0 {
			b.read(ctx, info.ID, 0)
		}
	}
}

// read brings a score up to its journal.
func (b *scoreboard) read(ctx context.Context, id uuid.UUID, budget time.Duration) {
	b.reading.Lock()
	defer b.reading.Unlock()
	b.mu.Lock()
	s := b.scoreOf(id)
	s.unread.beingRead = true
	b.mu.Unlock()
	past, err := coach.SumShared(ctx, b.store, id, b.openedAfter, budget)
	if err != nil && ctx.Err() == nil && !errors.Is(err, account.ErrNotFound) {
		b.logger.Warn("a score is not up to date", "account", id, "error", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	s.unread.beingRead = false
	if err != nil {
		return
	}
	s.past = past
	s.unread.drop(past)
	if past.Unpriced > 0 {
		b.enqueue(id)
	}
}

// refresh follows an account that other programs have renamed, deleted or restored.
func (b *scoreboard) refresh(id uuid.UUID) {
	file, err := os.Stat(filepath.Join(b.store.Dir(), "accounts", id.String()+".journal"))
	b.mu.Lock()
	s := b.scores[id]
	known := s.file
	s.file = file
	b.mu.Unlock()
	if err != nil || known != nil && known.Size() == file.Size() && known.ModTime().Equal(file.ModTime()) {
		return
	}
	info, _ := b.store.Find(id.String()) // A damaged journal still has a name.
	shrunk := known != nil && file.Size() < known.Size()
	b.mu.Lock()
	s.name = info.Name
	if shrunk {
		s.unread.stretches = nil
	}
	b.mu.Unlock()
	if shrunk {
		b.read(context.Background(), id, 0)
	}
}
