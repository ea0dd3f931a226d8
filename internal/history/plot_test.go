package history

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/money"
)

func TestThePlotDrawsABalanceOnItsNearestRow(t *testing.T) {
	var s Stats
	for _, balance := range []money.Cents{498_00, 476_00, 509_00} { // rows are €4.125 apart: €496.63, then €500.75
		s.balances.add(balancePoint{balance: balance})
	}
	rows := s.plot(60)
	if start := rows[slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "┼") })]; !strings.Contains(start, "€497") {
		t.Errorf("€498 is drawn on another row:\n%s", strings.Join(rows, "\n"))
	}
}
