package main

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const (
	module     = "github.com/twentyone-cli/twentyone/"
	langPath   = module + "internal/lang"
	phraseType = langPath + ".Phrase"
	wordType   = langPath + ".Word"
)

// A role is what a function does with a string that it is given.
type role uint8

const (
	// A text is translated as it is, and a format is then filled in.
	text role = iota + 1
	format
	// These are the two English forms of a format with a number.
	formatForOne
	formatForOthers
	// A noun is counted by text.Count.
	noun
)

// A parameter is named by its function and its place, which hold in every package's view of it.
type parameter struct {
	function string
	index    int
}

// roles has the parameters that take messages.
type roles map[parameter]role

// findRoles starts from the functions of package lang, and adds every function that
// hands a parameter of its own on to one that is known.
func findRoles(all []*packages.Package) roles {
	known := roles{
		{langPath + ".Text", 0}:                  text,
		{"(*" + langPath + ".Language).Text", 0}: text,
		{langPath + ".NewError", 0}:              text,
		{langPath + ".Sprintf", 0}:               format,
		{langPath + ".Errorf", 0}:                format,
		{langPath + ".Plural", 1}:                formatForOne,
		{langPath + ".Plural", 2}:                formatForOthers,
		{module + "internal/text.Count", 1}:      noun,
	}
	for before := 0; before < len(known); {
		before = len(known)
		for _, pkg := range all {
			for _, file := range pkg.Syntax {
				known.addWrappers(pkg.TypesInfo, file)
			}
		}
	}
	return known
}

func (known roles) addWrappers(info *types.Info, file *ast.File) {
	for _, declaration := range file.Decls {
		body, isFunction := declaration.(*ast.FuncDecl)
		if !isFunction {
			continue
		}
		function := info.Defs[body.Name].(*types.Func)
		known.eachArgument(info, body, func(argument ast.Expr, r role) {
			name, isName := argument.(*ast.Ident)
			for i := 0; isName && i < function.Signature().Params().Len(); i++ {
				if function.Signature().Params().At(i) == info.Uses[name] {
					known[parameter{function.FullName(), i}] = r
				}
			}
		})
	}
}

// eachArgument visits the arguments under a node that are taken as messages.
func (known roles) eachArgument(info *types.Info, root ast.Node, visit func(ast.Expr, role)) {
	for node := range ast.Preorder(root) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		callee := typeutil.StaticCallee(info, call)
		if callee == nil {
			continue
		}
		name := callee.Origin().FullName()
		for i, argument := range call.Args {
			if r := known[parameter{name, i}]; r != 0 {
				visit(argument, r)
			}
		}
	}
}
