package shared

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// witness is a file in the cache with the newest version that a log has saved and posted. It
// gives away an older log even if no money has moved since, as after a hit. It is
// never synced, and without it only the journals can tell.
type witness struct {
	fs   disk.FS
	path string
	// file is nil until the first note, and opened describes it.
	file   disk.File
	opened fs.FileInfo
}

// note writes the version twice, so that a torn write is not taken for one.
func (w *witness) note(version int64) {
	if w.isOpen() || w.open() == nil {
		_, _ = w.file.WriteAt(fmt.Appendf(nil, "%019d %019d\n", version, version), 0)
	}
}

// isOpen reports whether the open file is the one that now has the witness's name.
func (w *witness) isOpen() bool {
	if w.file == nil {
		return false
	}
	now, err := w.fs.Stat(w.path)
	return err == nil && disk.SameFile(now, w.opened)
}

func (w *witness) open() error {
	w.close()
	file, err := w.fs.Open(w.path, os.O_WRONLY|os.O_CREATE)
	if errors.Is(err, fs.ErrNotExist) && w.fs.Mkdir(filepath.Dir(w.path)) == nil {
		file, err = w.fs.Open(w.path, os.O_WRONLY|os.O_CREATE)
	}
	if err != nil {
		return err
	}
	w.file = file
	if w.opened, err = file.Stat(); err != nil {
		w.close()
	}
	return err
}

func (w *witness) close() {
	if w.file != nil {
		_ = w.file.Close() // Nothing relies on the last note.
		w.file = nil
	}
}

// version returns 0 if the file does not say.
func (w *witness) version() int64 {
	file, err := w.fs.Open(w.path, os.O_RDONLY)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	line := make([]byte, 2*19+1)
	_, _ = file.ReadAt(line, 0) // What is short does not parse.
	first, second, _ := strings.Cut(string(line), " ")
	version, err := strconv.ParseInt(first, 10, 64)
	if err != nil || first != second || version > maxVersion {
		return 0
	}
	return version
}
