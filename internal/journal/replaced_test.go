package journal

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

func TestWhatIsKeptOfAFileOverwrittenBeyondMemory(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "log")
	if err := Create(disk.OS, path, "1"); err != nil {
		t.Fatal(err)
	}
	older, _ := os.ReadFile(path)
	w, _, err := Open(disk.OS, path, func(string) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = w.Close() }()
	w.Remember(2)
	for _, content := range []string{"2", "3", "4"} {
		if _, err := w.Append(content); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(path, older, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err = w.Append("5")
	found, ok := errors.AsType[ReplacedError](err)
	if !ok || found.Difference != (Difference{OnlyFirst: 3}) {
		t.Fatalf("got %v", err)
	}
	var failure error
	kept := slices.Collect(Intact(Inspect(disk.OS, found.Kept), &failure))
	if want := []Record{{1, "1"}, {3, "3"}, {4, "4"}}; !slices.Equal(kept, want) || failure != nil {
		t.Errorf("got %v, %v", kept, failure)
	}
}
