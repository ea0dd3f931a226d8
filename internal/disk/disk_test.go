package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestReadTextDecodesWhatEditorsSave(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":            "a€\nb",
		"BOM and CRLF":     BOM + "a€\r\nb",
		"CR":               "a€\rb",
		"UTF-16 LE":        "\xff\xfea\x00\xac\x20\r\x00\n\x00b\x00",
		"UTF-16 BE":        "\xfe\xff\x00a\x20\xac\x00\n\x00b",
		"UTF-16 LE no BOM": "a\x00\xac\x20\n\x00b\x00",
		"UTF-16 BE no BOM": "\x00a\x20\xac\x00\n\x00b",
		"Windows-1252":     "a\x80\r\nb",
	} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, []byte(saved), 0o600))
		if got, err := ReadText(path, int64(len(saved))); got != "a€\nb" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadTextRefuses(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "big"), []byte("123456789"), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "binary"), []byte("ELF\x00\x01"), 0o600))
	for name, want := range map[string]string{
		"big": "limit of 8 bytes", "binary": "not a text file", ".": "is a folder", "absent": "cannot read",
	} {
		_, err := ReadText(filepath.Join(dir, name), 8)
		if !fault.IsInput(err) || !strings.Contains(err.Error(), want) || fault.Hint(err) == "" {
			t.Errorf("%s: got %v, want %q and a hint", name, err, want)
		}
		if errors.Is(err, fs.ErrNotExist) != (name == "absent") {
			t.Errorf("%s: wrong cause in %v", name, err)
		}
	}
}

func TestReplaceMakesOnePrivateFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a", "b")
	path := filepath.Join(dir, "file")
	for _, content := range []string{"the old content", "new"} {
		must(t, MakeDir(OS, dir))
		must(t, Replace(OS, path, []byte(content)))
	}
	checkOnlyFile(t, path, "new")
	for path, want := range map[string]fs.FileMode{path: 0o600, dir: 0o700, filepath.Dir(dir): 0o700} {
		info, err := os.Stat(path)
		must(t, err)
		if runtime.GOOS != "windows" && info.Mode().Perm() != want {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func checkOnlyFile(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	names, _ := OS.List(filepath.Dir(path))
	if string(got) != want || !slices.Equal(names, []string{filepath.Base(path)}) {
		t.Errorf("content %q in a folder of %q", got, names)
	}
}

type noRename struct{ FS }

func (noRename) Rename(_, _ string) error { return fs.ErrPermission }

func TestFailedReplaceKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	must(t, Replace(OS, path, []byte("old")))
	if err := Replace(noRename{OS}, path, []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	checkOnlyFile(t, path, "old")
}

func TestWriteErrorsSayWhatToDo(t *testing.T) {
	full := syscall.ENOSPC
	if runtime.GOOS == "windows" {
		full = 112
	}
	for cause, want := range map[error]string{
		full: "free some space", syscall.EROFS: "writable", fs.ErrPermission: "writable", syscall.EIO: "check the disk",
		ErrInUse: "close that program",
	} {
		err := WriteError("file", &fs.PathError{Op: "write", Path: "file.tmp", Err: cause})
		if !errors.Is(err, cause) || !strings.Contains(fault.Hint(err), want) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%v: got %v, hint %q", cause, err, fault.Hint(err))
		}
	}
}

func TestLockHasOneHolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	first, err := OS.Lock(path, 0)
	must(t, err)
	for _, wait := range []time.Duration{0, time.Millisecond} {
		if _, err := OS.Lock(path, wait); !errors.Is(err, ErrLocked) {
			t.Errorf("waiting %v: got %v", wait, err)
		}
	}
	go func() { _ = first.Close() }()
	second, err := OS.Lock(path, time.Minute)
	must(t, err)
	must(t, second.Close())
}
