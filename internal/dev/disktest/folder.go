package disktest

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// nameChange gives a node the name to, and takes away the name from, both at
// once. Either may be empty.
type nameChange struct {
	from, to string
	node     *node
	synced   bool
}

func (c nameChange) apply(names map[string]*node) {
	delete(names, c.from)
	if c.to != "" {
		names[c.to] = c.node
	}
}

func (f *FS) change(c nameChange) {
	c.apply(f.names)
	f.changes = append(f.changes, c)
}

func (f *FS) checkFolder(dir string) error {
	switch n := f.names[dir]; {
	case dir == filepath.Dir(dir):
		return nil
	case n == nil:
		return fs.ErrNotExist
	case !n.folder:
		return syscall.ENOTDIR
	}
	return nil
}

// link gives a node its new name, in a folder that must exist.
func (f *FS) link(c nameChange) error {
	err := f.checkFolder(filepath.Dir(c.to))
	if err == nil {
		f.change(c)
	}
	return err
}

func (f *FS) checkFile(path string) error {
	switch n := f.names[path]; {
	case n == nil:
		return fs.ErrNotExist
	case n.folder:
		return syscall.EISDIR
	}
	return nil
}

func (f *FS) create(path string) error {
	if f.names[path] == nil {
		return f.link(nameChange{to: path, node: &node{}})
	}
	return f.checkFile(path)
}

// Open implements [disk.FS].
func (f *FS) Open(path string, flag int) (opened disk.File, err error) {
	err = f.do("open", path, func(path string) error {
		find := f.checkFile
		if flag&os.O_CREATE != 0 {
			find = f.create
		}
		if flag&os.O_EXCL != 0 && f.names[path] != nil {
			return fs.ErrExist
		}
		if err := find(path); err != nil {
			return err
		}
		if flag&os.O_TRUNC != 0 {
			f.names[path].edit(edit{truncate: true})
		}
		opened = &file{fs: f, node: f.names[path], path: path, process: f.process, writable: flag&(os.O_WRONLY|os.O_RDWR) != 0}
		return nil
	})
	return opened, err
}

// Stat implements [disk.FS], for files.
func (f *FS) Stat(path string) (info fs.FileInfo, err error) {
	err = f.do("stat", path, func(path string) error {
		err := f.checkFile(path)
		if err == nil {
			info = f.names[path].info(path)
		}
		return err
	})
	return info, err
}

// List implements [disk.FS].
func (f *FS) List(dir string) (files []string, err error) {
	err = f.do("list", dir, func(dir string) error {
		for path, n := range f.names {
			if !n.folder && filepath.Dir(path) == dir {
				files = append(files, filepath.Base(path))
			}
		}
		return f.checkFolder(dir)
	})
	slices.Sort(files)
	return files, err
}

// Mkdir implements [disk.FS].
func (f *FS) Mkdir(dir string) error {
	return f.do("mkdir", dir, func(dir string) error {
		if f.names[dir] != nil || dir == filepath.Dir(dir) {
			return fs.ErrExist
		}
		return f.link(nameChange{to: dir, node: &node{folder: true}})
	})
}

// Rename implements [disk.FS], for files.
func (f *FS) Rename(from, to string) error {
	return f.do("rename", from, func(from string) error {
		if err := f.checkFile(from); err != nil {
			return err
		}
		return f.link(nameChange{from: from, to: filepath.Clean(to), node: f.names[from]})
	})
}

// Remove implements [disk.FS], for files.
func (f *FS) Remove(path string) error {
	return f.do("remove", path, func(path string) error {
		err := f.checkFile(path)
		if err == nil {
			f.change(nameChange{from: path})
		}
		return err
	})
}

// SyncDir implements [disk.FS]. A move between folders is safe once the folder
// that it went to is synced.
func (f *FS) SyncDir(dir string) error {
	return f.do("sync", dir, func(dir string) error {
		for i, c := range f.changes {
			f.changes[i].synced = c.synced || filepath.Dir(cmp.Or(c.to, c.from)) == dir
		}
		return f.checkFolder(dir)
	})
}

// Lock implements [disk.FS]. It never waits.
func (f *FS) Lock(path string, _ time.Duration) (held io.Closer, err error) {
	err = f.do("lock", path, func(path string) error {
		if f.locks[path] {
			return disk.ErrLocked
		}
		err := f.create(path)
		if err == nil {
			f.locks[path] = true
			held = &lock{fs: f, path: path, process: f.process}
		}
		return err
	})
	return held, err
}

type lock struct {
	fs       *FS
	path     string
	process  int
	released bool
}

func (l *lock) Close() error {
	l.fs.mu.Lock()
	defer l.fs.mu.Unlock()
	if !l.released && l.process == l.fs.process && !l.fs.crashed() {
		delete(l.fs.locks, l.path)
	}
	l.released = true
	return nil
}
