//go:build unix

package e2e

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

const enter = termtest.Enter

// newCasino returns a casino whose terminal runs the real binary.
func newCasino(tb testing.TB) *gametest.Casino {
	tb.Helper()
	c := gametest.NewCasino(tb)
	c.Binary = termtest.Build(tb, "../../..")
	return c
}

// withAda is newCasino with one account, which is Ada's.
func withAda(tb testing.TB, deposit string) *gametest.Casino {
	tb.Helper()
	c := newCasino(tb)
	c.Run("account", "create", "Ada", "--deposit", deposit)
	return c
}
