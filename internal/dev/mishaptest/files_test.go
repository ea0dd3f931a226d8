//go:build unix

package mishaptest

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// snapshot is a copy of a data folder: each file's content, by its path in the folder.
type snapshot map[string][]byte

// folder is a data folder, handled as other programs would handle it.
type folder struct {
	tb  testing.TB
	dir string
}

func (f folder) must(err error) {
	f.tb.Helper()
	if err != nil {
		f.tb.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

// copy leaves out a file that goes while it is being copied.
func (f folder) copy() snapshot {
	files := snapshot{}
	f.must(filepath.WalkDir(f.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var content []byte
			if content, err = os.ReadFile(path); err == nil {
				files[path[len(f.dir)+1:]] = content
			}
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	}))
	return files
}

// overwrite writes into the file that is there, as cp does.
func (f folder) overwrite(name string, content []byte) {
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o700))
	f.must(os.WriteFile(f.path(name), content, 0o600))
}

// replace moves a new file over the one that is there, as a sync tool does.
func (f folder) replace(name string, content []byte) {
	f.overwrite(name+".incoming", content)
	f.must(os.Rename(f.path(name+".incoming"), f.path(name)))
}

func (f folder) lose(name string) { f.must(os.RemoveAll(f.path(name))) }

// overwriteAll copies a snapshot into the folder, and leaves the files that it lacks.
func (f folder) overwriteAll(files snapshot) {
	for _, name := range files.names() {
		f.overwrite(name, files[name])
	}
}

// replaceAll moves the folder away, and puts a snapshot in its place.
func (f folder) replaceAll(files snapshot) {
	aside, err := os.MkdirTemp(filepath.Dir(f.dir), "aside")
	f.must(err)
	incoming := folder{f.tb, filepath.Join(aside, "incoming")}
	incoming.overwriteAll(files)
	f.must(os.Rename(f.dir, filepath.Join(aside, "old")))
	// A running program may have made the folder again in this moment.
	for os.Rename(incoming.dir, f.dir) != nil {
		f.must(os.RemoveAll(f.dir))
	}
}

func (s snapshot) names() []string { return slices.Sorted(maps.Keys(s)) }
