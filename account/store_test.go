package account

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

// plant writes a journal of the given records.
func plant(t testing.TB, s *Store, id uuid.UUID, first string, rest ...string) {
	must(t, os.MkdirAll(s.accountsDir(), 0o700))
	must(t, journal.Create(s.fs, s.journalPath(id), first))
	w, _, err := journal.Open(s.fs, s.journalPath(id), isCheckpoint)
	must(t, err)
	for _, text := range rest {
		_, err := w.Append(text)
		must(t, err)
	}
	must(t, w.Close())
}

const (
	stamp   = "2026-03-01T20:00:00Z\t"
	created = stamp + "create\t+1.00\t1.00\t0.00\tname="
)

func TestNothingIsCreatedBeforeTheFirstAccount(t *testing.T) {
	t.Parallel()
	s, err := NewStore(filepath.Join(t.TempDir(), "new", "data"))
	must(t, err)
	all, err := s.List()
	_, openErr := s.Open(uuid.New())
	_, createErr := s.Create("Ada", 0)
	if _, statErr := os.Stat(s.Dir()); statErr == nil || err != nil || all == nil || len(all) > 0 ||
		!errors.Is(openErr, ErrNotFound) || !errors.Is(createErr, ErrAmount) {
		t.Fatal(statErr, all, err, openErr, createErr)
	}
	openNew(t, s, 1)
	if format, _ := os.ReadFile(s.formatPath()); string(format) != "1\n" {
		t.Errorf("FORMAT holds %q", format)
	}
}

func TestFormatMarker(t *testing.T) {
	t.Parallel()
	for content, want := range map[string]error{
		"1": nil, "\xef\xbb\xbf1\r\n": nil, "\xff\xfe1\x00\r\x00\n\x00": nil, "2\n": ErrFormat, "": ErrFormat, "one": ErrFormat,
	} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "FORMAT"), []byte(content), 0o600))
		_, err := NewStore(dir)
		if files, _ := os.ReadDir(dir); !errors.Is(err, want) || len(files) != 1 {
			t.Errorf("%q: got %v, and %v", content, err, files)
		}
	}
}

func TestFind(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	id := func(start string) uuid.UUID { return uuid.MustParse(start + "0000-0000-4000-8000-000000000000") }
	for start, name := range map[string]string{"abc1": "Zoë", "abc2": "Straße", "1234": "abc1"} {
		plant(t, s, id(start), created+name)
	}
	for ref, want := range map[string]string{
		"ZOE\u0308": "Zoë", "STRASSE": "Straße", "abc1": "abc1", "ABC10": "Zoë", "1": "abc1", id("abc2").String(): "Straße",
	} {
		if got, err := s.Find(ref); err != nil || got.Name != want {
			t.Errorf("%q: got %+v, %v", ref, got, err)
		}
	}
	for ref, want := range map[string]struct {
		err  error
		hint string
	}{"abc": {ErrAmbiguous, "Zoë"}, "Strase": {ErrNotFound, "Straße"}, "": {ErrNotFound, "account list"}} {
		if _, err := s.Find(ref); !errors.Is(err, want.err) || !fault.IsInput(err) || !strings.Contains(fault.Hint(err), want.hint) {
			t.Errorf("%q: got %v, hint %q", ref, err, fault.Hint(err))
		}
	}
}

