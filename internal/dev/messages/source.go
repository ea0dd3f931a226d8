package main

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// A message is an English string at its place in the code.
type message struct {
	place
	english string
	role    role
}

type place struct {
	file string
	line int
}

// source is what the code says.
type source struct {
	messages []message
	// bare has the strings that look like English for a player, but are never translated.
	bare []message
}

// readSource reads the module as it is built for this system. So a message belongs in a file that every system builds.
func readSource(root string) (s source, err error) {
	if root, err = filepath.Abs(root); err != nil {
		return s, err
	}
	config := &packages.Config{Dir: root, Mode: packages.LoadSyntax}
	all, err := packages.Load(config, "./...")
	if err != nil {
		return s, err
	}
	if packages.PrintErrors(all) > 0 {
		return s, errors.New("the code does not build")
	}
	known := findRoles(all)
	for _, pkg := range all {
		for _, file := range pkg.Syntax {
			name, err := filepath.Rel(root, pkg.Fset.File(file.Pos()).Name())
			if err != nil {
				return s, err
			}
			r := fileReader{pkg: pkg, file: file, name: filepath.ToSlash(name), given: map[ast.Expr]role{}}
			known.eachArgument(pkg.TypesInfo, file, func(argument ast.Expr, as role) { r.given[argument] = as })
			r.read(&s)
		}
	}
	return s, nil
}

type fileReader struct {
	pkg  *packages.Package
	file *ast.File
	name string
	// given has the arguments that are taken as messages.
	given map[ast.Expr]role
}

// read adds the file's constant strings to s, each whole however it is put together.
func (r fileReader) read(s *source) {
	checksBare := isTranslated(r.name) && !startsWithAny(r.name, mixed)
	ast.Inspect(r.file, func(node ast.Node) bool {
		expression, _ := node.(ast.Expr)
		value := r.pkg.TypesInfo.Types[expression]
		if value.Value == nil || value.Value.Kind() != constant.String {
			return !isPanic(node)
		}
		m := message{place{r.name, r.line(node.Pos())}, constant.StringVal(value.Value), r.given[expression]}
		if m.role == 0 && value.Type.String() == phraseType {
			m.role = text
		}
		switch {
		case value.Type.String() == wordType && m.english != "":
			m.english, m.role = lang.WordLabel+m.english, text
			s.messages = append(s.messages, m)
		case m.role == noun:
			m.english, m.role = "%s "+m.english, formatForOne
			s.messages = append(s.messages, m)
		case m.role == formatForOthers:
		case m.role != 0 && hasWords(m.english):
			s.messages = append(s.messages, m)
		case m.role == 0 && checksBare && looksLikeProse(m.english) && !r.isExcused(node) && !r.isDeclaredForLater(expression) && !r.isForeign(expression):
			s.bare = append(s.bare, m)
		}
		return false
	})
}

func (r fileReader) line(at token.Pos) int { return r.pkg.Fset.Position(at).Line }

// isDeclaredForLater reports whether a string is an untyped constant's value, which is judged where it is used.
func (r fileReader) isDeclaredForLater(e ast.Expr) bool {
	return r.pkg.TypesInfo.TypeOf(e) == types.Typ[types.UntypedString]
}

// isForeign reports whether a string is another module's constant, such as an HTTP method.
func (r fileReader) isForeign(e ast.Expr) bool {
	selector, isSelector := e.(*ast.SelectorExpr)
	return isSelector && !strings.HasPrefix(r.pkg.TypesInfo.Uses[selector.Sel].Pkg().Path(), module)
}

// isExcused reports whether a node's line or its declaration has the directive for English.
func (r fileReader) isExcused(node ast.Node) bool {
	from := node.Pos()
	for _, declaration := range r.file.Decls {
		if declaration.Pos() <= node.Pos() && node.End() <= declaration.End() {
			from = declaration.Pos()
		}
	}
	return slices.ContainsFunc(r.file.Comments, func(group *ast.CommentGroup) bool {
		isNear := r.line(group.End()) == r.line(from)-1 || r.line(group.Pos()) == r.line(node.Pos())
		return isNear && slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return strings.HasPrefix(c.Text, englishDirective+" ") })
	})
}

func isPanic(node ast.Node) bool {
	call, isCall := node.(*ast.CallExpr)
	return isCall && types.ExprString(call.Fun) == "panic"
}

var (
	verb = regexp.MustCompile(`%[-+# 0]*(\[\d+\])?[\d*]*(\.[\d*]*)?(\[\d+\])?[a-zA-Z%]`)
	word = regexp.MustCompile(`\pL`)
	// prose is a word beside a space, or a word with a capital.
	prose = regexp.MustCompile(`[A-Za-z]{2} | [A-Za-z]{2}|^[A-Z][a-z]+[.:?!…]?$|^[A-Z]{4,}!?$`)
)

func hasWords(english string) bool { return word.MatchString(verb.ReplaceAllString(english, "")) }

func looksLikeProse(s string) bool { return prose.MatchString(verb.ReplaceAllString(s, "0")) }
