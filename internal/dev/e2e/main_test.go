package e2e

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
)

func TestMain(m *testing.M) { langtest.Main(m) }
