//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

const enter = termtest.Enter

func TestMain(m *testing.M) { gametest.Main(m) }
