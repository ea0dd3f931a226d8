package mishaptest

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
)

func TestMain(m *testing.M) { langtest.Main(m) }
