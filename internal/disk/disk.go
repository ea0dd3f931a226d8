// Package disk is the file layer under accounts and journals. They reach the
// disk only through an [FS], so that a test can fail or lose any one operation.
package disk

import (
	"io"
	"io/fs"
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// ErrLocked means that someone else holds a lock.
var ErrLocked = lang.NewError("locked by another program")

// FS is a file system. What it creates is for its owner alone: files are 0600
// and folders 0700. A new or changed name survives a power cut only after
// SyncDir of its folder.
type FS interface {
	// Open opens a file with the flags of [os.OpenFile].
	Open(path string, flag int) (File, error)
	// Stat describes the file that has a name now, after any links.
	Stat(path string) (fs.FileInfo, error)
	// List returns the sorted names of the files and links in a folder.
	List(dir string) ([]string, error)
	Mkdir(dir string) error
	// Rename moves a file over whatever has the new name.
	Rename(from, to string) error
	Remove(path string) error
	SyncDir(dir string) error
	// Lock takes the exclusive lock on path, which it creates. It gives up
	// with [ErrLocked] after wait. The lock lasts until it is closed or the
	// process ends, and the caller must keep it reachable.
	Lock(path string, wait time.Duration) (io.Closer, error)
}

// File is an open file. What is written survives a power cut only after Sync.
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Truncate(size int64) error
	Sync() error
}
