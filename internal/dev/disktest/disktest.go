// Package disktest is a [disk.FS] in memory that fails and crashes to order.
//
// [FS.FailAt] fails one operation and [FS.CrashAt] stops all from one on. Then
// [FS.Restart] begins a new process, which still sees what the last one left
// unsynced, or [FS.PowerCut] lets the seed decide what becomes of each unsynced
// write and name.
package disktest

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"sync"
)

// ErrCrashed is the error of every operation after a crash.
var ErrCrashed = errors.New("crashed")

// FS is a file system that starts with its root folder alone. It is safe for
// concurrent use.
type FS struct {
	mu     sync.Mutex
	random *rand.Rand
	// names holds the files and folders as a running program sees them.
	names map[string]*node
	// durable holds them as they were after the last power cut, and changes what has happened since.
	durable map[string]*node
	changes []nameChange
	locks   map[string]bool
	// process counts the restarts. The files and locks of an earlier process are dead.
	process int

	ops, failAt, crashAt int
	failure              error
}

// New returns an empty file system. The same seed and the same operations give
// the same damage.
func New(seed uint64) *FS {
	return &FS{
		random: rand.New(rand.NewPCG(seed, 0)),
		names:  map[string]*node{}, durable: map[string]*node{}, locks: map[string]bool{},
	}
}

// Ops counts the operations so far, reading and closing files included.
func (f *FS) Ops() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.ops
}

// FailAt makes the nth operation from now, counted from 1, fail with err. A
// write that fails is short, and a sync that fails leaves its data unsynced.
func (f *FS) FailAt(n int, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.failAt = f.ops + n
	f.failure = err
}

// CrashAt makes the nth operation from now fail as [FS.FailAt] does, and every
// later one do nothing, until [FS.Restart] or [FS.PowerCut].
func (f *FS) CrashAt(n int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.crashAt = f.ops + n
}

// Crashed reports whether the planned crash has come.
func (f *FS) Crashed() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.crashed()
}

// Restart ends the process as a kill does: its files and locks are gone, and
// what it wrote can be read but is no safer. It cancels any planned fault.
func (f *FS) Restart() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.restart()
}

// PowerCut is [FS.Restart] with the loss of what was not synced: each change to
// a folder is kept or dropped, and each write is kept, dropped, cut or garbled.
func (f *FS) PowerCut() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.restart()
	f.loseUnsyncedNames()
	f.loseUnsyncedEdits()
}

func (f *FS) restart() {
	f.process++
	f.failAt, f.crashAt = 0, 0
	clear(f.locks)
}

func (f *FS) crashed() bool { return f.crashAt > 0 && f.ops >= f.crashAt }

// do counts an operation, and runs it unless it is to fail.
func (f *FS) do(op, path string, run func(path string) error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.next()
	if err == nil {
		err = run(filepath.Clean(path))
	}
	return pathError(op, path, err)
}

// next counts an operation, and returns the error that is planned for it.
func (f *FS) next() error {
	f.ops++
	switch {
	case f.crashed():
		return ErrCrashed
	case f.ops == f.failAt:
		return f.failure
	}
	return nil
}

func pathError(op, path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: op, Path: path, Err: err}
}
