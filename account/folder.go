package account

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	formatVersion  = 1
	maxFormatBytes = 64
	journalSuffix  = ".journal"
	// namesWait is how long to wait for another process that is naming an account.
	namesWait = 10 * time.Second
)

// A folder is a data folder as files: where they are, its format, and its locks.
type folder struct {
	dir string
	fs  disk.FS
	// naming queues this process's callers, who would otherwise time out while
	// they poll the folder's lock.
	naming sync.Mutex
}

func (f *folder) trashDir() string    { return filepath.Join(f.dir, "trash") }
func (f *folder) formatPath() string  { return filepath.Join(f.dir, "FORMAT") } //lang:english It is a file's name.
func (f *folder) accountsDir() string { return filepath.Join(f.dir, "accounts") }

func (f *folder) journalPath(id uuid.UUID) string { return journalIn(f.accountsDir(), id) }

func journalIn(dir string, id uuid.UUID) string { return filepath.Join(dir, id.String()+journalSuffix) }

// checkFormat refuses a format that it does not know, and reports whether the
// folder is marked with one at all.
func (f *folder) checkFormat() (marked bool, err error) {
	content, err := f.readFormat()
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, disk.ReadError(f.formatPath(), err)
	}
	switch version, err := strconv.Atoi(strings.TrimSpace(content)); {
	case err != nil || version < 1:
		return true, fault.New("%w: %s does not hold a version number", ErrFormat, text.Safe(f.formatPath())).
			WithHint("restore that file from a backup, or choose another folder with --data")
	case version > formatVersion:
		return true, fault.New("%w: %s is in format %d, and this version of twentyone reads format %d",
			ErrFormat, text.Safe(f.dir), version, formatVersion).
			WithHint("upgrade twentyone, or choose another folder with --data")
	}
	return true, nil
}

func (f *folder) readFormat() (string, error) {
	file, err := f.fs.Open(f.formatPath(), os.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.NewSectionReader(file, 0, maxFormatBytes))
	if err != nil {
		return "", err
	}
	return disk.Decode(data), nil
}

// lockNames makes the data folder if need be, and keeps everyone else from
// giving an account a name until unlock is called.
func (f *folder) lockNames() (unlock func(), err error) {
	f.naming.Lock()
	lock, err := f.prepare()
	if err != nil {
		f.naming.Unlock()
		return nil, err
	}
	return func() {
		_ = lock.Close() // Nothing was written to it.
		f.naming.Unlock()
	}, nil
}

// prepare makes the folders and the marker, and returns the folder's lock.
func (f *folder) prepare() (io.Closer, error) {
	if _, err := f.checkFormat(); err != nil {
		return nil, err
	}
	if err := disk.MakeDir(f.fs, f.accountsDir()); err != nil {
		return nil, err
	}
	lock, err := f.fs.Lock(filepath.Join(f.accountsDir(), "names.lock"), namesWait)
	if errors.Is(err, disk.ErrLocked) {
		return nil, fault.New("%s is %w", text.Safe(f.dir), ErrInUse).WithHint("another program is creating or renaming an account: try again")
	}
	if err != nil {
		return nil, disk.WriteError(f.accountsDir(), err)
	}
	if err := f.writeFormat(); err != nil {
		_ = lock.Close()
		return nil, err
	}
	return lock, nil
}

// writeFormat marks the folder with its format, unless it already is.
func (f *folder) writeFormat() error {
	marked, err := f.checkFormat()
	if err != nil {
		return err
	}
	if marked {
		// Whoever made the accounts folder may have been killed before syncing it.
		return disk.WriteError(f.dir, f.fs.SyncDir(f.dir))
	}
	return disk.Replace(f.fs, f.formatPath(), []byte(strconv.Itoa(formatVersion)+"\n"))
}

// lockAccount takes the writer's lock. Lock files are never removed: two
// processes could then lock two files of the same name.
func (f *folder) lockAccount(id uuid.UUID) (*disk.Lock, error) {
	file, err := f.fs.Open(f.journalPath(id), os.O_RDONLY)
	if err != nil {
		return nil, orNotFound(id, disk.ReadError(f.journalPath(id), err))
	}
	_ = file.Close()
	lock, err := disk.TakeLock(f.fs, f.lockPath(id), 0)
	return lock, f.orInUse(id, disk.WriteError(f.lockPath(id), err))
}

func (f *folder) lockPath(id uuid.UUID) string {
	return filepath.Join(f.accountsDir(), id.String()+".lock")
}

// orInUse words an error that means that someone else has an account open.
func (f *folder) orInUse(id uuid.UUID, err error) error {
	if !errors.Is(err, disk.ErrLocked) {
		return err
	}
	return fault.New("the account %s is %w", quote(readInfo(f.fs, f.journalPath(id), id).Name), ErrInUse).
		WithHint("leave the other game that has it open, or choose another account")
}

// move takes a journal and the files named after it to another folder. The
// journal goes last, so that a move that fails can be asked for again.
func (f *folder) move(id uuid.UUID, from, to string) error {
	files, err := f.fs.List(from)
	if err != nil {
		return disk.ReadError(from, err)
	}
	name := id.String() + journalSuffix
	for _, file := range files {
		if !strings.HasPrefix(file, name+".") {
			continue
		}
		if err := f.moveFile(file, from, to); err != nil {
			return err
		}
	}
	if err := f.moveFile(name, from, to); err != nil {
		return err
	}
	if err := f.fs.SyncDir(to); err != nil {
		return disk.WriteError(to, err)
	}
	return disk.WriteError(from, f.fs.SyncDir(from))
}

// moveFile keeps any file that is in the way, under a longer name.
func (f *folder) moveFile(name, from, to string) error {
	target := filepath.Join(to, name)
	if _, err := f.stat(target); !errors.Is(err, fs.ErrNotExist) {
		if err == nil {
			err = f.fs.Rename(target, target+".earlier-"+uuid.NewString()[:8])
		}
		if err != nil {
			return disk.WriteError(target, err)
		}
	}
	return disk.WriteError(target, f.fs.Rename(filepath.Join(from, name), target))
}

func (f *folder) stat(path string) (fs.FileInfo, error) {
	file, err := f.fs.Open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return file.Stat()
}
