package local

import (
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// BenchmarkSavedMove times a bet or an action on one spot, with its synced record.
func BenchmarkSavedMove(b *testing.B) {
	store := must(account.NewStore(b.TempDir()))
	a := must(store.Open(must(store.Create("Ada", money.MaxAmount)).ID))
	defer func() { _ = a.Close() }()
	o := fair()
	o.Practice.Seed = new(uint64(1))
	seat := must(Sit(a, o))
	b.ReportAllocs()
	for b.Loop() {
		if legal := seat.View().Legal; len(legal) > 0 {
			must(0, seat.Act(legal[len(legal)-1]))
		} else {
			must(0, seat.Bet(euro))
		}
	}
}
