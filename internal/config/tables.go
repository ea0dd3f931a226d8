package config

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Tables returns the built-in tables, classic first, and then the user's own
// from <data>/tables. [ResolveTable] finds each by its Name. A file that cannot be
// used is a problem. A built-in table whose name is not reserved is left out if one
// of the files answers to that name.
func Tables(dataDir string) (tables []ruleset.Table, problems []error) {
	paths, err := tableFiles(dataDir)
	own, problems := readTables(paths)
	if err != nil {
		problems = append(problems, err)
	}
	unclaimed := slices.DeleteFunc(yielding(), func(t ruleset.Table) bool {
		_, named := findTable(own, t.Name)
		return named || fileCalled(paths, t.Name) >= 0
	})
	return slices.Concat(reserved(), unclaimed, own), problems
}

func readTables(paths []string) (tables []ruleset.Table, problems []error) {
	for _, path := range paths {
		t, err := readTable(path)
		if _, taken := findTable(tables, t.Name); err == nil && (taken || IsReserved(t.Name)) {
			err = fault.Input("%s: there is already a table named %s", path, t.Name).
				WithHint(`give this one another: name = "my-table"`)
		}
		if err != nil {
			problems = append(problems, err)
			continue
		}
		tables = append(tables, t)
	}
	return tables, problems
}

// fileCalled returns the index of the path whose file has that name before .toml, or -1.
func fileCalled(paths []string, name string) int {
	return slices.IndexFunc(paths, func(path string) bool { return strings.EqualFold(stem(path), name) })
}

// ResolveTable returns the table that nameOrFile means: "" is classic, a path or
// anything that ends in .toml is a file, and the rest are names in any letter
// case. A file in <data>/tables also answers to its file's name. What is neither a
// name nor a file may be rules in shorthand.
//
// It also returns a ref that finds the table again from any working folder: its
// name, its shorthand, or its file's absolute path.
func ResolveTable(dataDir, nameOrFile string) (t ruleset.Table, ref string, err error) {
	if nameOrFile == "" {
		nameOrFile = ruleset.Classic().Name
	}
	if isTOML(nameOrFile) {
		return resolveFile(nameOrFile)
	}
	if t, ok := findTable(reserved(), nameOrFile); ok {
		return t, t.Name, nil
	}
	paths, err := tableFiles(dataDir)
	own, _ := readTables(paths)
	if t, ok := findTable(own, nameOrFile); ok {
		return t, t.Name, nil
	}
	if i := fileCalled(paths, nameOrFile); i >= 0 {
		return resolveFile(paths[i])
	}
	if isFile(nameOrFile) {
		return resolveFile(nameOrFile)
	}
	if ruleset.LooksLikeShorthand(nameOrFile) && !pathLike().MatchString(nameOrFile) {
		t, err := ruleset.ParseShorthand(nameOrFile)
		return t, nameOrFile, orNearName(err, nameOrFile, own)
	}
	if strings.ContainsAny(nameOrFile, `/\`) {
		return resolveFile(nameOrFile)
	}
	if t, ok := findTable(yielding(), nameOrFile); ok {
		return t, t.Name, nil
	}
	if err == nil {
		tables, _ := Tables(dataDir)
		err = unknownTable(nameOrFile, tables)
	}
	return ruleset.Table{}, "", err
}

// pathLike matches text that begins as a path does, or has a backslash.
var pathLike = lazy.Regexp(`^(~|\.{0,2}/)|\\`)

// orNearName returns a fault in shorthand, with another hint if typed looks like a slip for a table's name.
func orNearName(err error, typed string, tables []ruleset.Table) error {
	if nearest, ok := text.Nearest(typed, tableNames(tables)); ok && err != nil {
		return fault.Input("%w", err).WithHint("did you mean your table %s?", nearest)
	}
	return err
}

func tableNames(tables []ruleset.Table) (names []string) {
	for _, t := range tables {
		names = append(names, t.Name)
	}
	return names
}

func resolveFile(path string) (ruleset.Table, string, error) {
	full, err := absolute(path)
	if err != nil {
		return ruleset.Table{}, "", err
	}
	if strings.HasPrefix(path, "~") {
		path = full
	}
	t, err := readTable(path)
	return t, full, err
}

func findTable(tables []ruleset.Table, name string) (ruleset.Table, bool) {
	i := slices.IndexFunc(tables, func(t ruleset.Table) bool { return strings.EqualFold(t.Name, name) })
	if i < 0 {
		return ruleset.Table{}, false
	}
	return tables[i], true
}

func unknownTable(name string, tables []ruleset.Table) error {
	names := tableNames(tables)
	err := fault.Input("there is no table named %q", text.Truncate(name, 40))
	if nearest, ok := text.Nearest(name, names); ok {
		return err.WithHint("did you mean %s? The tables are %s", nearest, text.List(names, "and"))
	}
	return err.WithHint("give rules such as %q, a .toml file, or one of %s", ruleset.ShorthandExample, text.List(names, "and")) //lang:english The example is shorthand.
}

// tableFiles leaves out hidden files, which editors and file managers leave about.
func tableFiles(dataDir string) ([]string, error) {
	dir := filepath.Join(dataDir, "tables")
	names, err := disk.OS.List(dir)
	if isAbsent(err) {
		return nil, nil
	}
	var paths []string
	for _, name := range names {
		if isTOML(name) && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, disk.ReadError(dir, err)
}

func isTOML(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
