package server

import (
	"context"
	"sync"
)

// lifetime lets a server that closes wait for the work in progress.
type lifetime struct {
	// ctx ends when the server begins to close.
	ctx    context.Context
	cancel context.CancelFunc
	// working is read-held by each request, and by the upkeep.
	working sync.RWMutex
}

func newLifetime() *lifetime {
	ctx, cancel := context.WithCancel(context.Background())
	return &lifetime{ctx: ctx, cancel: cancel}
}

func (l *lifetime) closing() bool { return l.ctx.Err() != nil }

// beginWork reports whether work may begin. If so, endWork must follow it.
func (l *lifetime) beginWork() bool {
	if !l.working.TryRLock() {
		return false
	}
	if l.closing() {
		l.working.RUnlock()
		return false
	}
	return true
}

func (l *lifetime) endWork() { l.working.RUnlock() }

// end refuses new work, and waits for the work in progress.
func (l *lifetime) end() {
	l.cancel()
	l.working.Lock()
	defer l.working.Unlock()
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
