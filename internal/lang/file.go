package lang

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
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
	err = toml.Unmarshal(data, &file)
	return file, err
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
	for english, translation := range file.Messages {
		if err := builder.SetString(tag, english, translation); err != nil {
			return nil, fmt.Errorf("%q: %w", english, err)
		}
	}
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
	return &messages{Conventions: file.Conventions, tag: tag, compiled: builder, asciiSpelling: strings.NewReplacer(spellings...)}, nil
}
