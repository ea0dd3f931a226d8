//go:build unix

package account

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// waysToReplace each give the journal at path new content.
var waysToReplace = map[string]func(t *testing.T, path string, content []byte){
	"renamed over": func(t *testing.T, path string, content []byte) { must(t, disk.Replace(disk.OS, path, content)) },
	"in place":     func(t *testing.T, path string, content []byte) { must(t, os.WriteFile(path, content, 0o600)) },
	"folder swapped": func(t *testing.T, path string, content []byte) {
		must(t, os.Rename(filepath.Dir(path), filepath.Dir(path)+".old"))
		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, content, 0o600))
	},
}

func TestPlayFollowsACopyWithTheSameRecords(t *testing.T) {
	t.Parallel()
	for way, replace := range waysToReplace {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			a := openNew(t, quickStore(t), 10000)
			path := a.store.journalPath(a.id)
			must(t, a.Deposit(1000))
			replace(t, path, bytes.ReplaceAll(contentOf(t, path), []byte("\n"), []byte(lineEnd)))
			must(t, a.Deposit(51000))
			copies, err := a.store.Copies(a.id)
			if got := a.store.read(a.id); got.Balance != 62000 || len(copies) > 0 || err != nil {
				t.Errorf("%s: got %+v, %v, %v", way, got, copies, err)
			}
			if _, err := a.store.lockAccount(a.id); !errors.Is(err, ErrInUse) {
				t.Errorf("%s: the lock was not taken again: %v", way, err)
			}
		}
	}
}

func TestAJournalWithOtherRecordsStopsPlayAndLosesNothing(t *testing.T) {
	t.Parallel()
	other := openNew(t, quickStore(t), 10000)
	older := contentOf(t, other.store.journalPath(other.id))
	must(t, other.Deposit(1000))
	must(t, other.Deposit(3000))
	forked := contentOf(t, other.store.journalPath(other.id))
	for way, replace := range waysToReplace {
		for _, c := range []struct {
			content        []byte
			extra, missing int
		}{{older, 2, 0}, {forked, 1, 1}, {nil, 3, 0}, {forked[:len(forked)-9], 1, 0}} {
			a := openNew(t, quickStore(t), 10000)
			path := a.store.journalPath(a.id)
			must(t, a.Deposit(1000))
			must(t, a.Deposit(2000))
			shown := contentOf(t, path)
			replace(t, path, c.content)
			for range 2 {
				if err := a.Deposit(1); !errors.Is(err, ErrReplaced) || !strings.Contains(fault.Hint(err), ".kept-") {
					t.Fatalf("%s: got %v", way, err)
				}
			}
			copies, err := a.store.Copies(a.id)
			if err != nil || len(copies) != 1 {
				t.Fatalf("%s: got %v, %v", way, copies, err)
			}
			kept := copies[0]
			if kept.Extra != c.extra || kept.Missing != c.missing || kept.Balance != 13000 || a.Info().Balance != 13000 {
				t.Errorf("%s: got %+v", way, kept)
			}
			if !bytes.Equal(contentOf(t, kept.Path), shown) || !bytes.Equal(contentOf(t, path), c.content) {
				t.Errorf("%s: a file has the wrong content", way)
			}
		}
	}
}

func TestAJournalThatIsGone(t *testing.T) {
	t.Parallel()
	for way, remove := range map[string]func(*Account) error{
		"file":   func(a *Account) error { return os.Remove(a.store.journalPath(a.id)) },
		"folder": func(a *Account) error { return os.RemoveAll(a.store.Dir()) },
	} {
		for _, next := range []func(*Account) error{(*Account).Close, func(a *Account) error { return a.Deposit(1) }} {
			a := openNew(t, quickStore(t), 10000)
			must(t, remove(a))
			err := next(a)
			copies, _ := a.store.Copies(uuid.Nil)
			if !errors.Is(err, ErrReplaced) || len(copies) != 1 || !copies[0].NoJournal || copies[0].Name != "Ada" || copies[0].Balance != 10000 {
				t.Errorf("%s: got %v and %+v", way, err, copies)
			}
		}
	}
}

