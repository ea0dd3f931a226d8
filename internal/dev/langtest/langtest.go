// Package langtest sets the language of tests: English for a package, and Italian for one test.
package langtest

import (
	"os"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Main runs a package's tests in English, whatever the shell that started them asks for.
// Call it from TestMain.
func Main(m *testing.M) int {
	for _, name := range []string{"TWENTYONE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		_ = os.Unsetenv(name) // The names are valid.
	}
	return m.Run()
}

// Italian changes the language of the whole program, so the test may not be parallel.
func Italian(t *testing.T) {
	t.Helper()
	t.Setenv("TWENTYONE_LANG", "it") // This also fails a test that is parallel.
	italian, _ := lang.Find("it")
	lang.Use(italian)
	t.Cleanup(func() { lang.Use(lang.English) })
}
