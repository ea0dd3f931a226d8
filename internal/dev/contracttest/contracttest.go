// Package contracttest holds what users may rely on to the golden files in api/.
package contracttest

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden files in api/")

// Check compares a set of lines with a file in api/, from the test of a package
// directly under internal/. With -update it rewrites the file.
func Check(t *testing.T, file string, lines []string) {
	t.Helper()
	path := filepath.Join("..", "..", "api", file)
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.Split(strings.TrimSpace(string(data)), "\n")
	for _, line := range promised {
		if !slices.Contains(lines, line) {
			t.Errorf("api/%s promises what is gone: %s", file, line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(promised, line) {
			t.Errorf("new, so run .ci/update-baselines to add it to api/%s: %s", file, line)
		}
	}
}