func TestDamageAndStrayFilesBlockNoOtherAccount(t *testing.T) {
	t.Parallel()
	s, id := quickStore(t), uuid.New()
	plant(t, s, id, created+"Bob")
	for name, content := range map[string]string{
		id.String() + ".journal": "#1\t" + created + "Bob\t*00000000\n", id.String(): "", "notes.journal": "", ".DS_Store": "",
	} {
		must(t, os.WriteFile(filepath.Join(s.accountsDir(), name), []byte(content), 0o600))
	}
	openNew(t, s, 5)
	all, err := s.List()
	if err != nil || len(all) != 2 || all[0].Balance != 5 || all[1].Name != "Bob" || !errors.Is(all[1].Err, ErrDamaged) {
		t.Fatalf("got %+v, %v", all, err)
	}
	for range 2 { // A failed Open must not keep the lock.
		if _, err := s.Open(id); !errors.Is(err, ErrDamaged) {
			t.Errorf("got %v", err)
		}
	}
	if info, err := s.Find("bob"); info.ID != id || !errors.Is(err, ErrDamaged) {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestRecordsThatMakeNoSenseAreDamage(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		stamp + "deposit\t+1.00\t3.00\t0.00", stamp + "withdraw\t-2.00\t-1.00\t0.00", stamp + "gift\t+1.00\t2.00\t0.00",
		stamp + "deposit\t+184467440737095517.16\t2.00\t0.00", stamp + "play\t0.00\t1.00\t0.00\tx\t\t",
		"noon\tdeposit\t+1.00\t2.00\t0.00", stamp + "create\t+1.00\t2.00\t0.00\tname=Eve", "",
	} {
		s, id := quickStore(t), uuid.New()
		plant(t, s, id, created+"Ada", text)
		_, openErr := s.Open(id)
		var readErr error
		for _, err := range s.Records(id) {
			readErr = err
		}
		if !errors.Is(openErr, ErrDamaged) || !strings.Contains(fmt.Sprint(readErr), "line 2") {
			t.Errorf("%q: got %v and %v", text, openErr, readErr)
		}
	}
}

func TestCheckpointsRepeatUnknownAttributes(t *testing.T) {
	t.Parallel()
	s, id := quickStore(t), uuid.New()
	plant(t, s, id, created+"Ada\tnumber=42")
	a := reopen(t, &Account{store: s, id: id})
	for range checkpointEvery {
		must(t, a.Deposit(1))
	}
	a = reopen(t, a)
	if a.state.attributes["number"] != "42" || a.state.sinceCheckpoint != 1 {
		t.Errorf("got %+v", a.state)
	}
}

func TestOneWriterManyReaders(t *testing.T) {
	t.Parallel()
	s, err := NewStore(t.TempDir())
	must(t, err)
	a := openNew(t, s, 1)
	if _, err := s.Open(a.id); !errors.Is(err, ErrInUse) || !strings.Contains(err.Error(), "Ada") {
		t.Errorf("a second Open gave %v", err)
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 25 {
				err := a.Deposit(1)
				if _, findErr := s.Find("Ada"); err != nil || findErr != nil {
					t.Error(err, findErr)
				}
			}
		})
	}
	group.Wait()
	if got := reopen(t, a).Info().Balance; got != 101 {
		t.Errorf("balance %s", got)
	}
}

func TestAccountsMadeAtOnceNeverShareAName(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "data")
	var group sync.WaitGroup
	for _, name := range []string{"Ada L", "ADA L", "ada  l", "A\u200dda L", "Ada L", " Ada L"} {
		s := flakyStore(t, dir, 0)
		group.Go(func() {
			if _, err := s.Create(name, 1); err != nil && !errors.Is(err, ErrExists) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if all, err := flakyStore(t, dir, 0).List(); len(all) != 1 {
		t.Errorf("got %+v, %v", all, err)
	}
}

// The sample is frozen: every later version must read it.
func TestFormatOne(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	must(t, a.Post(Posting{Key{"", 1, 0}, -1000, 1000, "bet 10", "shoe A"}))
	must(t, a.Post(Posting{Key{"", 1, 1}, 2500, 0, "won", ""}))
	must(t, a.Post(Posting{Key{"main", 7, 0}, -500, 500, "bet 5", ""}))
	must(t, a.append(kindCheckpoint, a.transfer(0), a.state.checkpoint()))
	must(t, a.Deposit(1250))
	must(t, a.Withdraw(5))
	got, _ := os.ReadFile(a.store.journalPath(a.id))
	want, _ := os.ReadFile("testdata/format-1.journal")
	if string(got) != string(want) {
		t.Errorf("got\n%s", got)
	}
	a = reopen(t, a)
	if a.Info() != (Info{ID: a.id, Name: "Ada", Balance: 12245, Staked: 500}) || len(past(t, a)) != 6 {
		t.Errorf("got %+v", a.Info())
	}
}
