package history

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/money"
)

func TestThePlotDrawsABalanceOnItsNearestRow(t *testing.T) {
	var s Stats
	for _, balance := range []money.Cents{500_00, 477_50, 510_50} { // rows are €4.125 apart: €498.13, then €502.25
		s.bankroll.add(balance)
	}
	rows := s.plot(60)
	if start := rows[slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "┼") })]; !strings.Contains(start, "€498") {
		t.Errorf("€500 is drawn on another row:\n%s", strings.Join(rows, "\n"))
	}
}
