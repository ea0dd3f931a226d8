package config

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/script"
)

func TestOnlyScriptsOfTheRightKindAreSuggested(t *testing.T) {
	t.Parallel()
	for kind, want := range map[script.Kind]bool{script.KindSideBet: true, script.KindHouseRule: false} {
		_, err := scriptParser(t.TempDir(), kind)("lucky-ladie")
		if hint := fault.Hint(err); err == nil || strings.Contains(hint, "lucky-ladies") != want {
			t.Errorf("%v: got %v, with the hint %q", kind, err, hint)
		}
	}
}
