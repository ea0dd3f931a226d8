package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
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

// kindOf goes by the names of a script's functions, without running it.
func kindOf(src Source) (Kind, error) {
	file, err := parse(src)
	if err != nil {
		return 0, err
	}
	defined := file.FunctionNames()
	var all []string
	for kind := KindStrategy; kind <= KindHouseRule; kind++ {
		if slices.ContainsFunc(defined, func(id *syntax.Ident) bool { return slices.Contains(kind.entries(), id.Name) }) {
			return kind, nil
		}
		all = append(all, kind.entries()...)
	}
	problem := "the script has no function " + text.List(all, "or")
	for _, id := range defined {
		// The kinds are tried one at a time, because "play" and "pay" are alike.
		for kind := KindStrategy; kind <= KindHouseRule; kind++ {
			if hint := sandbox.DidYouMean(id.Name, kind.entries()); hint != "" {
				return 0, file.ErrorAt(id.NamePos, problem, hint)
			}
		}
	}
	return 0, file.ErrorAt(syntax.Position{}, problem, "`twentyone script new FILE --kind KIND` writes a script to start from")
}
