package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// spellings holds all the values of a card's fields that are strings.
var spellings = map[string][]string{
	"rank": strings.Split("A23456789TJQK", ""),
	"suit": strings.Split("shdc", ""),
}

func outcomeNames() (names []string) {
	for outcome := blackjack.OutcomeBlackjack; outcome <= blackjack.OutcomeSurrender; outcome++ {
		names = append(names, outcome.String())
	}
	return names
}

// checkSpellings refuses a comparison with a rank, suit, value or outcome that no
// card or hand has. In Starlark it would quietly be false.
func checkSpellings(file *sandbox.File) error {
	return file.CheckComparisons(func(x, y syntax.Expr) error {
		return cmp.Or(checkSpelling(file, x, y), checkSpelling(file, y, x))
	})
}

// checkSpelling checks a comparison in which x is a field and y a literal, and passes any other.
func checkSpelling(file *sandbox.File, x, y syntax.Expr) error {
	field, isField := x.(*syntax.DotExpr)
	literal, isLiteral := y.(*syntax.Literal)
	if !isField || !isLiteral {
		return nil
	}
	name := field.Name.Name
	word, isWord := literal.Value.(string)
	number, isNumber := literal.Value.(int64)
	var hint string
	switch {
	case spellings[name] != nil && !slices.Contains(spellings[name], word):
		hint = fmt.Sprintf(`.%s is one of "%s"`, name, strings.Join(spellings[name], `" "`))
	case name == "outcome" && isWord && !slices.Contains(outcomeNames(), word):
		hint = fmt.Sprintf(`.outcome is one of "%s"`, strings.Join(outcomeNames(), `" "`))
	case (name == "up" || name == "value") && (isWord || isNumber && (number < 1 || number > 10)):
		hint = "." + name + " is a number, from 1 for an ace to 10"
	default:
		return nil
	}
	return file.ErrorAt(literal.TokenPos, fmt.Sprintf(".%s is never %s", name, literal.Raw), hint)
}
