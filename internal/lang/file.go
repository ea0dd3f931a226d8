package lang

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"
)

// File is a language's catalog as it is written. Its maps are keyed by the English.
type File struct {
	Conventions
	Messages map[string]string `toml:"messages"`
	// Plurals is keyed by the English for one. Each has a text for each plural
	// form that the language has in the Unicode CLDR, such as "one" and "other".
	Plurals map[string]map[string]string `toml:"plurals"`
}

// Conventions are a language's name, and its ways with numbers and accents.
type Conventions struct {
	Name          string `toml:"name"`
	DecimalMark   string `toml:"decimal_mark"`
	ThousandsMark string `toml:"thousands_mark"`
	// Euros has %s where the number goes.
	Euros string `toml:"euros"`
	// SmallAfterColon is set if a sentence that follows a colon begins with a small letter.
	SmallAfterColon bool `toml:"small_after_colon"`
	// ASCII spells the language's accented letters for a terminal that lacks them.
	ASCII map[string]string `toml:"ascii"`
}

// ReadFile returns the catalog of a language other than English.
func ReadFile(code string) (File, error) {
	var file File
	data, err := files.ReadFile("catalogs/" + code + ".toml")
	if err != nil {
		return file, err
	}
	head, rest, _ := strings.Cut(string(data), messagesHeading)
	messages, plurals, found := strings.Cut(rest, pluralsHeading)
	if !found {
		return file, errors.New("it needs the heading [messages], and later [plurals]")
	}
	if err := toml.Unmarshal([]byte(head+pluralsHeading+plurals), &file); err != nil {
		return file, err
	}
	file.Messages, err = readMessages(messages)
	return file, err
}

const messagesHeading, pluralsHeading = "\n[messages]", "\n[plurals]"

// readMessages reads a section of strings. The library's decoder takes ten times as long
// as its parser here, because it compares each key with all those before it.
func readMessages(section string) (map[string]string, error) {
	messages := make(map[string]string, strings.Count(section, "\n"))
	var parser unstable.Parser
	parser.Reset([]byte(section))
	for parser.NextExpression() {
		entry := parser.Expression()
		key := entry.Key()
		key.Next()
		english := string(key.Node().Data)
		_, isRepeated := messages[english]
		if isRepeated || entry.Kind != unstable.KeyValue || entry.Value().Kind != unstable.String {
			return nil, fmt.Errorf("%q must have one translation, in quotes", english)
		}
		messages[english] = string(entry.Value().Data)
	}
	return messages, parser.Error()
}

// mustRead panics at a faulty catalog. Catalogs are in the binary, and a test reads each.
func mustRead(code string) *messages {
	file, err := ReadFile(code)
	if err != nil {
		panic(fmt.Errorf("the catalog %s: %w", code, err))
	}
	m, err := compile(language.Make(code), file)
	if err != nil {
		panic(fmt.Errorf("the catalog %s: %w", code, err))
	}
	return m
}

func compile(tag language.Tag, file File) (*messages, error) {
	builder := catalog.NewBuilder()
	for english, forms := range file.Plurals {
		var cases []any
		// The first form that suits a number is taken, and "other" suits them all.
		for _, name := range []string{"zero", "one", "two", "few", "many", "other"} {
			if text, has := forms[name]; has {
				cases = append(cases, name, text)
			}
		}
		if err := builder.Set(tag, english, plural.Selectf(1, "%d", cases...)); err != nil {
			return nil, fmt.Errorf("%q: %w", english, err)
		}
	}
	var spellings []string
	for letter, spelling := range file.ASCII {
		spellings = append(spellings, letter, spelling)
	}
	return &messages{
		Conventions: file.Conventions, tag: tag, plain: file.Messages, plurals: builder,
		asciiSpelling: strings.NewReplacer(spellings...),
	}, nil
}
