// Package lazy puts off work that most runs of the program never need.
package lazy

import (
	"os"
	"regexp"
	"strings"
	"sync"
)

// inTest is found as the go command finds it, for package testing would grow the binary.
var inTest = len(os.Args) > 0 && strings.HasSuffix(strings.TrimSuffix(os.Args[0], ".exe"), ".test")

// A Pattern returns a regular expression, which it compiles at its first call.
type Pattern func() *regexp.Regexp

// Regexp is [regexp.MustCompile] for a package's variable. Compiling them all would delay
// the first screen by some milliseconds. Under test it compiles at once, so that a mistake shows.
func Regexp(expression string) Pattern {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	if inTest {
		compiled()
	}
	return compiled
}
