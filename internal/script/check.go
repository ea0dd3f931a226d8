package script

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Kind is what a script is for.
type Kind uint8

// The kinds of script.
const (
	KindStrategy Kind = iota
	KindSideBet
	KindHouseRule
)

var kindNames = []string{"strategy", "side-bet", "house-rule"}

func (k Kind) String() string { return kindNames[k] }

// Words returns the name as a sentence has it: "side bet".
func (k Kind) Words() string { return strings.ReplaceAll(k.String(), "-", " ") }

// MarshalText writes the name, such as "side-bet".
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (k *Kind) UnmarshalText(name []byte) error {
	i := slices.Index(kindNames, strings.ToLower(string(name)))
	if i < 0 {
		return fmt.Errorf("it must be %s", text.List(kindNames, "or"))
	}
	*k = Kind(i)
	return nil
}

// Template returns a commented script of this kind.
func (k Kind) Template() string {
	return [...]string{strategyTemplate, sideBetTemplate, houseRuleTemplate}[k]
}

// entries lists the functions that make a script one of this kind.
func (k Kind) entries() (names []string) {
	switch k {
	case KindStrategy:
		return strategyEntries[:1]
	case KindSideBet:
		return []string{payEntry.name, payDealerEntry.name}
	}
	for _, phase := range phases {
		names = append(names, phase.name)
	}
	return names
}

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
		if lines++; lines <= maxPrinted { // a line that is lost does not change the verdict
			_, _ = fmt.Fprintln(printed, text.Truncate(text.Safe(line[:min(len(line), 4*messageWidth)]), messageWidth))
		}
	}
	play := func(src Source) ([]string, error) { return checkStrategy(src, rules) }
	answers, err := [...]func(Source) ([]string, error){play, checkSideBet, checkHouseRule}[kind](src)
	return kind, answers, err
}

// kindOf goes by the names of a script's functions, without running it.
func kindOf(src Source) (Kind, error) {
	p := &program{src: src}
	if err := p.parse(); err != nil {
		return 0, err
	}
	var defined []*syntax.Ident
	for _, stmt := range p.tree.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok {
			defined = append(defined, def.Name)
		}
	}
	var all []string
	for kind := KindStrategy; kind <= KindHouseRule; kind++ {
		if slices.ContainsFunc(defined, func(id *syntax.Ident) bool { return slices.Contains(kind.entries(), id.Name) }) {
			return kind, nil
		}
		all = append(all, kind.entries()...)
	}
	problem := "the script has no function " + text.List(all, "or")
	for _, id := range defined {
		for kind := KindStrategy; kind <= KindHouseRule; kind++ { // in order, since play and pay are alike
			if hint := didYouMean(id.Name, kind.entries()); hint != "" {
				return 0, p.errorAt(id.NamePos, nil, problem, hint)
			}
		}
	}
	return 0, p.errorAt(syntax.Position{}, nil, problem, "`twentyone script new FILE --kind KIND` writes a script to start from")
}
