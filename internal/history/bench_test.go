package history_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

// grind plays rounds as a careful player would, each synced to the disk.
func (p *past) grind(rounds int) {
	must(0, p.account.Deposit(1_000_000*euro))
	seat := must(local.Sit(p.account, local.Options{Table: p.table, MayTopUp: true}))
	for range rounds {
		must(0, seat.Bet(10*euro))
		for view := seat.View(); view.Open(); view = seat.View() {
			switch {
			case view.Round.Phase == blackjack.PhaseInsurance:
				must(0, seat.Act(blackjack.Decline))
			case view.Hand().Total < 16:
				must(0, seat.Act(blackjack.Hit))
			default:
				must(0, seat.Act(blackjack.Stand))
			}
		}
	}
}

// BenchmarkLongPast takes a minute to play its 100,000 rounds.
func BenchmarkLongPast(b *testing.B) {
	const played = 100_000
	short, long := newPast(b), newPast(b)
	long.grind(played)
	b.Run("login with none", short.benchmarkLogin)
	b.Run("login with 100,000", long.benchmarkLogin)
	b.Run("stats of 100,000", func(b *testing.B) {
		for b.Loop() {
			must(history.Summarize(long.records(), nil))
		}
		journal := must(os.Stat(must(filepath.Glob(filepath.Join(long.store.Dir(), "accounts", "*.journal")))[0]))
		b.ReportMetric(float64(journal.Size())/played, "disk-B/round")
	})
	b.Run("heap over a million", func(b *testing.B) {
		var heap []float64
		tenTimes := func(yield func(account.Record, error) bool) {
			for range 10 {
				long.records()(yield)
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				heap = append(heap, float64(memory.HeapAlloc)/1e6)
			}
		}
		for b.Loop() {
			must(history.Summarize(tenTimes, nil))
		}
		b.ReportMetric(heap[0], "MB-at-100k")
		b.ReportMetric(heap[9], "MB-at-1M")
	})
}

func (p *past) benchmarkLogin(b *testing.B) {
	must(0, p.account.Close())
	for b.Loop() {
		a := must(p.store.Open(must(p.store.Find("Ada")).ID))
		must(local.Sit(a, local.Options{Table: p.table}))
		must(0, a.Close())
	}
}
