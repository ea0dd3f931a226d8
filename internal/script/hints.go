package script

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// hints holds the way out of an error whose message, or source line, has those words.
var hints = []struct{ words, hint string }{
	{"referenced before assignment", "to change a value from one call to the next, keep it in a dict at the top of the script"},
	{"global ", "there is no `global`: keep what changes in a dict at the top of the script"},
	{"import ", "there is no `import`: a script has no files, network or clock"},
	{"**", "there is no `**`: multiply, or write 1 << n for a power of two"},
	{"does not associate", "comparisons do not chain: write 12 <= total and total <= 16"},
	{"got for, want", "there are no generator expressions: put it in square brackets, as in any([… for c in hand.cards])"},
	{"got is,", "there is no `is`: write ==, or just the value for True"},
	{"got newline, want ':'", "end that line with a colon"},
	{"got indent", "indent every line of a block alike, with spaces only"},
	{"unindent does not match", "indent every line of a block alike, with spaces only"},
	{"int has no .value", "hand.up and dealer.up are numbers already, from 1 for an ace to 10"},
	{errCardCompared.Error(), `compare its .value (1 to 10), its .rank ("A", "2" to "9", "T", "J", "Q", "K") or its .suit`},
	{sandbox.ErrSlow.Error(), "look for a loop that never ends, or a search, a sort or a set of very large values"},
	{" bits", "look for a number that keeps growing"},
	{sandbox.ErrEndless.Error(), "look for a loop that never ends"},
	{sandbox.ErrDeep.Error(), "look for a function that always calls itself"},
	{"memory", "look for a list, dict or string that keeps growing"},
}

// hinter is the [sandbox.Hinter] for people who know Python, and write about blackjack.
type hinter struct{ checking bool }

func (h hinter) Fallback() string {
	if h.checking {
		return "correct the script, and check it again"
	}
	return lang.Text("correct the script, and try it with `twentyone script check FILE`")
}

func (hinter) ForMessage(message string) string {
	for _, h := range hints {
		if strings.Contains(message, h.words) {
			return h.hint
		}
	}
	return ""
}

var fString = lazy.Regexp(`\bf["']`)

func (h hinter) ForSyntax(message, line string) string {
	if strings.HasPrefix(message, "got string literal") && fString().MatchString(line) {
		return `there are no f-strings: write "total %d" % hand.total`
	}
	return cmp.Or(h.ForMessage(message), h.ForMessage(line))
}

func (hinter) ForUndefined(name string) string {
	switch {
	case slices.Contains([]string{"hit", "stand", "double", "split", "surrender"}, name):
		return `a move is a string: write "` + name + `"`
	case name == "sum":
		return "there is no `sum`: add up in a for loop, or use hand.total"
	case name == "dealer":
		return "in a strategy, the dealer's card is hand.up; a house rule gets dealer as its second parameter"
	}
	return ""
}
