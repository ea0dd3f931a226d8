package config

import (
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var (
	// quotedBackslash matches text in double quotes that has a backslash.
	quotedBackslash = lazy.Regexp(`"([^"]*\\[^"]*)"`)
	// windowsPath matches what begins or ends as a path does, and has no forward slash.
	windowsPath = lazy.Regexp(`^(([A-Za-z]:|\.\.?|~|\\)\\[^/]*|[^/]*\.[A-Za-z]+)$`)
)

// backslashError tells how to write the text that stood between double quotes.
func backslashError(quoted string) error {
	quoted = text.Truncate(text.Safe(quoted), 200)
	err := fault.Input(`cannot read "%s": between double quotes, a backslash begins an escape such as \t`, quoted)
	if strings.Contains(quoted, "'") {
		return err.WithHint("write each backslash twice")
	}
	return err.WithHint("put it in single quotes, '%s', or write / for each backslash", quoted)
}

// badEscape returns the text in double quotes on a line that TOML cannot read for its backslashes.
func badEscape(line string) (quoted string, found bool) {
	for _, match := range quotedBackslash().FindAllStringSubmatch(line, -1) {
		var parser unstable.Parser
		parser.Reset([]byte("key = " + match[0])) //lang:english It is TOML.
		if !parser.NextExpression() {
			return match[1], true
		}
	}
	return "", false
}

// checkBackslashes refuses a path such as "C:\temp\new.star", which is valid TOML
// for a name with a tab and a line break in it.
func checkBackslashes(parser *unstable.Parser, node *unstable.Node) error {
	if node.Kind == unstable.String && strings.ContainsFunc(string(node.Data), unicode.IsControl) {
		match := quotedBackslash().FindSubmatch(parser.Raw(node.Raw))
		if match != nil && windowsPath().Match(match[1]) {
			return backslashError(string(match[1]))
		}
	}
	for it := node.Children(); it.Next(); {
		if err := checkBackslashes(parser, it.Node()); err != nil {
			return err
		}
	}
	return nil
}
