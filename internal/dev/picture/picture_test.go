//go:build unix

package main

import (
	"os"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestPictureIsCurrent(t *testing.T) {
	screen, err := capture(termtest.Build(t, "../../.."), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile("../../../" + target)
	if err != nil {
		t.Fatal(err)
	}
	if draw(screen) != string(committed) {
		t.Errorf("%s no longer shows the game: run `go run ./internal/dev/picture`", target)
	}
}
