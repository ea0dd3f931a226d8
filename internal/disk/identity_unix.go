//go:build unix && !aix && !solaris

package disk

import (
	"errors"
	"os"
	"syscall"
)

// Claim makes the caller the only writer of an open file until it is closed, or
// fails with [ErrLocked]. Unlike a lock file, a claim cannot be removed or swapped
// apart from the file. Readers are not held up. Where the file system has no such
// locks, it does nothing.
func Claim(file File) error {
	opened, ok := file.(*os.File)
	if ok && errors.Is(syscall.Flock(int(opened.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return ErrLocked
	}
	return nil
}

// HasName reports whether an open file is known to be in some folder still.
func HasName(file File) bool {
	info, err := file.Stat()
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Nlink > 0
}
