package disktest

import (
	"bytes"
	"io"
	"io/fs"
	"path/filepath"
	"time"
)

// node is a file or a folder, under whatever name.
type node struct {
	folder bool
	// data is what a running program sees: synced, with the unsynced edits applied.
	data     []byte
	synced   []byte
	unsynced []edit
}

// edit writes data at offset, or else makes offset the size.
type edit struct {
	offset   int
	data     []byte
	truncate bool
}

func (e edit) apply(content []byte) []byte {
	if missing := e.offset + len(e.data) - len(content); missing > 0 {
		content = append(content, make([]byte, missing)...)
	}
	if e.truncate {
		return content[:e.offset]
	}
	copy(content[e.offset:], e.data)
	return content
}

func (n *node) edit(e edit) {
	n.data = e.apply(n.data)
	n.unsynced = append(n.unsynced, e)
}

func (n *node) sync() {
	for _, e := range n.unsynced {
		n.synced = e.apply(n.synced)
	}
	n.unsynced = nil
}

type file struct {
	fs               *FS
	node             *node
	path             string
	process          int
	writable, closed bool
}

func (f *file) check(writing bool) error {
	switch {
	case f.closed || f.process != f.fs.process:
		return fs.ErrClosed
	case writing && !f.writable:
		return fs.ErrPermission
	}
	return nil
}

func (f *file) do(op string, writing bool, run func()) error {
	return f.fs.do(op, f.path, func(string) error {
		err := f.check(writing)
		if err == nil {
			run()
		}
		return err
	})
}

func (f *file) ReadAt(buf []byte, offset int64) (n int, err error) {
	err = f.do("read", false, func() { n = copy(buf, f.node.data[min(int(offset), len(f.node.data)):]) })
	if err == nil && n < len(buf) {
		err = io.EOF
	}
	return n, err
}

func (f *file) WriteAt(data []byte, offset int64) (int, error) {
	f.fs.mu.Lock()
	defer f.fs.mu.Unlock()
	if f.fs.crashed() {
		return 0, pathError("write", f.path, ErrCrashed)
	}
	if err := f.check(true); err != nil {
		return 0, pathError("write", f.path, err)
	}
	err := f.fs.next()
	if err != nil && len(data) > 0 {
		data = data[:f.fs.cut(len(data))]
	}
	if len(data) > 0 {
		f.node.edit(edit{offset: int(offset), data: bytes.Clone(data)})
	}
	return len(data), pathError("write", f.path, err)
}

func (f *file) Truncate(size int64) error {
	return f.do("truncate", true, func() { f.node.edit(edit{offset: int(size), truncate: true}) })
}

func (f *file) Sync() error  { return f.do("sync", false, f.node.sync) }
func (f *file) Close() error { return f.do("close", false, func() { f.closed = true }) }

func (f *file) Stat() (info fs.FileInfo, err error) {
	err = f.do("stat", false, func() { info = f.node.info(f.path) })
	return info, err
}

func (n *node) info(path string) fileInfo {
	return fileInfo{filepath.Base(path), int64(len(n.data)), n}
}

type fileInfo struct {
	name string
	size int64
	node *node
}

func (i fileInfo) Name() string     { return i.name }
func (i fileInfo) Size() int64      { return i.size }
func (fileInfo) Mode() fs.FileMode  { return 0o600 }
func (fileInfo) ModTime() time.Time { return time.Time{} }
func (fileInfo) IsDir() bool        { return false }
func (i fileInfo) Sys() any         { return i.node }
