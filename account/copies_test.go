package account

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestCopiesAreFoundUnderAnyName(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	content, err := os.ReadFile(a.store.journalPath(a.id))
	must(t, err)
	for pattern, want := range map[string]int{
		"ID (Ada's conflicted copy 2026-03-01).journal": 1, "ID.sync-conflict-20260301-200000-ABCDEFG.journal": 1,
		"ID (conflicted copy 2026-03-01 200000).journal": 1, "ID-LAPTOP.journal": 1, "ID 2.journal": 1, "ID(1).journal": 1,
		"ID.journal.bak": 1, "ID.journal~": 1, "Copy of ID.journal": 1, "ID.journal.kept-1-00000000": 1,
		"ID.journal.damaged-00000000": 0, "ID.journal.ABCDEFGH.tmp": 0, "notes.txt": 0,
	} {
		path := filepath.Join(a.store.accountsDir(), strings.Replace(pattern, "ID", a.id.String(), 1))
		must(t, os.WriteFile(path, content, 0o600))
		if copies, err := a.store.Copies(uuid.Nil); len(copies) != want || err != nil {
			t.Errorf("%s: got %+v, %v", pattern, copies, err)
		}
		if copies, _ := a.store.Copies(uuid.New()); len(copies) > 0 {
			t.Errorf("%s is taken for another account's", pattern)
		}
		must(t, os.WriteFile(path, nil, 0o600))
	}
}

func TestACopySaysHowItStands(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	path := a.store.journalPath(a.id)
	first, _ := os.ReadFile(path)
	must(t, a.Deposit(500))
	second, _ := os.ReadFile(path)
	must(t, os.WriteFile(path+".bak", second, 0o600))
	says := func(want string) {
		t.Helper()
		copies, err := a.store.Copies(a.id)
		must(t, err)
		if got := copies[0].Warning(); !strings.HasSuffix(got.Error(), `"Ada" `+want) || fault.Hint(got) == "" {
			t.Errorf("got %v", got)
		}
	}
	says("with the same records")
	must(t, a.Deposit(1))
	says("that is older by 1 record")
	must(t, a.Close())
	must(t, os.WriteFile(path, first, 0o600))
	says("with 1 record that the journal lacks and a balance of €105.00")
	must(t, reopen(t, a).Deposit(7))
	says("with 1 record that the journal lacks and a balance of €105.00; the journal has 1 record that the copy lacks")
}
