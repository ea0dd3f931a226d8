package account_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/disktest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// evening is three people at a shared table, on a disk that can crash.
type evening struct {
	t      *testing.T
	fs     *disktest.FS
	store  *account.Store
	tables *shared.Tables
	table  *shared.Table
	people []uuid.UUID
	random *rand.Rand
}

const eveningDeposit = 1000_00

func newEvening(t *testing.T, seed uint64) *evening {
	e := &evening{t: t, fs: disktest.New(seed), random: rand.New(rand.NewPCG(seed, 8))}
	e.must(e.openStore())
	at := ruleset.Classic()
	if seed%3 == 0 {
		at.Rules = rulesettest.Random(e.random)
	}
	var err error
	e.table, err = e.tables.Create("1", shared.Spec{Setup: shared.Setup{Table: at, Turn: table.MaxTurn}})
	e.must(err)
	for _, name := range []string{"Ada", "Grace", "Edsger"} {
		info, err := e.store.Create(name, eveningDeposit)
		e.must(err)
		e.must(e.table.Sit(info.ID, blackjack.AcesAuto))
		e.people = append(e.people, info.ID)
	}
	return e
}

func (e *evening) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e *evening) openStore() error {
	store, err := account.NewStoreOn(e.fs, "/data", time.Now)
	e.store = store
	e.tables = shared.NewTables(shared.Options{Store: store, FS: e.fs})
	return err
}

func (e *evening) step() error {
	for _, id := range e.people {
		if view, _ := e.table.View(id); view.Turn != "" {
			answer := shared.Answer{Turn: view.Turn, Bet: 10_00}
			if view.Playing {
				e.must(answer.Action.UnmarshalText([]byte(view.Legal[e.random.IntN(len(view.Legal))])))
			}
			return e.table.Answer(id, answer)
		}
	}
	return errors.New("the table waits on nobody")
}

// restart cuts the power, and brings the table back, through another crash if again is not 0.
func (e *evening) restart(again int) {
	for ; ; again = 0 {
		if e.table != nil {
			e.table.Stop()
		}
		e.fs.PowerCut()
		if again > 0 {
			e.fs.CrashAt(again)
		}
		err := e.openStore()
		e.table = nil
		if err == nil {
			e.table, err = e.tables.Reopen("1")
		}
		if again == 0 {
			e.must(err)
			return
		}
		e.fs.CrashAt(1)
	}
}

// audit plays to the end of a round, and holds each journal to the events of its rounds.
func (e *evening) audit() {
	for view, _ := e.table.View(uuid.Nil); ; view, _ = e.table.View(uuid.Nil) {
		if !slices.ContainsFunc(view.Seats, func(s wire.Seat) bool { return s.Bet > 0 }) {
			break
		}
		e.must(e.step())
	}
	e.table.Stop()
	rounds := map[int]bool{}
	for _, id := range e.people {
		want, n := account.Cents(eveningDeposit), 0
		for round, err := range history.Rounds(e.store.Records(id)) {
			e.must(err)
			entry := round.Entry()
			for _, hand := range entry.Events {
				if hand.Seat == entry.Seat {
					want += hand.Change
				}
			}
			n++
			if entry.Incomplete {
				e.t.Fatalf("round %d is incomplete", n)
			}
		}
		info, err := e.store.Find(id.String())
		rounds[n] = true
		if err != nil || info.Balance != want || info.Staked != 0 || len(rounds) > 1 {
			e.t.Fatalf("%+v after %d rounds, whose cards make %s; rounds of each seat %v; %v", info, n, want, rounds, err)
		}
	}
}

func TestASharedRoundPaysEachSeatOnceWhereverItCrashes(t *testing.T) {
	t.Parallel()
	for point := range 300 {
		e := newEvening(t, uint64(point))
		e.fs.CrashAt(1 + point%100)
		for err := error(nil); err == nil; {
			err = e.step()
		}
		shown, _ := e.table.View(e.people[0])
		e.restart(point / 100 * (1 + point%23))
		// Reopening is one change itself, and the failed one may have been saved.
		if now, _ := e.table.View(e.people[0]); now.Version <= shown.Version || now.People != 3 {
			t.Fatalf("crash point %d: version %d was shown, and it came back as %+v", point, shown.Version, now)
		}
		e.audit()
	}
}

func TestAStakeSpentElsewhereAfterACrashIsNotPlayed(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 1)
	e.fs.CrashAt(3) // the log's write and sync are done
	if e.step() == nil {
		t.Fatal("the bet was posted")
	}
	e.table.Stop()
	e.fs.PowerCut()
	e.must(e.openStore())
	e.must(e.tables.Accounts.Use(e.people[0], func(a *account.Account) error { return a.Withdraw(eveningDeposit) }))
	e.table = nil
	e.restart(0)
	defer e.table.Stop()
	if view, _ := e.table.View(e.people[0]); view.Seats[0].Bet != 0 || view.Balance != 0 {
		t.Errorf("%+v", view)
	}
}
