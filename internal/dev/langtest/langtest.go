// Package langtest has the program speak Italian for the length of a test.
package langtest

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Italian changes the language of the whole program, so the test may not be parallel.
func Italian(t *testing.T) {
	t.Helper()
	t.Setenv("TWENTYONE_LANG", "it") // This also fails a test that is parallel.
	italian, _ := lang.Find("it")
	lang.Use(italian)
	t.Cleanup(func() { lang.Use(lang.English) })
}
