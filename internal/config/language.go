package config

import (
	"cmp"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Language is a choice of language: the code of one that the program speaks, or [LanguageAuto].
type Language string

// LanguageAuto follows the system.
const LanguageAuto Language = ""

// Languages returns LanguageAuto, and then each language.
func Languages() []Language {
	choices := []Language{LanguageAuto}
	for _, l := range lang.All() {
		choices = append(choices, Language(l.Code()))
	}
	return choices
}

// Spoken returns the language that the choice comes to.
func (l Language) Spoken() *lang.Language {
	if chosen, found := lang.Find(string(l)); found {
		return chosen
	}
	return lang.System()
}

func (l Language) String() string { return cmp.Or(string(l), "auto") }

// MarshalText writes the code, or "auto".
func (l Language) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads "auto", or a language's code, locale or own name, in any letter case.
func (l *Language) UnmarshalText(name []byte) error {
	typed := strings.TrimSpace(string(name))
	if ofLocale, found := lang.Find(typed); found {
		typed = ofLocale.Code()
	}
	var codes []string
	for _, choice := range Languages() {
		if strings.EqualFold(typed, choice.String()) {
			*l = choice
			return nil
		}
		codes = append(codes, choice.String())
	}
	for _, spoken := range lang.All() {
		if strings.EqualFold(typed, spoken.Name()) {
			*l = Language(spoken.Code())
			return nil
		}
	}
	return fault.Input("%q is not %s", text.Truncate(typed, 40), text.List(codes, "or"))
}
