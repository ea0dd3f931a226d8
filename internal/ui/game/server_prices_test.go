package game

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
)

func TestAServersSideBetsAreWordedAsOnesOwn(t *testing.T) {
	view := table.View{SideBets: []string{"pairs", "unpriced"}}
	view.Room.Terms.SideTerms = []wire.SideTerms{
		{Name: "pairs", EVPercent: new(-6.109), Payouts: []wire.SidePayout{{Name: "Perfect pair", Odds: "25:1"}, {Name: "Mixed pair", Odds: "6:1"}}},
		{Name: "unpriced"},
	}
	prices := priceSides(t.Context(), nil, view)
	for i, want := range []string{"Edge: house 6.11%. Pays: Perfect pair 25:1, Mixed pair 6:1.", "Paid by the server's script. "} {
		if got := prices[i].sentences(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
