package account

import (
	"sync"

	"github.com/google/uuid"
)

// A nameCache spares a search by name from reading every journal again. A journal
// only grows, so one with the same size and time has the same name.
type nameCache struct {
	folder  *folder
	mu      sync.Mutex
	entries map[uuid.UUID]cachedInfo
}

// A cachedInfo is an account as it stood when its journal had this size and time.
type cachedInfo struct {
	size, modified int64
	info           Info
}

// read is readInfo, unless the journal is as it was the last time.
func (c *nameCache) read(path string, id uuid.UUID) Info {
	// The stat comes first, so that a change during the read spoils the entry.
	stat, err := c.folder.stat(path)
	if err != nil {
		return readInfo(c.folder.fs, path, id)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	size, modified := stat.Size(), stat.ModTime().UnixNano()
	if last, ok := c.entries[id]; ok && last.size == size && last.modified == modified {
		return last.info
	}
	info := readInfo(c.folder.fs, path, id)
	if info.Err == nil {
		c.entries[id] = cachedInfo{size, modified, info}
	}
	return info
}
