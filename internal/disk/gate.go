package disk

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// AwaitUnlocked returns once nobody holds the lock on path, or after wait. It
// holds nothing afterwards and creates no file, so any number of callers neither
// wait for each other nor keep the lock from whoever wants it.
func AwaitUnlocked(path string, wait time.Duration) {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }()
	if free, err := lock.TryRLock(); free || err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	_, _ = lock.TryRLockContext(ctx, lockPoll) // The caller goes on either way.
}

// IsLocked reports whether somebody holds the lock on path at this moment. It creates no file.
func IsLocked(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }()
	free, err := lock.TryRLock()
	return !free && err == nil
}
