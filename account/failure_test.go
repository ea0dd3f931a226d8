package account

import (
	"errors"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

var errInjected = errors.New("injected failure")

// flakyFS skips syncs, for speed, and fails one write or sync if told to.
type flakyFS struct {
	disk.FS
	countdown int // to the operation that fails
}

type flakyFile struct {
	disk.File
	fs *flakyFS
}

func (f *flakyFS) step() error {
	f.countdown--
	if f.countdown == 0 {
		return errInjected
	}
	return nil
}

func (f *flakyFS) Open(path string, flag int) (disk.File, error) {
	file, err := f.FS.Open(path, flag)
	return flakyFile{file, f}, err
}

func (f *flakyFS) SyncDir(string) error { return f.step() }
func (f flakyFile) Sync() error         { return f.fs.step() }

func (f flakyFile) WriteAt(data []byte, offset int64) (int, error) {
	if err := f.fs.step(); err != nil {
		n, _ := f.File.WriteAt(data[:len(data)/2], offset)
		return n, err
	}
	return f.File.WriteAt(data, offset)
}

func flakyStore(t testing.TB, dir string, failAt int) *Store {
	s, err := NewStoreOn(&flakyFS{disk.OS, failAt}, dir, func() time.Time { return time.Date(2026, 3, 1, 20, 0, 0, 0, time.UTC) })
	must(t, err)
	return s
}

func quickStore(t testing.TB) *Store { return flakyStore(t, t.TempDir(), 0) }

// earn makes an account a cent at a time, past a checkpoint, and returns how
// many cents it was told were saved.
func earn(t *testing.T, s *Store) (saved Cents, err error) {
	info, err := s.Create("Ada", 1)
	if err != nil {
		return 0, err
	}
	a, err := s.Open(info.ID)
	if err != nil {
		return 1, err
	}
	defer func() { _ = a.Close() }()
	for saved = 1; saved < checkpointEvery+3; saved++ {
		if err := a.Post(Posting{Key: Key{Round: int(saved)}, Change: 1}); err != nil {
			if a.Info().Balance != saved || !errors.Is(a.Deposit(1), errInjected) {
				t.Errorf("the account went on after %v", err)
			}
			return saved, err
		}
	}
	return saved, nil
}

func TestNothingSavedIsLostWhicheverWriteFails(t *testing.T) {
	t.Parallel()
	for n := 1; ; n++ {
		s := flakyStore(t, t.TempDir(), n)
		saved, err := earn(t, s)
		if err == nil {
			if s.fs.(*flakyFS).countdown <= 0 {
				t.Errorf("failure %d was never reported", n)
			}
			return
		}
		if !errors.Is(err, errInjected) || fault.Hint(err) == "" {
			t.Fatalf("failure %d: %v", n, err)
		}
		info, err := s.Find("Ada")
		if saved == 0 && errors.Is(err, ErrNotFound) {
			continue
		}
		must(t, err)
		a := reopen(t, &Account{store: s, id: info.ID})
		must(t, a.Deposit(100))
		if all := past(t, a); info.Balance < saved || info.Balance > saved+1 || all[len(all)-1].Balance != info.Balance+100 {
			t.Fatalf("failure %d: saved %s, found %s", n, saved, info.Balance)
		}
		must(t, a.Close())
	}
}

func TestAFailedCheckpointDoesNotFailItsPosting(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	a := openNew(t, s, 1)
	for range checkpointEvery - 2 {
		must(t, a.Deposit(1))
	}
	s.fs.(*flakyFS).countdown = 3 // the posting's write, its sync, the checkpoint's write
	must(t, a.Post(Posting{Key: Key{Round: 1}, Change: 1}))
	if err := a.Deposit(1); !errors.Is(err, errInjected) || reopen(t, a).Info().Balance != checkpointEvery {
		t.Errorf("the next change gave %v, with %+v", err, a.Info())
	}
}
