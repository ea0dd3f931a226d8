package lang

import (
	"cmp"
	"os"
	"strings"
)

// System returns the first of the user's languages that the program speaks, or else English.
func System() *Language {
	for _, locale := range userLocales() {
		if l, found := Find(locale); found {
			return l
		}
	}
	return English
}

// userLocales reads the environment as GNU gettext does: the list in LANGUAGE stands
// in for the locale, unless that is C. With no locale it asks the platform.
func userLocales() []string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	name, _, _ := strings.Cut(locale, ".")
	preferred := os.Getenv("LANGUAGE")
	switch {
	case locale == "":
		return displayLanguages()
	case name == "C" || name == "POSIX":
		return nil
	case preferred != "":
		return strings.Split(preferred, ":")
	}
	return []string{locale}
}
