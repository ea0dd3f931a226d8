package table_test

import (
	"os"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/local"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// testdata/format-1 is a data folder whose server was killed in mid-round, and
// which has a local round open with a bot, a side bet and a house rule. Never
// change it: every release must open it.
func TestRoundsLeftOpenInFormat1GoOn(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	store := must(account.NewStore(dir))

	reopened := must(shared.NewTables(shared.Options{Store: store}).Reopen("1"))
	must(0, reopened.Answer(must(store.Find("Grace")).ID, shared.Answer{Turn: "4.2", Action: blackjack.Stand}))
	reopened.Stop()

	alone := must(store.Open(must(store.Find("Local")).ID))
	must(0, must(local.Sit(alone, local.Options{Table: ruleset.Classic(), Dir: dir})).Act(blackjack.Hit))
	must(0, alone.Close())

	for name, want := range map[string]struct {
		rounds  int
		balance money.Cents
	}{"Ada": {4, 99000}, "Grace": {4, 100000}, "Local": {2, 114000}} {
		info, rounds := must(store.Find(name)), 0
		for round, err := range history.Rounds(store.Records(info.ID)) {
			if !must(round, err).Entry().Incomplete {
				rounds++
			}
		}
		if rounds != want.rounds || info.Balance != want.balance || info.Staked != 0 {
			t.Errorf("%+v has %d whole rounds, want %+v", info, rounds, want)
		}
	}
}
