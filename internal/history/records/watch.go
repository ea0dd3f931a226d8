package records

import (
	"context"

	"github.com/twentyone-cli/twentyone/internal/history"
)

const (
	// roundsAtOnce is the most that the game ever waits to have read.
	roundsAtOnce = 256
	// roundsBeforeNews is how many fair rounds an account plays before a record is worth
	// telling. Until then nearly every win would be one.
	roundsBeforeNews = 20
	// farBetter is how many times over a record must beat one that the sitting has been told of, to be told too.
	farBetter = 2
)

// Watch follows an account's records through one sitting. It is for one goroutine.
// Where its cache is far behind it catches up in the background, and has no news
// meanwhile. Failures are silent: there is then no news, and [Read] says why.
type Watch struct {
	book *book
	// busy, if not nil, is closed when the background has let go of the book.
	busy   chan struct{}
	cancel context.CancelFunc
	failed bool
	// told holds the last record of each kind that this sitting has had news of.
	told [len(Kinds)]Record
}

// NewWatch begins to watch, in a time that does not depend on the length of the past.
func NewWatch(past history.Past) *Watch {
	w := &Watch{book: openBook(past)}
	if w.catchUp() {
		w.book.readAccuracy(noPricing(), roundsAtOnce)
	}
	return w
}

// noPricing returns a context with which only prices that are known already are used.
func noPricing() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

// catchUp reports whether the book is up to date. If it is far behind, the background takes it over.
func (w *Watch) catchUp() bool {
	done, err := w.book.readResults(context.Background(), roundsAtOnce)
	w.failed = err != nil
	if done || w.failed {
		return done
	}
	ctx, cancel := context.WithCancel(context.Background())
	busy := make(chan struct{})
	w.busy, w.cancel = busy, cancel
	go func() {
		defer close(busy)
		_, err := w.book.readResults(ctx, everyRound)
		w.failed = err != nil
		w.book.save()
	}()
	return false
}

// Busy returns a channel that is closed when the watch has caught up, or nil if [Watch.Ready] has seen that.
func (w *Watch) Busy() <-chan struct{} { return w.busy }

// Ready reports whether the watch has caught up. It never waits.
func (w *Watch) Ready() bool {
	select {
	case <-w.busy:
		w.cancel()
		w.busy = nil
	default:
	}
	return w.busy == nil && !w.failed
}

// LastSitting says how the newest sitting went. It is zero if there is none, or the watch is not ready.
func (w *Watch) LastSitting() Sitting {
	if !w.Ready() {
		return Sitting{}
	}
	last, bests := w.book.Results.Sittings.Last, w.book.bests()
	// A first sitting is the best at everything, which is no news.
	hasRivals := last.First > w.book.Results.All.First
	return Sitting{
		Record:       last,
		Best:         hasRivals && bests.Sitting.First == last.First,
		MostAccurate: hasRivals && bests.Accuracy.First == last.First,
	}
}

// Sitting is how a sitting went: its rounds, with their net as the amount.
type Sitting struct {
	Record
	Best, MostAccurate bool
}

// News is what one round did for the records.
type News struct {
	// Broken lists the kinds of record that fell, and Bests holds the new ones.
	Broken []Kind
	Bests  Bests
	Rare   []Rarity
}

// RoundOver reads the round that has just ended, and returns what is worth telling of it.
func (w *Watch) RoundOver() (news News) {
	if !w.Ready() {
		return news
	}
	before := w.book.Results
	if !w.catchUp() || w.book.Results.All.Round <= before.All.Round {
		return news
	}
	now := &w.book.Results
	for _, rare := range now.Rare {
		if rare.Round == now.All.Round {
			news.Rare = append(news.Rare, rare.Rarity)
		}
	}
	news.Bests = now.bests()
	for _, kind := range [...]Kind{BiggestWin, LongestStreak, BestComeback, BestSitting, HighestWinnings} {
		record := news.Bests.Of(kind)
		if before.All.Rounds >= roundsBeforeNews && record.Round == now.All.Round && w.isNews(kind, before.bests().Of(kind), record) {
			w.told[kind] = record
			news.Broken = append(news.Broken, kind)
		}
	}
	return news
}

// isNews reports whether a record has fallen that is worth a line. Each kind is told once a
// sitting, and again only if far surpassed. What merely goes on climbing never is.
func (w *Watch) isNews(kind Kind, old, record Record) bool {
	told := w.told[kind]
	switch {
	case !old.IsSet() || !record.Beats(old):
		return false
	case !told.IsSet():
		return kind == HighestWinnings || record.First != old.First
	case kind == HighestWinnings || kind == BestSitting:
		return false
	}
	return record.First != told.First && record.Amount >= farBetter*told.Amount && record.Wins >= farBetter*told.Wins
}

// Close ends any work in the background, and keeps what has been read.
func (w *Watch) Close() {
	if w.busy != nil {
		w.cancel()
		<-w.busy
	}
	if !w.Ready() {
		return
	}
	// A report may have graded more rounds meanwhile, and its work is not to be undone.
	if stored := w.book.cache.Load(); stored.Accuracy.Rounds > w.book.Accuracy.Rounds {
		return
	}
	w.book.readAccuracy(noPricing(), roundsAtOnce)
	w.book.save()
}
