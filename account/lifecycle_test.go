package account

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

func openGuarded(t *testing.T) (*Store, *Account) {
	t.Helper()
	s, err := NewStore(t.TempDir())
	must(t, err)
	info, err := s.CreateWithPassword("Ada", 1000, "caf\u00e9")
	must(t, err)
	a, err := s.Open(info.ID)
	must(t, err)
	t.Cleanup(func() { must(t, a.Close()) })
	return s, a
}

func TestPasswordOutlastsCheckpoints(t *testing.T) {
	t.Parallel()
	s, a := openGuarded(t)
	for range checkpointEvery {
		must(t, a.Deposit(1))
	}
	must(t, s.Verify(a.id, "cafe\u0301"))
	if err := s.Verify(a.id, "cafe"); !errors.Is(err, ErrPassword) {
		t.Errorf("a wrong password: %v", err)
	}
	must(t, a.RemovePassword())
	if err := s.Verify(a.id, ""); !errors.Is(err, ErrPassword) {
		t.Errorf("no password: %v", err)
	}
	for _, bad := range []string{"", "a\nb", "\xff", strings.Repeat("x", 1025)} {
		if a.SetPassword(bad) == nil {
			t.Errorf("took %.9q", bad)
		}
	}
}

func TestHashCostIsBounded(t *testing.T) {
	t.Parallel()
	for cost, want := range map[string]bool{"m=19456,t=2,p=1": true, "m=4000000000,t=2,p=1": false, "m=64,t=0,p=1": false, "m=64,t=99,p=1": false, "m=64,t=1,p=0": false} {
		if _, _, ok := parseHash("$argon2id$v=19$" + cost + "$c29tZXNhbHQ$a2V5"); ok != want {
			t.Errorf("%s: got %t", cost, ok)
		}
	}
}

func TestCachedNamesFollowAnotherStore(t *testing.T) {
	t.Parallel()
	s, a := openGuarded(t)
	other, err := NewStore(s.Dir())
	must(t, err)
	_, err = other.Find("Ada")
	must(t, err)
	must(t, a.Rename("Eve"))
	if _, err := other.Create("eve", 1); !errors.Is(err, ErrExists) {
		t.Errorf("the new name: %v", err)
	}
	_, err = other.Create("Ada", 1)
	must(t, err)
}

func TestDeleteWaitsForPlayToEnd(t *testing.T) {
	t.Parallel()
	s, a := openGuarded(t)
	if err := s.Delete(a.id); !errors.Is(err, ErrInUse) {
		t.Errorf("while open: %v", err)
	}
	must(t, a.Post(Posting{Key: Key{Table: "main", Round: 1}, Change: -5, Staked: 5}))
	must(t, a.Close())
	if err := s.Delete(a.id); !errors.Is(err, ErrInUse) {
		t.Errorf("with a shared stake: %v", err)
	}
}

func TestSideFilesGoToTheTrashAndBack(t *testing.T) {
	t.Parallel()
	s, a := openGuarded(t)
	must(t, a.Close())
	must(t, os.WriteFile(s.journalPath(a.id)+".torn-2", nil, 0o600))
	must(t, s.Delete(a.id))
	_, err := os.Stat(journalIn(s.trashDir(), a.id) + ".torn-2")
	must(t, err)
	info, err := s.Restore("ada", "")
	must(t, err)
	if left, _ := os.ReadDir(s.trashDir()); info != a.Info() || len(left) != 0 {
		t.Errorf("restored %+v, and left %v", info, left)
	}
}

// readCounter counts the reads of journals.
type readCounter struct {
	disk.FS
	reads *int
}

type countedFile struct {
	disk.File
	reads *int
}

func (c readCounter) Open(path string, flag int) (disk.File, error) {
	file, err := c.FS.Open(path, flag)
	if err != nil || !strings.HasSuffix(path, journalSuffix) {
		return file, err
	}
	return countedFile{file, c.reads}, nil
}

func (f countedFile) ReadAt(p []byte, offset int64) (int, error) {
	*f.reads++
	return f.File.ReadAt(p, offset)
}

func TestCreateDoesNotReadEveryJournal(t *testing.T) {
	t.Parallel()
	var reads int
	s, err := newStore(readCounter{disk.OS, &reads}, t.TempDir(), time.Now)
	must(t, err)
	var each []int
	for i := range 20 {
		reads = 0
		_, err := s.Create(strconv.Itoa(i), 1)
		must(t, err)
		each = append(each, reads)
	}
	if each[1] == 0 || each[19] != each[1] {
		t.Errorf("reads for each new account: %v", each)
	}
}
