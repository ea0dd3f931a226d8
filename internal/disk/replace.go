package disk

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Replace makes data the content of path, in a folder that exists. After a
// crash at any point the file has its old content or its new, whole.
func Replace(fsys FS, path string, data []byte) error {
	return ReplaceWith(fsys, path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// ReplaceWith is [Replace] for content that write produces bit by bit. A failure
// of out lasts and is reported here, so write need not check for one.
func ReplaceWith(fsys FS, path string, write func(out io.Writer) error) error {
	const bufferSize = 64 << 10
	temp := path + "." + rand.Text()[:8] + ".tmp"
	file, err := fsys.Open(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL)
	if err != nil {
		return WriteError(path, err)
	}
	out := bufio.NewWriterSize(io.NewOffsetWriter(file, 0), bufferSize)
	writeErr := write(out)
	err = cmp.Or(WriteError(path, out.Flush()), writeErr)
	if err == nil {
		err = WriteError(path, file.Sync())
	}
	// Windows cannot rename a file that is open.
	err = cmp.Or(err, WriteError(path, file.Close()))
	if err == nil {
		err = WriteError(path, fsys.Rename(temp, path))
	}
	if err != nil {
		_ = fsys.Remove(temp) // If it stays, nothing reads it.
		return err
	}
	return WriteError(path, fsys.SyncDir(filepath.Dir(path)))
}

// WriteSynced writes data at offset with one write, and syncs the file.
func WriteSynced(file File, data []byte, offset int64) error {
	if _, err := file.WriteAt(data, offset); err != nil {
		return err
	}
	return file.Sync()
}

// MakeDir creates dir and any missing folders above it, and syncs each into
// its parent. It also syncs the deepest one that exists, since whoever made that
// may have been killed before syncing it.
func MakeDir(fsys FS, dir string) error {
	dir = filepath.Clean(dir)
	parent := filepath.Dir(dir)
	if parent == dir {
		return nil
	}
	_, err := fsys.List(dir)
	switch {
	case err == nil, errors.Is(err, fs.ErrPermission):
		return syncExisting(fsys, dir)
	case !errors.Is(err, fs.ErrNotExist):
		return WriteError(dir, err)
	}
	if err := MakeDir(fsys, parent); err != nil {
		return err
	}
	if err := fsys.Mkdir(dir); err != nil && !errors.Is(err, fs.ErrExist) {
		return WriteError(dir, err)
	}
	return WriteError(dir, fsys.SyncDir(parent))
}

// syncExisting lets pass a parent that is closed to us or read-only, as that of
// a home folder may be: MakeDir cannot have made dir in it.
func syncExisting(fsys FS, dir string) error {
	err := fsys.SyncDir(filepath.Dir(dir))
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return nil
	}
	return WriteError(dir, err)
}
