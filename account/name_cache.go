package account

import (
	"io/fs"
	"os"
	"sync"

	"github.com/google/uuid"
)

// nameCache spares a search by name from reading every journal again. A journal
// only grows, so one with the same size and time has the same name.
type nameCache struct {
	mu   sync.Mutex
	seen map[uuid.UUID]sighting
}

type sighting struct {
	size, modified int64
	info           Info
}

func (s *Store) readCached(path string, id uuid.UUID) Info {
	// The stat comes first, so that a change during the read spoils the entry.
	stat, err := s.stat(path)
	if err != nil {
		return s.readAt(path, id)
	}
	s.names.mu.Lock()
	defer s.names.mu.Unlock()
	size, modified := stat.Size(), stat.ModTime().UnixNano()
	if last, ok := s.names.seen[id]; ok && last.size == size && last.modified == modified {
		return last.info
	}
	info := s.readAt(path, id)
	if s.names.seen == nil {
		s.names.seen = map[uuid.UUID]sighting{}
	}
	if info.Err == nil {
		s.names.seen[id] = sighting{size, modified, info}
	}
	return info
}

func (s *Store) stat(path string) (fs.FileInfo, error) {
	file, err := s.fs.Open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return file.Stat()
}
