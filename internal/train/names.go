package train

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// namesOf returns the English of a type's words, which is what files and flags hold.
func namesOf[T ~uint8](known []lang.Word) (names enum.Names[T]) {
	for _, word := range known {
		names = append(names, string(word))
	}
	return names
}

// parseWord returns the value whose word was typed, in any language.
func parseWord[T ~uint8](typed string, known []lang.Word) (T, error) {
	typed = strings.TrimSpace(typed)
	word, _ := lang.Meant(typed, known...)
	if word == "" {
		return 0, fault.Input("%q is not %s", text.Truncate(typed, 40), listWords(known))
	}
	return T(slices.Index(known, word)), nil //nolint:gosec // a type has a few words
}

// listWords offers a choice of words, in the player's language.
func listWords(known []lang.Word) string {
	var shown []string
	for _, word := range known {
		if word != "" {
			shown = append(shown, word.String())
		}
	}
	return text.List(shown, "or")
}
