package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sys/windows"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// operations each fail at once, without a retry, on a file that [hold] has.
var operations = map[string]func(path string) error{
	"replace":    func(path string) error { return Replace(OS, path, []byte("new")) },
	"rename":     func(path string) error { return WriteError(path, OS.Rename(path, path+".moved")) },
	"remove":     func(path string) error { return WriteError(path, OS.Remove(path)) },
	"remove all": func(path string) error { return WriteError(path, RemoveAll(path)) },
	"read": func(path string) error {
		_, err := ReadFile(path)
		return ReadError(path, err)
	},
	"read text": func(path string) error {
		_, err := ReadText(path, 100)
		return err
	},
	"open": func(path string) error {
		file, err := OS.Open(path, os.O_RDWR)
		if err != nil {
			return WriteError(path, err)
		}
		return file.Close()
	},
	"lock": func(path string) error {
		lock, err := OS.Lock(path, 0)
		if err != nil {
			return WriteError(path, err)
		}
		return lock.Close()
	},
}

// hold makes a file, and keeps it open and unshared as a virus scanner may.
func hold(t *testing.T) (path string, release func()) {
	// Wine 8 lacks the call with which t.TempDir would clean up.
	dir, err := os.MkdirTemp("", "held")
	must(t, err)
	path = filepath.Join(dir, "file")
	t.Cleanup(func() {
		for _, left := range []string{path, path + ".moved", dir} {
			_ = os.Remove(left)
		}
	})
	must(t, os.WriteFile(path, []byte("old"), fileMode))
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)
	return path, func() { _ = windows.CloseHandle(handle) }
}

func TestAFileInUseForAMomentIsWaitedFor(t *testing.T) {
	for name, operation := range operations {
		synctest.Test(t, func(t *testing.T) {
			path, release := hold(t)
			start := time.Now()
			time.AfterFunc(time.Second, release)
			if err := operation(path); err != nil || time.Since(start) < time.Second {
				t.Errorf("%s: got %v after %v", name, err, time.Since(start))
			}
		})
	}
}

func TestAFileThatStaysInUseIsSaidToBe(t *testing.T) {
	for name, operation := range operations {
		synctest.Test(t, func(t *testing.T) {
			path, release := hold(t)
			err := operation(path)
			release()
			if !errors.Is(err, ErrInUse) || !strings.Contains(fault.Hint(err), "close") {
				t.Errorf("%s: got %v, hint %q", name, err, fault.Hint(err))
			}
			checkOnlyFile(t, path, "old")
		})
	}
}
