package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestParseVersion(t *testing.T) {
	for typed, want := range map[string]string{"": "0.0.0-dev", "v1.2.0": "1.2.0", "1.2.0-rc.1": "1.2.0-rc.1", "1.2": "", "--help": "", "1.2.0 x": ""} {
		if got, err := parseVersion(strings.Fields(typed)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestABinaryAtTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "twentyone")
	for _, size := range []int{maxBinarySize - 1, maxBinarySize} {
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := checkSize(path); (err != nil) != (size == maxBinarySize) {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}

func TestManuals(t *testing.T) {
	r := release{version: "1.2.0", stage: t.TempDir()}
	if err := r.writeManuals(); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"man/twentyone.6":                 "twentyone 1.2.0",
		"man/twentyone-account-create.6":  "=AMOUNT",
		"man/twentyone-completion-bash.6": "source <(twentyone completion bash)",
		"completions/twentyone.bash":      "__start_twentyone",
		"completions/_twentyone":          "#compdef twentyone",
		"completions/twentyone.fish":      "complete -c twentyone",
	} {
		if data, err := os.ReadFile(filepath.Join(r.stage, path)); !strings.Contains(string(data), want) {
			t.Errorf("%s lacks %q (%v)", path, want, err)
		}
	}
}
