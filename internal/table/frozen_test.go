package table_test

import (
	"os"
	"slices"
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

// testdata/format-2 is the same with spots and the rules that format 1 lacks. Its open
// local round has three spots, and stops in a split of the second. Never change it.
func TestRoundsLeftOpenInFormat2GoOn(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/format-2")))
	store := must(account.NewStore(dir))

	reopened := must(shared.NewTables(shared.Options{Store: store}).Reopen("1"))
	must(0, reopened.Answer(must(store.Find("Ada")).ID, shared.Answer{Turn: "3.1", Action: blackjack.Stand}))
	reopened.Stop()

	alone := must(store.Open(must(store.Find("Local")).ID))
	seat := must(local.Sit(alone, local.Options{Table: ruleset.Classic(), Dir: dir}))
	if view := seat.View(); !slices.Equal(view.LastBets, []money.Cents{1000, 2000, 3000}) || view.Staked() != 8000 || view.Round.Seat != 1 {
		t.Fatalf("the round came back as %+v", view)
	}
	for _, action := range []blackjack.Action{blackjack.Double, blackjack.Stand, blackjack.Hit, blackjack.Double} {
		must(0, seat.Act(action))
	}
	must(0, alone.Close())

	var got []string
	for _, name := range []string{"Local", "Ada"} {
		for round, err := range history.Rounds(store.Records(must(store.Find(name)).ID)) {
			entry := must(round, err).Entry()
			got = append(got, entry.Summary()+": "+entry.NetText())
		}
	}
	want := []string{
		"20 win v 17: +€10.00",
		"21 blackjack; 19 win v 18: +€39.00",
		"18 lose, 24 refunded; 19 lose (double refunded) v blackjack: -€30.00",
		"16 surrender; 21 blackjack v 17: +€15.00",
		"19 win; 21 win, 17 push; 20 win v 17: +€114.00",
		"17 win v bust: +€10.00",
		"19 push v 19: €0.00",
		"20 lose v 21: -€10.00",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
