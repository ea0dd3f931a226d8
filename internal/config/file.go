package config

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxFileBytes bounds a table or settings file.
const maxFileBytes = 16 << 10

// A schema says how to take the value of each key that a file may have.
type schema map[string]func(value) error

// A file is a flat TOML file that has been read. It remembers where each key
// was, so that a later complaint can name the line.
type file struct {
	path  string
	lines map[string]int
}

// readFile gives each value in the file at path to its key's entry in keys. It
// walks the syntax tree, because decoding would lose both the lines and the
// digits of an amount as they were written.
func readFile(path string, keys schema) (file, error) {
	f := file{path: path, lines: map[string]int{}}
	content, err := disk.ReadText(path, maxFileBytes)
	if err != nil {
		return f, err
	}
	content = plainSpaces(content)
	var parser unstable.Parser
	parser.Reset([]byte(content))
	for parser.NextExpression() {
		node := parser.Expression()
		key, start := keyOf(node)
		line := parser.Shape(start).Start.Line
		if err := checkBackslashes(&parser, node); err != nil {
			return f, f.errorAt(line, err)
		}
		if err := f.set(keys, key, line, node); err != nil {
			return f, f.errorAt(line, err)
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		// The highlight is a slice of the parser's data, so their capacities give its offset.
		offset := min(cap(parser.Data())-cap(syntax.Highlight), len(strings.TrimRight(content, "\n")))
		return f, f.syntaxError(content, max(offset, 0), syntax.Message)
	}
	return f, parser.Error()
}

var beforeQuote = lazy.Regexp(`(?m)^[^"'\n]+`)

// plainSpaces replaces the no-break spaces of text copied from a web page, which
// TOML refuses and nobody can see. It leaves quoted values as they are.
func plainSpaces(content string) string {
	return beforeQuote().ReplaceAllStringFunc(content, func(s string) string { return strings.ReplaceAll(s, "\u00a0", " ") })
}

func keyOf(node *unstable.Node) (key string, start unstable.Range) {
	var parts []string
	for it := node.Key(); it.Next(); {
		parts = append(parts, string(it.Node().Data))
		start = it.Node().Raw
	}
	return strings.Join(parts, "."), start
}

// set gives a key's value to its entry in keys.
func (f file) set(keys schema, written string, line int, node *unstable.Node) error {
	if node.Kind != unstable.KeyValue {
		return fault.Input("this file has no sections, such as [%s]", text.Truncate(written, 40)).
			WithHint("remove that line, and keep the keys under it")
	}
	key := plainKey(written)
	setter, known := keys[key]
	if !known {
		return keys.unknown(written)
	}
	if first, twice := f.lines[key]; twice {
		return fault.Input("%s is already set on line %d", key, first).WithHint("remove one of the two")
	}
	f.lines[key] = line
	return setter(value{key, node.Value()})
}

func plainKey(written string) string { return strings.ToLower(strings.ReplaceAll(written, "_", "-")) }

func (s schema) unknown(key string) error {
	names := slices.Sorted(maps.Keys(s))
	err := fault.Input("unknown key %q", text.Truncate(key, 40))
	if meant := s.meant(plainKey(key)); meant != "" {
		return err.WithHint("did you mean %s?", meant)
	}
	if nearest, ok := text.Nearest(plainKey(key), names); ok {
		return err.WithHint("did you mean %s?", nearest)
	}
	return err.WithHint("the keys are %s", text.List(names, "and"))
}

func (f file) syntaxError(content string, offset int, message string) error {
	line := strings.Count(content[:offset], "\n")
	written := strings.TrimSpace(strings.Split(content, "\n")[line])
	if quoted, found := badEscape(written); found {
		return f.errorAt(line+1, backslashError(quoted))
	}
	return f.errorAt(line+1, fault.Input("cannot read `%s`: %s", text.Truncate(written, 40), message).
		WithHint(`write key = value, with straight quotes around all but plain numbers, true and false: key = "value"`))
}

// errorAt puts the file and line before err.
func (f file) errorAt(line int, err error) error {
	return fault.Input("%s, line %d: %w", f.path, line, err).WithHint("%s", cmp.Or(fault.Hint(err), lang.Text("correct that line, or remove it")))
}

// errorAtKeys is errorAt for the line of whichever of the keys comes last in the file.
func (f file) errorAtKeys(err error, keys ...string) error {
	line := 1
	for _, key := range keys {
		line = max(line, f.lines[key])
	}
	return f.errorAt(line, err)
}
