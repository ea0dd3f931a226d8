package disktest

import (
	"errors"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func content(f *FS) string {
	return string(must(io.ReadAll(io.NewSectionReader(must(f.Open("/log", os.O_RDONLY)), 0, 100))))
}

func withLog(t *testing.T, seed uint64) (*FS, disk.File) {
	f := New(seed)
	if err := disk.Replace(f, "/log", []byte("safe ")); err != nil {
		t.Fatal(err)
	}
	return f, must(f.Open("/log", os.O_RDWR))
}

func TestAPowerCutHarmsOnlyWhatWasNotSynced(t *testing.T) {
	const risky = "at risk"
	fates, folders := map[string]int{}, map[bool]int{}
	for seed := range uint64(100) {
		f, log := withLog(t, seed)
		must(log.WriteAt([]byte(risky), 5))
		must(0, f.Mkdir("/new"))
		must(0, disk.Replace(f, "/new/file", nil))
		f.Restart()
		if got := content(f); got != "safe "+risky {
			t.Fatalf("seed %d: a restart left %q", seed, got)
		}
		f.PowerCut()
		switch rest, safe := strings.CutPrefix(content(f), "safe "); {
		case !safe:
			t.Fatalf("seed %d: synced data became %q", seed, rest)
		case rest == risky:
			fates["kept"]++
		case rest == "":
			fates["dropped"]++
		case strings.HasPrefix(risky, rest):
			fates["cut"]++
		default:
			fates["garbled"]++
		}
		_, err := f.Open("/new/file", os.O_RDONLY)
		folders[err == nil]++
	}
	if len(fates) != 4 || len(folders) != 2 {
		t.Errorf("writes were %v, and folders kept %v", fates, folders)
	}
}

func TestAFailureIsOneShortWrite(t *testing.T) {
	f, log := withLog(t, 1)
	f.FailAt(2, syscall.ENOSPC)
	must(log.Stat())
	n, err := log.WriteAt([]byte("more"), 5)
	if got := content(f); !errors.Is(err, syscall.ENOSPC) || n == 4 || got != "safe more"[:5+n] {
		t.Errorf("wrote %d bytes, with %v, leaving %q", n, err, got)
	}
}

func TestACrashStopsEverythingAndFreesLocks(t *testing.T) {
	f, log := withLog(t, 1)
	old := must(f.Lock("/lock", 0))
	f.CrashAt(1)
	for _, err := range []error{log.Truncate(0), f.Remove("/log")} {
		if !errors.Is(err, ErrCrashed) {
			t.Errorf("after the crash: %v", err)
		}
	}
	f.Restart()
	must(f.Lock("/lock", 0))
	must(0, old.Close())
	if _, err := f.Lock("/lock", 0); !errors.Is(err, disk.ErrLocked) {
		t.Errorf("a second lock gave %v", err)
	}
	if err := log.Truncate(0); !errors.Is(err, os.ErrClosed) || content(f) != "safe " {
		t.Errorf("a dead process's file gave %v", err)
	}
}
