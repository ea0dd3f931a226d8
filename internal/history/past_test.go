package history_test

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

const (
	dealNote  = "bet=10.00 table=classic rules=classic sitting=1 cards=Th,9d,Tc,?"
	standNote = "move=stand hole=8d result=win wagered=10.00"
)

// A writtenPast is an account whose journal is written all at once, with no sync a record.
type writtenPast struct {
	history.Past
	path, index string
}

func newWrittenPast(tb testing.TB) writtenPast {
	store := must(account.NewStore(tb.TempDir()))
	id := must(store.Create("Ada", euro)).ID
	return writtenPast{
		Past:  history.Past{Store: store, ID: id},
		path:  filepath.Join(store.Dir(), "accounts", id.String()+".journal"),
		index: filepath.Join(store.Dir(), "cache", id.String()+".rounds-1"),
	}
}

// write replaces the journal with an opening record and the steps that play takes.
func (p writtenPast) write(play func(step func(key account.Key, change, staked account.Cents, note, secret string))) {
	const stamp = "2026-12-25T03:37:32Z"
	original := must(journal.Rewrite(disk.OS, p.path, func(add func(string)) error {
		balance := 1_000_000 * euro
		add(stamp + "\tcreate\t+1000000.00\t1000000.00\t0.00\tname=Ada")
		play(func(key account.Key, change, staked account.Cents, note, secret string) {
			balance += change
			name := strings.TrimPrefix(fmt.Sprintf("%s/%d.%d", key.Table, key.Round, key.Step), "/")
			add(strings.Join([]string{stamp, "play", change.Decimal(), balance.Decimal(), staked.Decimal(), name, note, secret}, "\t"))
		})
		return nil
	}))
	must(0, os.Remove(original))
}

// mix writes rounds that overlap at three tables. Some lose their end, and one stays open throughout.
func (p writtenPast) mix(seed uint64, steps int) {
	p.write(func(step func(account.Key, account.Cents, account.Cents, string, string)) {
		random := rand.New(rand.NewPCG(seed, 0))
		step(account.Key{Table: "slow", Round: 1}, -10*euro, 10*euro, "", "")
		open := map[string]account.Key{}
		for i := range steps {
			table := []string{"", "a", "b"}[random.IntN(3)]
			key, isOpen := open[table]
			first, last := dealNote, standNote
			if table != "" {
				first, last = "", dealNote+history.StepSeparator+standNote
			}
			if isOpen && random.IntN(20) > 0 {
				key.Step++
				step(key, 20*euro, 0, last, "")
				delete(open, table)
				continue
			}
			open[table] = account.Key{Table: table, Round: i + 1}
			step(open[table], -10*euro, 10*euro, first, "")
		}
	})
}

func described(rounds iter.Seq2[*history.Round, error]) (all []string) {
	for round, err := range rounds {
		all = append(all, describe(must(round, err)))
	}
	return all
}

func describe(r *history.Round) string {
	return fmt.Sprint(r.Number, r.Key(), r.Time, r.Net, r.Balance, r.Whole, r.Table, r.Bet, len(r.Moves), r.Cards())
}

// agree holds every lookup to a reading of the whole journal.
func (p writtenPast) agree(t *testing.T) {
	t.Helper()
	all := described(history.Rounds(p.Store.Records(p.ID)))
	for _, n := range []int{1, 5, 700, len(all) + 1} {
		if got := described(p.Last(n)); !slices.Equal(got, all[max(0, len(all)-n):]) {
			t.Fatalf("the last %d of %d differ, ending in %s", n, len(all), got[len(got)-1])
		}
	}
	for number := len(all); number > 0; number -= 293 {
		if got := describe(must(p.Find(number))); got != all[number-1] {
			t.Fatalf("round %d is %s, not %s", number, got, all[number-1])
		}
	}
	if got := describe(must(p.Find(0))); got != all[len(all)-1] {
		t.Fatalf("the last round is %s", got)
	}
	if _, err := p.Find(len(all) + 1); err == nil || !strings.Contains(err.Error(), "there is no round") {
		t.Fatalf("a round past the end: %v", err)
	}
}

