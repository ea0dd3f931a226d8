package backup

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// A casino is a data folder with shared tables, whose clock stands still.
type casino struct {
	store  *account.Store
	all    *shared.Tables
	tables []*shared.Table
	// answered gets a value for each bet or move.
	answered chan struct{}
}

func newCasino(t *testing.T, tables int) *casino {
	c := &casino{store: must(account.NewStore(t.TempDir())), answered: make(chan struct{}, 1000)}
	c.all = shared.NewTables(shared.Options{Store: c.store, Clock: clockwork.NewFakeClock()})
	for i := range tables {
		table := must(c.all.Create(fmt.Sprint(i+1), shared.Spec{Name: "main", Setup: shared.Setup{Table: ruleset.Classic(), Turn: time.Minute}}))
		t.Cleanup(table.Stop)
		c.tables = append(c.tables, table)
	}
	return c
}

// wander plays flat out, and now and then moves to another table.
func (c *casino) wander(id uuid.UUID, random *rand.Rand, stop <-chan struct{}) {
	table := c.tables[0]
	for {
		view, changed := table.View(id)
		var answer shared.Answer
		switch {
		case isClosed(stop):
			return
		case c.all.Accounts.TableOf(id) == "":
			table = c.tables[random.IntN(len(c.tables))]
			_ = table.Sit(id, 0) // It may be full.
			continue
		case view.Own == nil || len(view.Legal) == 0:
			select {
			case <-changed:
			case <-stop:
			}
			continue
		case !slices.Contains(view.Legal, "bet"):
			answer.Action = must(notation.ParseMove(view.Legal[random.IntN(len(view.Legal))]))
		case random.IntN(4) == 0:
			_ = table.Leave(id)
			continue
		default:
			answer.Bet = 10 * euro
		}
		answer.Turn = view.Turn
		// The question may have changed meanwhile.
		if table.Answer(id, answer) == nil {
			select {
			case c.answered <- struct{}{}:
			case <-stop:
			}
		}
	}
}

// churn deletes, brings back and renames one account.
func (c *casino) churn(id uuid.UUID, stop <-chan struct{}) {
	for i := 0; !isClosed(stop); i++ {
		must(0, c.store.Delete(id))
		must(c.store.Restore(id.String(), fmt.Sprint("Guest ", i)))
		must(c.store.List())
	}
}

func isClosed(stop <-chan struct{}) bool {
	select {
	case <-stop:
		return true
	default:
		return false
	}
}

func TestABackupOfABusyServerIsOneInstant(t *testing.T) {
	const players = 8
	c := newCasino(t, 3)
	stop := make(chan struct{})
	var busy sync.WaitGroup
	halt := sync.OnceFunc(func() {
		close(stop)
		busy.Wait()
	})
	defer halt()
	for i := range uint64(players) {
		id := must(c.store.Create(fmt.Sprint("P", i), 1_000_000*euro)).ID
		busy.Go(func() { c.wander(id, rand.New(rand.NewPCG(i, 0)), stop) })
	}
	guest := must(c.store.Create("Guest", euro)).ID
	busy.Go(func() { c.churn(guest, stop) })

	// The long run has each table compact its log several times.
	var files []string
	for range longtest.Size(20, 150) {
		for range 40 {
			<-c.answered
		}
		files = append(files, filepath.Join(t.TempDir(), "backup.zip"))
		must(Create(c.store.Dir(), files[len(files)-1]))
	}
	halt()

	for _, file := range files {
		dir := t.TempDir()
		restored := must(Restore(dir, file))
		store := must(account.NewStore(dir))
		if count := len(restored.Accounts) + len(must(store.Trash())); count != players+1 {
			t.Fatalf("the backup has %d accounts", count)
		}
		for _, info := range restored.Accounts {
			if damage := must(store.Check(info.ID)).Damage; len(damage) > 0 {
				t.Fatalf("%s: %v", info.Name, damage)
			}
		}
		for _, table := range c.tables {
			checkAgreement(t, store, table.ID())
		}
	}
}

type duePosting struct {
	Account     uuid.UUID
	Round, Step int
}

func (p duePosting) compare(other duePosting) int {
	return cmp.Or(cmp.Compare(p.Round, other.Round), cmp.Compare(p.Step, other.Step))
}

// checkAgreement holds a table's log and the journals to what a crash may leave: no
// journal is ahead of the log, and only the last record's postings may be missing.
func checkAgreement(t *testing.T, store *account.Store, table string) {
	posted := map[duePosting]bool{}
	for _, info := range must(store.List()) {
		for record, err := range store.Records(info.ID) {
			if must(record, err).Key.Table == table {
				posted[duePosting{info.ID, record.Key.Round, record.Key.Step}] = true
			}
		}
	}
	var last struct {
		Round, Step int
		Due         []duePosting
	}
	for record, err := range journal.Forward(disk.OS, filepath.Join(store.Dir(), "shared", table+".log")) {
		for _, due := range last.Due {
			if !posted[due] {
				t.Fatalf("table %s went on, and a journal lacks %+v", table, due)
			}
		}
		last.Due = nil
		must(0, json.Unmarshal([]byte(must(record, err).Text), &last))
	}
	for posting := range posted {
		if posting.compare(duePosting{Round: last.Round, Step: last.Step}) > 0 {
			t.Fatalf("table %s is at %d.%d, and a journal has %+v", table, last.Round, last.Step, posting)
		}
	}
}

func TestATableWaitsForABackupButNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCasino(t, 1)
		id := must(c.store.Create("Ada", euro)).ID
		lock := must(disk.OS.Lock(pathIn(c.store.Dir(), tablesLock), 0))
		defer func() { _ = lock.Close() }()
		start := time.Now()
		must(0, c.tables[0].Sit(id, 0))
		if waited := time.Since(start); waited != time.Second {
			t.Errorf("on the test's own clock, the table waited %s", waited)
		}
	})
}
