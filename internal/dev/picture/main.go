// Command picture plays two rounds of the real game in a pseudo-terminal, and draws
// its screens as the README's animation. Run it on Unix, from the top of the repository:
//
//	go run ./internal/dev/picture
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const target = "docs/table.svg"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
	fmt.Println("Wrote", target)
}

func run() error {
	if _, err := os.Stat(filepath.Dir(target)); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	scratch, err := os.MkdirTemp("", "twentyone-picture")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "twentyone")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, out)
	}
	film, err := shoot(binary, scratch)
	if err != nil {
		return err
	}
	return os.WriteFile(target, []byte(draw(film)), 0o644)
}
