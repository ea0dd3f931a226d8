package script

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// kindFlags says how each kind of script is given to a command.
//
//lang:english These are typed.
var kindFlags = [...][]string{
	KindStrategy:  {"`sim --strategy`", "`play --bots`"},
	KindSideBet:   {"--side-bet"},
	KindHouseRule: {"--house-rule"},
}

// oneOfKind names a script of each kind, with its article.
var oneOfKind = [...]lang.Phrase{KindStrategy: "a strategy", KindSideBet: "a side bet", KindHouseRule: "a house rule"}

// explainWrongKind takes the error of a script that did not load as the kind
// wanted. If the script is of another kind, it returns an error that says so instead.
func explainWrongKind(src Source, wanted Kind, loadErr error) error {
	file, err := parse(src)
	if err != nil {
		return loadErr
	}
	kind, err := kindOf(src)
	counts := file.NameCounts()
	if err != nil || slices.ContainsFunc(wanted.entries(), func(name string) bool { return counts[name] > 0 }) {
		return loadErr
	}
	return fault.Input("%s is %s, not %s: it has no function %s", text.Safe(src.File), oneOfKind[kind], oneOfKind[wanted], text.List(wanted.entries(), "or")).
		WithHint("give %s to %s", oneOfKind[kind], text.List(kindFlags[kind], "or"))
}
