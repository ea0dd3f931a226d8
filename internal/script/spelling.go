package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// In Starlark, unlike values are quietly unequal. These checks refuse the
// comparisons with a card that could never be true.

var errCardCompared = errors.New("a card is never equal to a number or a string")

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

// compared lists what an equality or a membership test holds its left side against.
func compared(e *syntax.BinaryExpr) []syntax.Expr {
	if e.Op == syntax.EQL || e.Op == syntax.NEQ {
		return []syntax.Expr{e.Y}
	}
	if e.Op != syntax.IN && e.Op != syntax.NOT_IN {
		return nil
	}
	among := e.Y
	if paren, ok := among.(*syntax.ParenExpr); ok {
		among = paren.X
	}
	switch among := among.(type) {
	case *syntax.ListExpr:
		return among.List
	case *syntax.TupleExpr:
		return among.List
	}
	return nil
}

// isPlain reports whether e is a literal or a field. No field is a card.
func isPlain(e syntax.Expr) bool {
	_, field := e.(*syntax.DotExpr)
	return field || isLiteral(e)
}

// cardSuspect returns the side of a comparison that must not be a card, or nil.
func cardSuspect(e *syntax.BinaryExpr) *syntax.Expr {
	others := compared(e)
	switch {
	case len(others) == 0:
	case !isPlain(e.X) && !slices.ContainsFunc(others, func(other syntax.Expr) bool { return !isPlain(other) }):
		return &e.X
	case isPlain(e.X) && others[0] == e.Y && !isPlain(e.Y):
		return &e.Y
	}
	return nil
}

func refuseCard(x starlark.Value) (starlark.Value, error) {
	if _, ok := x.(cardValue); ok {
		return nil, errCardCompared
	}
	return x, nil
}

// checkSpellings refuses a rank, suit, value or outcome that no card or hand has.
func (p *program) checkSpellings() (err error) {
	syntax.Walk(p.tree, func(n syntax.Node) bool {
		if e, ok := n.(*syntax.BinaryExpr); ok {
			for _, other := range compared(e) {
				err = cmp.Or(err, p.checkSpelling(e.X, other), p.checkSpelling(other, e.X))
			}
		}
		return err == nil
	})
	return err
}

func (p *program) checkSpelling(x, y syntax.Expr) error {
	field, isField := x.(*syntax.DotExpr)
	written, isWritten := y.(*syntax.Literal)
	if !isField || !isWritten {
		return nil
	}
	name := field.Name.Name
	word, isWord := written.Value.(string)
	problem := fmt.Sprintf(".%s is never %s", name, written.Raw)
	if valid := spellings[name]; valid != nil && !slices.Contains(valid, word) {
		return p.errorAt(written.TokenPos, nil, problem, fmt.Sprintf(`.%s is one of "%s"`, name, strings.Join(valid, `" "`)))
	}
	if name == "outcome" && isWord && !slices.Contains(outcomeNames(), word) {
		return p.errorAt(written.TokenPos, nil, problem, fmt.Sprintf(`.outcome is one of "%s"`, strings.Join(outcomeNames(), `" "`)))
	}
	if n, isWhole := written.Value.(int64); (isWord || isWhole && (n < 1 || n > 10)) && (name == "up" || name == "value") {
		return p.errorAt(written.TokenPos, nil, problem, "."+name+" is a number, from 1 for an ace to 10")
	}
	return nil
}
