package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/online/server"
)

// playersFolder is a data folder, with the ID of one account in it.
type playersFolder struct {
	t     *testing.T
	store *account.Store
	id    uuid.UUID
}

// newPlayersFolder has Ada, with €100.
func newPlayersFolder(t *testing.T) playersFolder {
	f := playersFolder{t: t}
	var err error
	f.store, err = account.NewStore(t.TempDir())
	f.must(err)
	info, err := f.store.Create("Ada", 100_00)
	f.must(err)
	f.id = info.ID
	return f
}

func (f playersFolder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// want runs a command, and checks its exit code and some of what it says.
func (f playersFolder) want(code int, command string, phrases ...string) {
	f.t.Helper()
	var out bytes.Buffer
	got := Main(append(strings.Fields(command), "--data", f.store.Dir()), strings.NewReader(""), &out, &out)
	for _, phrase := range phrases {
		if got != code || !strings.Contains(out.String(), phrase) {
			f.t.Errorf("%s exits %d; want %d and %q in:\n%s", command, got, code, phrase, &out)
		}
	}
}

// stake puts €10 on a shared table.
func stake(store *account.Store, id uuid.UUID, table string) error {
	a, err := store.Open(id)
	if err != nil {
		return err
	}
	defer func() { _ = a.Close() }()
	return a.Post(account.Posting{Key: account.Key{Table: table, Round: 1, Step: 1}, Change: -10_00, Staked: 10_00})
}

func TestAStakeAtNoServersTableComesBackOnlyWhenItsAccountIsNamed(t *testing.T) {
	f := newPlayersFolder(t)
	f.must(stake(f.store, f.id, "1-LAPTOP"))
	repair := "account check " + f.id.String() + " --repair"
	f.want(1, "account delete Ada --yes", repair)
	f.want(0, "account check --repair", "€10.00 is at table 1-LAPTOP", repair)
	f.want(0, "account show Ada", "€90.00")
	f.want(0, repair, "It was returned.")
	f.want(0, "account show Ada", "€100.00")
	f.want(0, "account delete Ada --yes", "Moved Ada")
}

// path is that of a file among the accounts, whose name starts with the account's ID.
func (f playersFolder) path(ending string) string {
	return filepath.Join(f.store.Dir(), "accounts", f.id.String()+ending)
}

func (f playersFolder) copyFile(from, to string) {
	content, err := os.ReadFile(from)
	f.must(err)
	f.must(os.WriteFile(to, content, 0o600))
}

func TestACopyOfADeletedAccountPointsToTheTrash(t *testing.T) {
	f := newPlayersFolder(t)
	f.copyFile(f.path(".journal"), f.path(" (conflicted copy).journal"))
	f.want(0, "account topup Ada 50", "€150.00")
	f.want(0, "account delete Ada --yes", "Moved Ada")
	f.want(0, "account list", "in the trash, with €150.00", "account restore "+f.id.String())

	f.must(os.Rename(f.path(" (conflicted copy).journal"), f.path(".journal")))
	f.want(0, "account delete Ada --yes", "Moved Ada")
	f.want(0, "account restore", ".journal.earlier-", "a balance of €150.00")
	f.want(0, "account restore Ada", "€100.00")
	f.want(0, "account check", ".journal.earlier-", "a balance of €150.00")
}

func TestACopyIsOfferedWhenItsJournalIsEmptyOrGone(t *testing.T) {
	f := newPlayersFolder(t)
	f.copyFile(f.path(".journal"), f.path(".journal.bak"))
	f.must(os.Truncate(f.path(".journal"), 0))
	f.want(1, "account check", ".journal.bak has records that the damaged journal lacks")
	f.want(2, "account show Ada", ".journal.bak is a copy")
	f.must(os.Remove(f.path(".journal")))
	for _, command := range []string{"account show ada", "--account Ada", "history --account Ada"} {
		f.want(2, command, ".journal.bak is a copy", "rename the copy")
	}
}

func TestCheckTellsOfTwoAccountsOfOneName(t *testing.T) {
	f, other := newPlayersFolder(t), newPlayersFolder(t)
	f.copyFile(other.path(".journal"), filepath.Join(f.store.Dir(), "accounts", other.id.String()+".journal"))
	f.want(0, "account check", "two accounts are named Ada", "account rename")
	f.want(0, "account check "+f.id.String(), other.id.String())
}

func TestCheckLeavesAMissingLogToARunningServer(t *testing.T) {
	f := newPlayersFolder(t)
	f.must(stake(f.store, f.id, "1"))
	lock, err := server.LockFolder(f.store)
	f.must(err)
	f.want(1, "account check", "it writes the log again", "hint: leave the server running")
	f.must(lock.Close())
	f.want(1, "account check", "in no round that can go on")
}
