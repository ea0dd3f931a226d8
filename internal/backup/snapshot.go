package backup

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	lockWait = 10 * time.Second
	// maxLooks is how often a snapshot is tried while the tables are held.
	maxLooks = 50
	// maxLogBytes and maxTailBytes are above any log, and any torn record.
	maxLogBytes  = 32 << 20
	maxTailBytes = 128 << 10
)

// errChanged means that a file is no longer the one that a snapshot saw.
var errChanged = errors.New("its files keep changing")

// A snapshot is the tables' logs and the journals as a crash could have left them.
//
// A table writes its log and then posts to the journals. So while no log changes,
// a journal can gain only the postings of a log's last record, which the next start
// makes if they are missing. Journals that were measured between two equal looks at
// the logs therefore agree with those logs. The tables' lock only makes sure that
// such a moment comes: each table waits for it before it writes.
type snapshot []frozenFile

// A frozenFile is the first length bytes of a file, which never change, and then tail.
type frozenFile struct {
	name   string
	info   fs.FileInfo
	length int64
	tail   []byte
}

func takeSnapshot(dir string) (snapshot, error) {
	// The lock on names keeps accounts from being created, renamed, deleted or brought back.
	for _, name := range []string{namesLock, tablesLock} {
		lock, err := disk.OS.Lock(pathIn(dir, name), lockWait)
		if errors.Is(err, disk.ErrLocked) {
			return nil, fault.New("%s is %w", text.Safe(dir), err).WithHint("try again in a moment")
		}
		// Otherwise it fails where the folder is missing or read-only, and then nobody writes there.
		if err == nil {
			defer func() { _ = lock.Close() }()
		}
	}
	for range maxLooks {
		taken, err := look(dir)
		if !errors.Is(err, errChanged) {
			return taken, err
		}
	}
	return nil, errChanged
}

func look(dir string) (snapshot, error) {
	before, err := statLogs(dir)
	if err != nil {
		return nil, err
	}
	var taken snapshot
	for _, folder := range []string{"shared", "accounts", "trash"} {
		names, err := booksIn(dir, folder)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			file, err := freeze(dir, name)
			if errors.Is(err, fs.ErrNotExist) {
				continue
			}
			if err != nil {
				return nil, disk.ReadError(pathIn(dir, name), err)
			}
			taken = append(taken, file)
		}
	}
	after, err := statLogs(dir)
	if err == nil && !maps.EqualFunc(before, after, isUnchanged) {
		err = errChanged
	}
	return taken, err
}

func isUnchanged(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// booksIn returns the names of the journals and logs in one folder.
func booksIn(dir, folder string) ([]string, error) {
	files, err := disk.OS.List(pathIn(dir, folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(pathIn(dir, folder), err)
	}
	var names []string
	for _, file := range files {
		if name := folder + "/" + file; (isJournal(name) || isLog(name)) && isPortable(name) {
			names = append(names, name)
		}
	}
	return names, nil
}

func statLogs(dir string) (map[string]fs.FileInfo, error) {
	names, err := booksIn(dir, "shared")
	infos := map[string]fs.FileInfo{}
	for _, name := range names {
		if info, err := os.Stat(pathIn(dir, name)); err == nil {
			infos[name] = info
		}
	}
	return infos, err
}

// freeze measures a file. If its last line is not ended, it waits a moment: a
// record that is being written should not pass for a torn one.
func freeze(dir, name string) (frozenFile, error) {
	const appendTime = 25 * time.Millisecond
	frozen, err := measure(dir, name)
	if err != nil || len(frozen.tail) == 0 || bytes.HasSuffix(frozen.tail, []byte("\n")) {
		return frozen, err
	}
	if time.Since(frozen.info.ModTime()) < time.Minute {
		time.Sleep(appendTime)
	}
	return measure(dir, name)
}

// measure reads at once what may not be there later: all of a log, which is
// replaced when it is compacted, and the torn end of a journal, which is cut off.
func measure(dir, name string) (frozenFile, error) {
	file, err := disk.OS.Open(pathIn(dir, name), os.O_RDONLY)
	if err != nil {
		return frozenFile{}, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return frozenFile{}, err
	}
	size := info.Size()
	var tailSize int64
	switch {
	case isLog(name):
		tailSize = min(size, maxLogBytes)
	case !endsLine(file, size):
		tailSize = min(size, maxTailBytes)
	}
	frozen := frozenFile{name: name, info: info, length: size - tailSize, tail: make([]byte, tailSize)}
	n, err := file.ReadAt(frozen.tail, frozen.length)
	frozen.tail = frozen.tail[:n]
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return frozen, err
}

func endsLine(file io.ReaderAt, size int64) bool {
	var last [1]byte
	_, err := file.ReadAt(last[:], size-1)
	return err == nil && last[0] == '\n'
}

// copyTo writes the file as it was. A journal may have gone to the trash since, or come back from it.
func (f frozenFile) copyTo(archive *archiveWriter, dir string) error {
	if f.length == 0 {
		return archive.add(f.name, f.info.ModTime(), bytes.NewReader(f.tail))
	}
	for _, name := range []string{f.name, "trash/" + path.Base(f.name), "accounts/" + path.Base(f.name)} {
		file, err := disk.OS.Open(pathIn(dir, name), os.O_RDONLY)
		if err != nil {
			continue
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && os.SameFile(info, f.info) && info.Size() >= f.length {
			return archive.add(f.name, f.info.ModTime(), io.MultiReader(io.NewSectionReader(file, 0, f.length), bytes.NewReader(f.tail)))
		}
	}
	return errChanged
}
