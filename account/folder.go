package account

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	formatVersion = 1
	maxFormatFile = 64 // bytes
	journalSuffix = ".journal"
	namesWait     = 10 * time.Second
)

func (s *Store) formatPath() string  { return filepath.Join(s.dir, "FORMAT") }
func (s *Store) accountsDir() string { return filepath.Join(s.dir, "accounts") }

func (s *Store) journalPath(id uuid.UUID) string { return journalIn(s.accountsDir(), id) }

func journalIn(dir string, id uuid.UUID) string { return filepath.Join(dir, id.String()+journalSuffix) }

// checkFormat refuses a format that it does not know, and reports whether the
// folder is marked with one at all.
func (s *Store) checkFormat() (marked bool, err error) {
	content, err := s.readFormat()
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, disk.ReadError(s.formatPath(), err)
	}
	switch version, err := strconv.Atoi(strings.TrimSpace(content)); {
	case err != nil || version < 1:
		return true, fault.New("%w: %s does not hold a version number", ErrFormat, text.Safe(s.formatPath())).
			WithHint("restore that file from a backup, or choose another folder with --data")
	case version > formatVersion:
		return true, fault.New("%w: %s is in format %d, and this version of twentyone reads format %d",
			ErrFormat, text.Safe(s.dir), version, formatVersion).
			WithHint("upgrade twentyone, or choose another folder with --data")
	}
	return true, nil
}

func (s *Store) readFormat() (string, error) {
	file, err := s.fs.Open(s.formatPath(), os.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.NewSectionReader(file, 0, maxFormatFile))
	if err != nil {
		return "", err
	}
	return disk.Decode(data), nil
}

// lockNames makes the data folder if need be, and keeps everyone else from
// giving an account a name until unlock is called.
func (s *Store) lockNames() (unlock func(), err error) {
	s.naming.Lock()
	lock, err := s.prepare()
	if err != nil {
		s.naming.Unlock()
		return nil, err
	}
	return func() {
		_ = lock.Close() // Nothing was written to it.
		s.naming.Unlock()
	}, nil
}

// prepare makes the folders and the marker, and returns the folder's lock.
func (s *Store) prepare() (io.Closer, error) {
	if _, err := s.checkFormat(); err != nil {
		return nil, err
	}
	if err := disk.MakeDir(s.fs, s.accountsDir()); err != nil {
		return nil, err
	}
	lock, err := s.fs.Lock(filepath.Join(s.accountsDir(), "names.lock"), namesWait)
	if errors.Is(err, disk.ErrLocked) {
		return nil, fault.New("%s is %w", text.Safe(s.dir), ErrInUse).WithHint("another program is creating or renaming an account: try again")
	}
	if err != nil {
		return nil, disk.WriteError(s.accountsDir(), err)
	}
	if err := s.mark(); err != nil {
		_ = lock.Close()
		return nil, err
	}
	return lock, nil
}

func (s *Store) mark() error {
	marked, err := s.checkFormat()
	if err != nil {
		return err
	}
	if marked {
		// Whoever made the accounts folder may have been killed before syncing it.
		return disk.WriteError(s.dir, s.fs.SyncDir(s.dir))
	}
	return disk.Replace(s.fs, s.formatPath(), []byte(strconv.Itoa(formatVersion)+"\n"))
}

// lockAccount takes the writer's lock. Lock files are never removed: two
// processes could then lock two files of the same name.
func (s *Store) lockAccount(id uuid.UUID) (io.Closer, error) {
	file, err := s.fs.Open(s.journalPath(id), os.O_RDONLY)
	if err != nil {
		return nil, orNotFound(id, disk.ReadError(s.journalPath(id), err))
	}
	_ = file.Close()
	path := filepath.Join(s.accountsDir(), id.String()+".lock")
	lock, err := s.fs.Lock(path, 0)
	if errors.Is(err, disk.ErrLocked) {
		return nil, fault.New("the account %s is %w", quote(s.read(id).Name), ErrInUse).
			WithHint("leave the other game that has it open, or choose another account")
	}
	return lock, disk.WriteError(path, err)
}
