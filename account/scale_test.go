package account

import (
	"errors"
	"fmt"
	"os"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

// listCounter counts how often a folder is listed.
type listCounter struct {
	disk.FS
	lists int
}

func (c *listCounter) List(dir string) ([]string, error) {
	c.lists++
	return c.FS.List(dir)
}

func importNumbers(tb testing.TB, s *Store, first, last int) {
	must(tb, s.ImportMany(func(add func(int, Cents) (Info, error)) error {
		for number := first; number <= last; number++ {
			if _, err := add(number, 100); err != nil {
				return err
			}
		}
		return nil
	}))
}

func TestImportManyReadsTheFolderOnce(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	importNumbers(t, s, 1, 1)
	counter := &listCounter{FS: s.fs}
	s.fs = counter
	importNumbers(t, s, 2, 2)
	forOne := counter.lists
	importNumbers(t, s, 3, 30)
	if forMany := counter.lists - forOne; forMany != forOne {
		t.Errorf("one import listed %d folders, and many %d", forOne, forMany)
	}
}

func TestImportManyKnowsWhatItAdded(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	_, err := s.Create("account 7", 1)
	must(t, err)
	must(t, s.ImportMany(func(add func(int, Cents) (Info, error)) error {
		first, err := add(7, 100)
		if again, err := add(7, 200); !errors.Is(err, ErrExists) || again != first || first.Name != "Account 7 (2)" {
			t.Errorf("got %+v, and then %+v, %v", first, again, err)
		}
		return err
	}))
}

// writeMoves makes an account with a long journal, without a sync for each record.
func writeMoves(tb testing.TB, s *Store, records int) uuid.UUID {
	info, err := s.Create("Ada", 1)
	must(tb, err)
	original, err := journal.Rewrite(s.fs, s.journalPath(info.ID), func(add func(string)) error {
		m := &mender{state: blankState(), time: s.timestamp(), output: add}
		m.add(KindCreate, 1, nameAttribute+"=Ada")
		for m.written < records {
			if m.state.checkpointIsDue() {
				m.add(kindCheckpoint, 0, m.state.checkpoint())
			}
			m.write(entry{Record: Record{Time: m.time, Kind: KindPlay, Balance: m.state.balance + 1, Posting: move(m.written)}})
		}
		return nil
	})
	must(tb, err)
	must(tb, os.Remove(original))
	return info.ID
}

func TestRepairMendsAJournalThatIsTooLongForMemory(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	id := writeMoves(t, s, 10_000)
	whole, err := os.ReadFile(s.journalPath(id))
	must(t, err)
	must(t, os.WriteFile(s.journalPath(id), append(whole, whole...), 0o600))

	report, err := s.Repair(id)
	must(t, err)
	mended, err := os.ReadFile(s.journalPath(id))
	must(t, err)
	if string(mended) != string(whole) {
		t.Error("the journal is not as it was before it was doubled")
	}
	if n := len(report.Repairs); n != maxDamage+1 || !strings.HasPrefix(report.Repairs[n-1], "Mended 9,000 other places") {
		t.Errorf("%d notes, ending in %q", n, report.Repairs[n-1])
	}
}

func BenchmarkImport(b *testing.B) {
	for _, count := range []int{50, 500, 5000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				s, err := NewStore(b.TempDir())
				must(b, err)
				importNumbers(b, s, 1, count)
			}
		})
	}
}

// BenchmarkRepair reports the most memory that the runtime had taken from the system.
func BenchmarkRepair(b *testing.B) {
	const recordsInMB = 3980
	for _, megabytes := range []int{49, 490} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			s, err := newStore(disk.OS, b.TempDir(), time.Now)
			must(b, err)
			id := writeMoves(b, s, megabytes*recordsInMB)
			file, err := os.Stat(s.journalPath(id))
			must(b, err)
			for b.Loop() {
				damaged, err := os.OpenFile(s.journalPath(id), os.O_WRONLY, 0)
				must(b, err)
				_, err = damaged.WriteAt([]byte(uuid.NewString()), 10_000)
				must(b, errors.Join(err, damaged.Close()))
				report, err := s.Repair(id)
				must(b, err)
				must(b, os.Remove(report.Original))
			}
			mapped := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
			metrics.Read(mapped)
			b.ReportMetric(float64(mapped[0].Value.Uint64())/1e6, "peak-MB")
			b.ReportMetric(float64(file.Size())/1e6, "journal-MB")
		})
	}
}
