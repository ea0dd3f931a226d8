package coach

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
)

const (
	// shortestRest also comes before the first pass, to let the first screen through.
	shortestRest = time.Second
	// lastPass is the longest that leaving the game waits for prices.
	lastPass = 60 * time.Millisecond
	// After a round, the pricer rests so many times as long as the round took to price.
	restPerRound = 4
	// After a pass, it rests so many times as long as the journal took to read.
	restPerPass = 50
)

// PriceInBackground prices an account's rounds, old and new, with a small share
// of the machine. After each pass it sleeps until a call of wake, which never blocks,
// says that there may be new rounds. Its stop first prices what it can in a moment.
// Failures are silent: the rounds stay unpriced, and [Price] says why.
func PriceInBackground(store *account.Store, id uuid.UUID) (wake, stop func()) {
	p := &pricer{store: store, id: id, path: cachePath(store, id)}
	ctx, cancel := context.WithCancel(context.Background())
	woken := make(chan struct{}, 1)
	var running sync.WaitGroup
	running.Go(func() {
		for wait := shortestRest; rest(ctx, wait); {
			wait = max(shortestRest, restPerPass*p.pass(ctx, restPerRound))
			select {
			case <-woken:
			case <-ctx.Done():
			}
		}
	})
	wake = func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}
	return wake, sync.OnceFunc(func() {
		cancel()
		running.Wait()
		last, done := context.WithTimeout(context.Background(), lastPass)
		defer done()
		p.pass(last, 0)
	})
}

// A pricer goes over one account's journal again and again.
type pricer struct {
	store *account.Store
	id    uuid.UUID
	path  string
	// pricedSize is the journal's size at the start of the last whole pass.
	pricedSize int64
}

// pass prices what is unpriced if the journal has grown, and returns how long it
// spent on reading. After each round it rests for restFactor times as long as that took.
func (p *pricer) pass(ctx context.Context, restFactor time.Duration) (reading time.Duration) {
	journal, err := os.Stat(filepath.Join(p.store.Dir(), "accounts", p.id.String()+".journal"))
	if err != nil || journal.Size() == p.pricedSize {
		return 0
	}
	start := time.Now()
	_ = eachUnpriced(ctx, p.store.Records(p.id), p.path, func(round *history.Round) error {
		began := time.Now()
		err := priceRound(ctx, p.path, round)
		rest(ctx, restFactor*time.Since(began))
		reading -= time.Since(began)
		return err
	})
	if ctx.Err() == nil {
		p.pricedSize = journal.Size()
	}
	return reading + time.Since(start)
}

// rest waits, and reports whether ctx outlasted the wait.
func rest(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return true
	}
}
