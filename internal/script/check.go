package script

import (
	"fmt"
	"io"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// maxPrinted is how many lines of a script's print a check shows.
const maxPrinted = 100

// Check finds a script's kind, runs it on sample hands, and returns some of its
// answers. A strategy plays under rules. What the script prints goes to printed.
func Check(src Source, rules blackjack.Rules, printed io.Writer) (Kind, []string, error) {
	src.checking = true
	kind, err := kindOf(src)
	if err != nil {
		return 0, nil, err
	}
	lines := 0
	src.print = func(line string) {
		lines++
		if lines <= maxPrinted {
			_, _ = fmt.Fprintln(printed, sandbox.Printable(line)) // A line that is lost does not change the result.
		}
	}
	var answers []string
	switch kind {
	case KindStrategy:
		answers, err = checkStrategy(src, rules)
	case KindSideBet:
		answers, err = checkSideBet(src)
	case KindHouseRule:
		answers, err = checkHouseRule(src)
	}
	return kind, answers, err
}
