package words_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func TestEveryReasonOfAShippedScriptIsTranslated(t *testing.T) {
	langtest.Italian(t)
	files, _ := filepath.Glob("../script/shipped/*.star")
	reason := regexp.MustCompile(`"([A-Z][a-z][^"]*)"`)
	found := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range reason.FindAllStringSubmatch(string(source), -1) {
			found++
			if words.ScriptReason(match[1]) == match[1] {
				t.Errorf("%s: %q stays English", file, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("no reason was found")
	}
	// A user's reason stays as written, even where the catalog has those words.
	if got, want := words.ScriptReason("Luck; Three sevens pay 3:2"), "Luck; Tre sette pagano 3:2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