func TestTheIndexNeverChangesAnAnswer(t *testing.T) {
	t.Parallel()
	// overwrite keeps the file, as cp does.
	overwrite := func(path string, edit func([]byte) []byte) {
		must(0, os.WriteFile(path, edit(must(os.ReadFile(path))), 0o600))
	}
	copyOver := func(p writtenPast, seed uint64, steps int) {
		other := newWrittenPast(t)
		other.mix(seed, steps)
		overwrite(p.path, func([]byte) []byte { return must(os.ReadFile(other.path)) })
	}
	for name, mishap := range map[string]func(writtenPast){
		"more play":       func(p writtenPast) { copyOver(p, 1, 5500) },
		"an older copy":   func(p writtenPast) { copyOver(p, 1, 2500) },
		"another history": func(p writtenPast) { copyOver(p, 2, 5000) },
		"another file":    func(p writtenPast) { p.mix(3, 4000) },
		"a repair": func(p writtenPast) {
			overwrite(p.path, func(data []byte) []byte {
				return bytes.Join(slices.Delete(slices.Collect(bytes.Lines(data)), 100, 120), nil)
			})
			must(p.Store.Repair(p.ID))
		},
		"an editor's line ends": func(p writtenPast) {
			overwrite(p.path, func(data []byte) []byte { return []byte(disk.BOM + strings.ReplaceAll(string(data), "\n", "\r\n")) })
		},
		"a damaged index": func(p writtenPast) {
			overwrite(p.index, func(data []byte) []byte {
				return bytes.ReplaceAll(data, []byte(`"finished":1`), []byte(`"finished":2`))
			})
		},
		"no room for an index": func(p writtenPast) {
			must(0, os.RemoveAll(filepath.Dir(p.index)))
			must(0, os.WriteFile(filepath.Dir(p.index), nil, 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newWrittenPast(t)
			p.mix(1, 4000)
			must(p.Find(0))
			must(os.Stat(p.index))
			mishap(p)
			p.agree(t)
		})
	}
}

func TestLateRoundsAreFoundWithoutReadingEarlyOnes(t *testing.T) {
	t.Parallel()
	p := newWrittenPast(t)
	p.mix(1, 5000)
	want := described(p.Last(5))
	file := must(os.OpenFile(p.path, os.O_WRONLY, 0))
	must(file.WriteAt([]byte("garbage"), 1000))
	must(0, file.Close())

	if got := described(p.Last(5)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	must(p.Find(1500))
	if _, err := p.Find(100); !errors.Is(err, account.ErrDamaged) {
		t.Errorf("a round behind the damage: %v", err)
	}
}

// BenchmarkLastRounds needs 4 GB of disk for its longest past.
func BenchmarkLastRounds(b *testing.B) {
	secret := "bet=10.00 shoe=classic/" + strings.Repeat("5", 64) + "/4/"
	for _, rounds := range []int{10_000, 1_000_000, 10_000_000} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			p := newWrittenPast(b)
			p.write(func(step func(account.Key, account.Cents, account.Cents, string, string)) {
				for i := range rounds {
					step(account.Key{Round: i + 1}, -10*euro, 10*euro, dealNote, secret)
					step(account.Key{Round: i + 1, Step: 1}, 20*euro, 0, standNote, secret)
				}
			})
			b.Run("first", func(b *testing.B) {
				for b.Loop() {
					must(0, os.RemoveAll(p.index))
					must(p.Find(0))
				}
			})
			must(p.Find(0))
			b.Run("last5", func(b *testing.B) {
				for b.Loop() {
					described(p.Last(5))
				}
			})
			b.Run("middle", func(b *testing.B) {
				for b.Loop() {
					must(p.Find(rounds / 2))
				}
			})
		})
	}
}
