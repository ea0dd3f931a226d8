package cli

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
)

// adasFolder is a data folder in which Ada has €100.
type adasFolder struct {
	t     *testing.T
	store *account.Store
	id    uuid.UUID
}

func newAdasFolder(t *testing.T) adasFolder {
	f := adasFolder{t: t}
	var err error
	f.store, err = account.NewStore(t.TempDir())
	f.must(err)
	info, err := f.store.Create("Ada", 100_00)
	f.must(err)
	f.id = info.ID
	return f
}

func (f adasFolder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// want runs a command, and checks its exit code and some of what it says.
func (f adasFolder) want(code int, command string, phrases ...string) {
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
	f := newAdasFolder(t)
	f.must(stake(f.store, f.id, "1-LAPTOP"))
	repair := "account check " + f.id.String() + " --repair"
	f.want(1, "account delete Ada --yes", repair)
	f.want(0, "account check --repair", "€10.00 is at table 1-LAPTOP", repair)
	f.want(0, "account show Ada", "€90.00")
	f.want(0, repair, "It was returned.")
	f.want(0, "account show Ada", "€100.00")
	f.want(0, "account delete Ada --yes", "Moved Ada")
}
