package config

import (
	"os"
	"path/filepath"
	"testing"
)

func FuzzTableText(f *testing.F) {
	for _, seed := range []string{
		"base = '2D H17'\npayout = 1.2\npenetration = 0.5", `side-bets = ["C:\temp\new.star"]`, `house-rules = ["C:\Users\a.star"]`, "no-das = {a = 1}",
	} {
		f.Add(seed)
	}
	path := filepath.Join(f.TempDir(), "fuzzed.toml")
	f.Fuzz(func(t *testing.T, content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		table, err := readTable(path)
		if err == nil && (table.Rules.Validate() != nil || len(table.Chips) == 0) {
			t.Fatalf("%+v cannot be played", table)
		}
	})
}
