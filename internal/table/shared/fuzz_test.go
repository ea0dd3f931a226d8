package shared

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// journalMarks matches the fields that the first logs of format 1 lack.
var journalMarks = regexp.MustCompile(`,"(after|posted)":\{[^}]*\}|,"seen":\{.*?\}\}`)

// rewriteLog edits each record of a log, and gives it a valid checksum.
func rewriteLog(path string, edit func(record string) string) {
	var records []string
	for record, err := range journal.Forward(disk.OS, path) {
		records = append(records, edit(must(record, err).Text))
	}
	must(0, journal.Create(unsynced{disk.OS}, path, records[0]))
	writer, _, err := journal.Open(unsynced{disk.OS}, path, lastOnly)
	must(0, err)
	for _, record := range records[1:] {
		must(writer.Append(record))
	}
	must(0, writer.Close())
}

// crash is a table whose last record is in its log, and whose postings are not yet made.
type crash struct {
	record   string
	journals map[uuid.UUID][]byte
}

func crashes(tb testing.TB) (all []crash) {
	c, random := newClub(tb, 2, "basic"), rand.New(rand.NewPCG(8, 9))
	for range 24 {
		journals := map[uuid.UUID][]byte{}
		for person, id := range c.people {
			journals[id] = must(os.ReadFile(c.journal(person)))
		}
		c.step(random)
		all = append(all, crash{c.log.saved, journals})
	}
	return all
}

// unsynced spares the fuzzer the wait for the disk.
type unsynced struct{ disk.FS }

type unsyncedFile struct{ disk.File }

func (d unsynced) Open(path string, flag int) (disk.File, error) {
	file, err := d.FS.Open(path, flag)
	return unsyncedFile{file}, err
}
func (unsynced) SyncDir(string) error { return nil }
func (unsyncedFile) Sync() error      { return nil }

// FuzzTableLog overwrites a part of a log's last record, under a valid checksum.
// Whatever the table makes of it, each cent that a journal gains or loses is
// what the cards of a whole round give.
func FuzzTableLog(f *testing.F) {
	all := crashes(f)
	for i, c := range all {
		f.Add(uint8(i), uint16(0), uint8(0), "")
		for _, digit := range regexp.MustCompile(`"change":-?\d`).FindAllStringIndex(c.record, 1) {
			f.Add(uint8(i), uint16(digit[1]-1), uint8(1), "9")
		}
	}
	for i, c := range all[:6] {
		f.Add(uint8(i), uint16(max(0, strings.Index(c.record, `"funds"`))+1), uint8(1), "")
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint16, cut uint8, insert string) {
		c, dir := all[int(which)%len(all)], t.TempDir()
		from := int(at) % len(c.record)
		record := c.record[:from] + insert + c.record[min(from+int(cut), len(c.record)):]
		t.Logf("the record: %s", record)
		must(0, os.Mkdir(filepath.Join(dir, "accounts"), 0o700))
		must(0, os.Mkdir(filepath.Join(dir, "shared"), 0o700))
		if journal.Create(unsynced{disk.OS}, filepath.Join(dir, "shared", "1.log"), record) != nil {
			t.Skip("no record holds that")
		}
		for id, data := range c.journals {
			must(0, os.WriteFile(filepath.Join(dir, "accounts", id.String()+".journal"), data, 0o600))
		}
		store := must(account.NewStore(dir))
		tables := NewTables(Options{Store: store, FS: unsynced{disk.OS}, Clock: clockwork.NewFakeClock()})
		must(tables.Audit())
		reopened, err := tables.Reopen("1")
		if err == nil {
			for id := range c.journals {
				_ = reopened.Leave(id) // The edit may have taken the seat.
			}
			reopened.Stop()
		}
		for id := range c.journals {
			wantNoInventedMoney(t, store, id)
		}
	})
}

func wantNoInventedMoney(t *testing.T, store *account.Store, id uuid.UUID) {
	var net money.Cents
	for round, err := range history.Rounds(store.Records(id)) {
		entry := must(round, err).Entry()
		if !entry.Incomplete && entry.Net != table.BalanceChange(entry.Seat, entry.Events) || entry.Incomplete && entry.Net > 0 {
			t.Errorf("round %d paid %s for %+v", entry.Number, entry.Net, entry.Events)
		}
		net += entry.Net
	}
	if info := must(store.Find(id.String())); info.Balance+info.Staked > 1000*euro+net {
		t.Errorf("%+v, after rounds that made %s", info, net)
	}
}
