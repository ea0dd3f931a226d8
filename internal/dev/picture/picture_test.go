//go:build unix

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestPictureIsCurrent(t *testing.T) {
	waits, err := waitingScreens(termtest.Build(t, "../../.."), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile("../../../" + target)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(committed), fingerprintNote(fingerprint(waits))) {
		t.Errorf("%s no longer shows the game: run `go run ./internal/dev/picture`", target)
	}
}