func TestAFolderThatWasMovedCanBeMovedBack(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	dir := a.store.accountsDir()
	must(t, os.Rename(dir, dir+".moved"))
	if err := a.Deposit(1); !errors.Is(err, ErrReplaced) {
		t.Errorf("got %v", err)
	}
	must(t, os.Rename(dir+".moved", dir))
	_ = a.Close() // It repeats the error.
	if got := reopen(t, a).Info().Balance; got != 10000 {
		t.Errorf("got %s", got)
	}
}

func TestTwoCopiesNeverBothWrite(t *testing.T) {
	t.Parallel()
	store, err := NewStore(t.TempDir())
	must(t, err)
	first := openNew(t, store, 10000)
	id := first.id
	must(t, os.Remove(store.lockPath(id)))
	if _, err := store.Open(id); !errors.Is(err, ErrInUse) {
		t.Fatalf("without the lock's file: got %v", err)
	}
	must(t, first.Deposit(1))

	path := store.journalPath(id)
	waysToReplace["folder swapped"](t, path, contentOf(t, path))
	second, err := store.Open(id)
	must(t, err)
	if err := first.Deposit(10); !errors.Is(err, ErrInUse) {
		t.Errorf("after a swap: got %v", err)
	}
	must(t, second.Deposit(100))
	if got := reopen(t, second).Info().Balance; got != 10101 {
		t.Errorf("got %s", got)
	}
}

// syncWatcher calls its function once, at the next sync of a journal.
type syncWatcher struct {
	disk.FS
	onSync func()
}

type watchedFile struct {
	disk.File
	watcher *syncWatcher
}

func (w *syncWatcher) Open(path string, flag int) (disk.File, error) {
	file, err := w.FS.Open(path, flag)
	if err != nil {
		return nil, err
	}
	return watchedFile{file, w}, nil
}

func (f watchedFile) Sync() error {
	if do := f.watcher.onSync; do != nil {
		f.watcher.onSync = nil
		do()
	}
	return nil
}

func TestAJournalReplacedDuringASaveGetsTheRecordOnce(t *testing.T) {
	t.Parallel()
	for way, replace := range waysToReplace {
		for _, copiedLate := range []bool{false, true} {
			watcher := &syncWatcher{FS: disk.OS}
			store := quickStore(t)
			store.fs = watcher
			a := openNew(t, store, 10000)
			path := store.journalPath(a.id)
			content := contentOf(t, path)
			watcher.onSync = func() {
				if copiedLate {
					content = contentOf(t, path)
				}
				replace(t, path, content)
			}
			must(t, a.Deposit(500))
			must(t, a.Deposit(1))
			if records := past(t, a); len(records) != 3 || records[2].Balance != 10501 {
				t.Errorf("%s: got %+v", way, records)
			}
		}
	}
}

func TestManyOpenAccountsShareOneMemory(t *testing.T) {
	t.Parallel()
	const others, posts, noteBytes = 255, 100, 1000
	store := quickStore(t)
	a := openNew(t, store, 10000)
	var open []*Account
	for i := range others {
		info, err := store.create(Info{Name: fmt.Sprint("Guest ", i), Balance: 100}, "")
		must(t, err)
		other, err := store.Open(info.ID)
		must(t, err)
		open = append(open, other)
	}
	for round := 1; round <= posts; round++ {
		must(t, a.Post(Posting{Key: Key{Table: "1", Round: round}, Note: strings.Repeat("x", noteBytes)}))
	}
	must(t, os.WriteFile(store.journalPath(a.id), nil, 0o600))
	replaced, ok := errors.AsType[journal.ReplacedError](a.Close())
	if !ok {
		t.Fatal("the emptied journal was not noticed")
	}
	const share = rememberedByAll / (1 + others)
	if kept := len(contentOf(t, replaced.Kept)); kept < share-2*noteBytes || kept > share+2*noteBytes {
		t.Errorf("%d bytes were remembered, want about %d", kept, share)
	}
	for _, other := range open {
		must(t, other.Close())
	}
	must(t, a.Close())
	if left := store.openAccounts.Load(); left != 0 {
		t.Errorf("%d accounts still count as open", left)
	}
}
