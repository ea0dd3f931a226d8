package account

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestReturnStakeClosesItsRoundOnce(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	must(t, a.Post(Posting{Key: Key{"main", 7, 0}, Change: -500, Staked: 500}))
	must(t, a.Post(Posting{Key: Key{"other", 2, 1}, Change: -300, Staked: 300}))
	for _, want := range []Cents{500, 0} {
		if got, err := a.ReturnStake("main"); got != want || err != nil {
			t.Errorf("returned %s, %v; want %s", got, err, want)
		}
		a = reopen(t, a)
	}
	if info := a.Info(); info.Balance != 9700 || info.Staked != 300 {
		t.Errorf("got %+v", info)
	}
	if err := a.Post(Posting{Key: Key{"main", 7, 5}, Change: 1000}); !errors.Is(err, ErrPosted) {
		t.Errorf("the payout of a closed round: got %v", err)
	}
	if _, err := a.ReturnStake(""); !errors.Is(err, ErrPosting) {
		t.Errorf("the local table: got %v", err)
	}
	positions, err := a.store.Positions(a.id)
	must(t, err)
	if want := []Position{{Key{"main", 7, maxCount}, 0}, {Key{"other", 2, 1}, 300}}; !slices.Equal(positions, want) {
		t.Errorf("got %v", positions)
	}
	must(t, a.Post(Posting{Key: Key{"main", 8, 0}, Change: -100, Staked: 100}))
}

func TestFormat2IsFrozen(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	must(t, a.Post(Posting{Key{"", 1, 0}, -1000, 1000, `bet "10"`, "shoe A"}))
	must(t, a.Post(Posting{Key{"main", 7, 0}, -500, 500, "", ""}))
	_, err := a.ReturnStake("main")
	must(t, err)
	must(t, a.append(kindCheckpoint2, a.transfer(0), a.state.checkpoint()+a.state.openSteps()))
	must(t, a.Deposit(1250))
	got, _ := os.ReadFile(a.store.journalPath(a.id))
	want, _ := os.ReadFile("testdata/format-2.journal")
	if string(got) != string(want) {
		t.Errorf("got\n%s", got)
	}
	round := a.OpenRound()
	a = reopen(t, a)
	if a.Info() != (Info{ID: a.id, Name: "Ada", Balance: 10250, Staked: 1000}) || !slices.Equal(a.OpenRound(), round) {
		t.Errorf("got %+v and %+v", a.Info(), a.OpenRound())
	}
	if r := past(t, a)[3]; r.Kind != KindReturn || r.Change != 500 || r.Key != (Key{"main", 7, maxCount}) {
		t.Errorf("got %+v", r)
	}
}

// A version that reads format 1 stops at a checkpoint of its own kind, so none may
// follow a record that it does not know.
func TestAJournalStaysInFormat2(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	must(t, a.Post(Posting{Key: Key{"main", 1, 0}, Change: -500, Staked: 500}))
	_, err := a.ReturnStake("main")
	must(t, err)
	for range 3 * checkpointEvery {
		must(t, a.Deposit(1))
		a = reopen(t, a)
	}
	data, _ := os.ReadFile(a.store.journalPath(a.id))
	if strings.Contains(string(data), "\tcheckpoint\t") || strings.Count(string(data), "\tformat-2\t") != 3 {
		t.Errorf("got\n%s", data)
	}
}

func TestAnOpenRoundDoesNotStopCheckpoints(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 10000)
	must(t, a.Post(Posting{Key{"", 1, 0}, -1000, 1000, "deal", "shoe A"}))
	must(t, a.Post(Posting{Key{"", 1, 1}, 0, 1000, "hit", ""}))
	round := a.OpenRound()
	for i := range 3 * checkpointInRoundEvery {
		must(t, a.Post(Posting{Key: Key{"main", i + 1, 0}, Change: 1}))
		if i == checkpointInRoundEvery/2 && a.state.format != format1 {
			t.Fatal("a short pause in a round took the journal to format 2")
		}
	}
	a = reopen(t, a)
	if a.state.sinceCheckpoint > checkpointInRoundEvery+len(round) || !slices.Equal(a.OpenRound(), round) {
		t.Errorf("read back %d records, and got %+v", a.state.sinceCheckpoint, a.OpenRound())
	}
	must(t, a.Close())

	// A repair that loses nothing keeps the round.
	path := a.store.journalPath(a.id)
	data, _ := os.ReadFile(path)
	if report, err := a.store.Check(a.id); err != nil || len(report.Damage) > 0 {
		t.Errorf("got %+v, %v", report, err)
	}
	must(t, os.WriteFile(path, append([]byte("junk\n"), data...), 0o600))
	_, err := a.store.Repair(a.id)
	must(t, err)
	if repaired, _ := os.ReadFile(path); string(repaired) != string(data) {
		t.Error("the repair changed the records")
	}
}
