package backup

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// folderLocks are all the locks of a data folder, which keep everyone else out of it.
type folderLocks struct {
	dir string
	// held starts with the lock that keeps out other restores.
	held []io.Closer
}

func lockFolder(dir string) (*folderLocks, error) {
	l := &folderLocks{dir: dir}
	if err := l.takeAll(); err != nil {
		l.release()
		return nil, err
	}
	return l, nil
}

func (l *folderLocks) takeAll() error {
	if err := l.take(restoreLock, lockWait, "another restore", "wait for it to end"); err != nil {
		return err
	}
	if err := l.take(serverLock, 0, "a server", "stop the server, and try again"); err != nil {
		return err
	}
	if err := l.take(namesLock, lockWait, "another program", "try again in a moment"); err != nil {
		return err
	}
	files, err := disk.OS.List(pathIn(l.dir, "accounts"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return disk.ReadError(pathIn(l.dir, "accounts"), err)
	}
	// An account that was never opened has no lock file yet, and one in play may have lost its journal.
	var names []string
	for _, file := range files {
		if ext := filepath.Ext(file); isJournal("accounts/"+file) || ext == ".lock" {
			names = append(names, "accounts/"+strings.TrimSuffix(file, ext)+".lock")
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if name == namesLock {
			continue
		}
		if err := l.take(name, 0, "a game", "leave the game, and try again"); err != nil {
			return err
		}
	}
	return nil
}

func (l *folderLocks) take(name string, wait time.Duration, holder, hint string) error {
	path := pathIn(l.dir, name)
	if err := disk.OS.Mkdir(filepath.Dir(path)); err != nil && !errors.Is(err, fs.ErrExist) {
		return disk.WriteError(filepath.Dir(path), err)
	}
	lock, err := disk.OS.Lock(path, wait)
	if errors.Is(err, disk.ErrLocked) {
		return inUse(l.dir, holder, hint)
	}
	if err != nil {
		return disk.WriteError(path, err)
	}
	l.held = append(l.held, lock)
	return nil
}

func (l *folderLocks) release() { l.keepOnly(0) }

// releaseInner lets go of the locks in the folders that a restore moves.
func (l *folderLocks) releaseInner() { l.keepOnly(1) }

func (l *folderLocks) keepOnly(n int) {
	for _, lock := range l.held[n:] {
		_ = lock.Close() // Nothing was written to it.
	}
	l.held = l.held[:n]
}
