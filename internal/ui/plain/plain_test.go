package plain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
)

func TestMain(m *testing.M) { gametest.Main(m) }

func TestPlainCoach(t *testing.T) {
	const hint, values, review, sum = "Double: €", "Values: double +€7.", "Coach: standing on hard 11 v 6", "Luck"
	for mode, heard := range map[string][]string{"off": {hint}, "review": {hint, review, sum}, "always": {hint, values, review, sum}} {
		t.Setenv("TWENTYONE_COACH", mode)
		out, code := gametest.WithAda(t, "1000").Pipe("bet 10\nc\nstand\n", "play", "--account", "Ada", "--cards", "6 6 5 10 10")
		if code != 0 {
			t.Fatalf("%s: exit code %d\n%s", mode, code, out)
		}
		for _, phrase := range []string{hint, values, review, sum} {
			if want := slices.Contains(heard, phrase); strings.Contains(out, phrase) != want {
				t.Errorf("%s: %q said: want %t\n%s", mode, phrase, want, out)
			}
		}
	}
}

// Only a fair shoe is kept between sittings, so this one cannot be seeded. The lines suit any cards.
func TestTableCountSurvivesLeavingBetweenRounds(t *testing.T) {
	c := gametest.WithAda(t, "1000")
	lastCount := func(input string) string {
		out, code := c.Pipe(input, "play", "--account", "Ada", "--decks", "6", "--count-mode", "show")
		at := strings.LastIndex(out, "The running count is")
		if code != 0 || at < 0 {
			t.Fatalf("exit code %d\n%s", code, out)
		}
		line, _, _ := strings.Cut(out[at:], "\n")
		return line
	}
	for range 4 {
		before := lastCount("bet 10\nno\nstand\ncount\n")
		if after := lastCount(""); before != after {
			t.Fatalf("%q became %q", before, after)
		}
	}
}
