//go:build unix

package e2e

import (
	"os"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestEveryWayOutSavesAndRestores(t *testing.T) {
	t.Parallel()
	for _, way := range waysOut {
		t.Run(way.name, func(t *testing.T) {
			t.Parallel()
			c := withAda(t, "1000")
			g := c.Deal("10 6 9 10 8 10 5 4 9")
			g.Press("s", "Deal €")
			g.Press(enter, "▸ 14")
			if way.signal != nil {
				g.Signal(way.signal)
			} else {
				g.Send(way.key)
			}
			g.Ends(way.code, "Rounds 1", "Net +€10.00", "Balance €1,000.00", "still on the table")
			c.Start("--account", "Ada").See("▸ 14", "Dealer 5")
		})
	}
}

var waysOut = []struct {
	name, key string
	signal    os.Signal
	code      int
}{
	{name: "q", key: "q"},
	{name: "Ctrl-C", key: termtest.CtrlC, code: 130},
	{name: "Ctrl-D", key: termtest.CtrlD},
	{name: "SIGTERM", signal: syscall.SIGTERM, code: 143},
	{name: "SIGHUP", signal: syscall.SIGHUP, code: 129},
}
