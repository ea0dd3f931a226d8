package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"time"
)

// SameFile reports whether a and b describe one file, under whatever names.
func SameFile(a, b fs.FileInfo) bool {
	// A file system that is not the system's own tells its files apart by Sys.
	return os.SameFile(a, b) || a.Sys() != nil && a.Sys() == b.Sys()
}

// Lock is a lock that can tell when its file was replaced or removed, after which
// another program could lock the new file of that name. A nil Lock guards nothing.
type Lock struct {
	fs   FS
	path string
	held io.Closer
	file fs.FileInfo
}

// TakeLock is [FS.Lock] for a lock that is held for long.
func TakeLock(fsys FS, path string, wait time.Duration) (*Lock, error) {
	held, err := fsys.Lock(path, wait)
	if err != nil {
		return nil, err
	}
	file, err := fsys.Stat(path)
	if err != nil {
		_ = held.Close()
		return nil, err
	}
	return &Lock{fs: fsys, path: path, held: held, file: file}, nil
}

// Keep makes sure that the lock is on the file that now has its name. It fails
// with [ErrLocked] if someone else has locked that one first.
func (l *Lock) Keep() error {
	if l == nil {
		return nil
	}
	now, err := l.fs.Stat(l.path)
	if err == nil && SameFile(now, l.file) {
		return nil
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	again, err := TakeLock(l.fs, l.path, 0)
	if err != nil {
		return err
	}
	_ = l.held.Close() // Nothing was written to it.
	*l = *again
	return nil
}

// Close gives the lock up.
func (l *Lock) Close() error {
	if l == nil {
		return nil
	}
	return l.held.Close()
}
