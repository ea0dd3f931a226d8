package shared

import (
	"slices"
	"sync"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// newsKept is how many changes a follower may fall behind.
const newsKept = 32

// feed is a table as of its last saved change. Readers take only its lock, so
// they never wait for the disk, and never see what is not on it.
type feed struct {
	clock clockwork.Clock

	mu   sync.Mutex
	last *snapshot
	news []wire.News
	// changed is closed at the next change.
	changed chan struct{}
	// bystanders has a channel for each player who waits to be asked something.
	bystanders map[uuid.UUID]chan struct{}
}

func (f *feed) publish(s *snapshot, news wire.News) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.last = s
	f.news = appendKeeping(newsKept, f.news, news)
	if f.changed != nil {
		close(f.changed)
	}
	f.changed = make(chan struct{})
	for id, needed := range f.bystanders {
		if !s.leavesIdle(id) {
			close(needed)
			delete(f.bystanders, id)
		}
	}
}

// needed returns a channel that is closed once an account is no longer a bystander.
func (f *feed) needed(id uuid.UUID) <-chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	if waiting := f.bystanders[id]; waiting != nil {
		return waiting
	}
	needed := make(chan struct{})
	if !f.last.leavesIdle(id) {
		close(needed)
		return needed
	}
	if f.bystanders == nil {
		f.bystanders = map[uuid.UUID]chan struct{}{}
	}
	f.bystanders[id] = needed
	return needed
}

func (f *feed) latest() *snapshot {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.last
}

func (f *feed) since(id uuid.UUID, version int64) (wire.View, []wire.News, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	view := f.last.public
	view.Own = f.last.own[id]
	if !f.last.deadline.IsZero() {
		view.ClockMs = max(f.clock.Until(f.last.deadline).Milliseconds(), 1)
	}
	first := slices.IndexFunc(f.news, func(n wire.News) bool { return n.Version > version })
	if first < 0 {
		return view, nil, f.changed
	}
	return view, slices.Clone(f.news[first:]), f.changed
}

// appendKeeping appends an item, and drops the oldest so that at most so many are left.
func appendKeeping[T any](most int, items []T, item T) []T {
	return append(items[max(0, len(items)+1-most):], item)
}
