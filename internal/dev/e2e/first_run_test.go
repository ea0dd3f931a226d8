//go:build unix

package e2e

import (
	"testing"
)

func TestFirstRunEndsAtTheBet(t *testing.T) {
	t.Parallel()
	g := newCasino(t).Start("--cards", "10 6 9 10 8")
	g.See("Name:", "Data folder")
	g.Press("Åsa 李"+enter, "Deposit")
	g.Press(enter, "Åsa 李", "€1,000.00", "▸ Deal €10")
	g.Press(enter, "▸ 19", "Dealer 6", "€990.00")
	g.Press("s", "Win €10", "€1,010.00", "▸ Deal €")
	g.Leave("Rounds 1", "Net +€10.00", "Balance €1,010.00")
}
