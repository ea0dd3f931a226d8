package account_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

func TestLoginAfterARepairVoidsTheBrokenRoundOnce(t *testing.T) {
	t.Parallel()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	store, err := account.NewStore(t.TempDir())
	must(err)
	info, err := store.Create("Ada", 10000)
	must(err)
	cards, err := deck.ParseList("2s 3s 4s 5s 2h")
	must(err)
	login := func() (*account.Account, *local.Seat) {
		a, err := store.Open(info.ID)
		must(err)
		seat, err := local.Sit(a, local.Options{Table: ruleset.Classic(), Practice: table.Practice{Cards: cards}})
		must(err)
		return a, seat
	}
	a, seat := login()
	err = seat.Bet(1000)
	must(err)
	err = seat.Act(blackjack.Hit)
	must(err)
	must(a.Close())

	report, err := store.Check(info.ID)
	must(err)
	data, err := os.ReadFile(report.Path)
	must(err)
	must(os.WriteFile(report.Path, bytes.Replace(data, []byte("\t1.0\t"), []byte("\t???\t"), 1), 0o600))
	_, err = store.Repair(info.ID)
	must(err)

	for _, want := range []account.Cents{1000, 0} {
		a, seat = login()
		if got := a.Info(); seat.View().Open() || seat.Returned() != want || got.Balance != 10000 || got.Staked != 0 {
			t.Errorf("returned %s, want %s: %+v", seat.Returned(), want, got)
		}
		must(a.Close())
	}
}
