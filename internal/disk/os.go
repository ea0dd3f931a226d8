package disk

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// OS is the real file system.
var OS FS = osFS{}

const (
	fileMode   = 0o600
	folderMode = 0o700
	lockPoll   = 2 * time.Millisecond
)

var errNotFile = lang.NewError("not an ordinary file")

type osFS struct{}

func (osFS) Open(path string, flag int) (File, error) {
	// Opening a named pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: errNotFile}
	}
	file, err := OpenFile(path, flag, fileMode)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (osFS) List(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		if kind := entry.Type(); kind.IsRegular() || kind == fs.ModeSymlink {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (osFS) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

func (osFS) Mkdir(dir string) error { return os.Mkdir(dir, folderMode) }

func (osFS) Rename(from, to string) error {
	return whenFree(func() error { return os.Rename(from, to) }, to, from)
}

func (osFS) Remove(path string) error {
	return whenFree(func() error { return os.Remove(path) }, path)
}

func (osFS) SyncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // A folder that os.Open opened cannot be flushed there.
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	err = folder.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // Some shared and network file systems have no such call.
	}
	return errors.Join(err, folder.Close())
}

func (osFS) Lock(path string, wait time.Duration) (io.Closer, error) {
	lock := flock.New(path, flock.SetPermissions(fileMode))
	var held bool
	err := whenFree(func() (err error) {
		held, err = lock.TryLock()
		return err
	}, path)
	if err == nil && !held && wait > 0 {
		ctx, cancel := context.WithTimeout(context.Background(), wait)
		defer cancel()
		held, err = lock.TryLockContext(ctx, lockPoll)
	}
	switch {
	case held:
		return lock, nil
	case err == nil, errors.Is(err, context.DeadlineExceeded):
		return nil, ErrLocked
	}
	return nil, err
}
