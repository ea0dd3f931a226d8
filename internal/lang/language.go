package lang

import (
	"embed"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"
)

//go:embed catalogs/*.toml
var files embed.FS

// Language is English, or a language that has a catalog.
type Language struct {
	code string
	// catalog reads the language's file at its first call. It is nil for English.
	catalog func() *messages
}

// English is the language of the code.
var English = &Language{code: "en"}

var current atomic.Pointer[Language]

// Use makes the whole program speak a language.
func Use(l *Language) { current.Store(l) }

var inASCII atomic.Bool

// SpellInASCII makes translations do without accents in their language's own way, such
// as e' for è. It is done here, and not as text is sent, so that widths are measured rightly.
func SpellInASCII(on bool) { inASCII.Store(on) }

// Current returns the language that the program speaks.
func Current() *Language {
	if l := current.Load(); l != nil {
		return l
	}
	return English
}

// All returns English, and then the other languages in the order of their codes.
func All() []*Language { return all() }

var all = sync.OnceValue(func() []*Language {
	languages := []*Language{English}
	entries, _ := files.ReadDir("catalogs") // The folder is in the binary.
	for _, entry := range entries {
		code := strings.TrimSuffix(entry.Name(), path.Ext(entry.Name()))
		languages = append(languages, &Language{code: code, catalog: sync.OnceValue(func() *messages { return mustRead(code) })})
	}
	return languages
})

// Find returns the language of a code or a locale, such as "it", "it-CH" or "it_IT.UTF-8".
func Find(locale string) (*Language, bool) {
	code := strings.ToLower(locale)
	if end := strings.IndexAny(code, "_-.@"); end >= 0 {
		code = code[:end]
	}
	for _, l := range All() {
		if l.code == code {
			return l, true
		}
	}
	return English, false
}

// Code returns the language's two letters, such as "it".
func (l *Language) Code() string { return l.code }

// Name returns what the language calls itself.
func (l *Language) Name() string {
	if l.isEnglish() {
		return "English"
	}
	return l.catalog().Name
}

// Text translates a message into this language, whichever the program speaks.
func (l *Language) Text(english string) string {
	if translation, found := l.lookUp(english, 0); found {
		return translation
	}
	return withoutLabel(english)
}

func (l *Language) isEnglish() bool { return l.catalog == nil }

// lookUp returns a message's translation, in the form that suits n if it has several.
func (l *Language) lookUp(english string, n int64) (translation string, found bool) {
	if l.isEnglish() {
		return "", false
	}
	c := l.catalog()
	if translation, found = c.plain[english]; !found {
		form := chosenForm{n: n}
		err := c.plurals.Context(c.tag, &form).Execute(english)
		translation, found = form.text, err == nil
	}
	if inASCII.Load() {
		translation = c.asciiSpelling.Replace(translation)
	}
	return translation, found
}

// messages is a language's file, ready for use.
type messages struct {
	Conventions
	tag           language.Tag
	plain         map[string]string
	plurals       catalog.Catalog
	asciiSpelling *strings.Replacer
}

// chosenForm takes the form of a message that the catalog chooses for a number.
type chosenForm struct {
	n    int64
	text string
}

func (f *chosenForm) Render(text string) { f.text += text }
func (f *chosenForm) Arg(int) any        { return f.n }
