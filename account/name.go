package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	maxNameLength = 32
	maxNameBytes  = 512
)

// CheckName returns a name as an account would have it: trimmed, and in
// Unicode's composed form (NFC). A name is in any script, of up to 32 characters
// as a reader counts them and 512 bytes. It must show something, and hold no
// control characters or marks that change the direction of text.
func CheckName(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", fault.Input("%w: it is not valid UTF-8", ErrName).WithHint("set the terminal to UTF-8, and type it again")
	}
	name = norm.NFC.String(strings.TrimSpace(name))
	if len(name) > maxNameBytes || characters(name) > maxNameLength {
		return "", fault.Input("%w: it is too long", ErrName).
			WithHint("use at most %d characters (and %d bytes)", maxNameLength, maxNameBytes)
	}
	for _, r := range name {
		if isForbidden(r) {
			return "", fault.Input("%w: it holds the control character %U", ErrName, r).
				WithHint("use letters, digits, spaces, punctuation or emoji")
		}
	}
	if !strings.ContainsFunc(name, isVisible) {
		return "", fault.Input("%w: it is blank", ErrName).WithHint("use at least one letter, digit or symbol")
	}
	return name, nil
}

func characters(s string) (n int) {
	for range text.Characters(s) {
		n++
	}
	return n
}

func isForbidden(r rune) bool {
	// Scripts and emoji are spelt with these few: the joiners, the Mongolian
	// vowel separator, and the tags of regional flags.
	if r == '\u200c' || r == '\u200d' || r == '\u180e' || '\U000e0020' <= r && r <= '\U000e007f' {
		return false
	}
	return text.Unsafe(r) || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// isIgnorable reports whether r draws nothing of its own.
func isIgnorable(r rune) bool {
	const brailleBlank = '\u2800'
	return r == brailleBlank ||
		r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func isVisible(r rune) bool { return !isIgnorable(r) && !unicode.IsSpace(r) && !unicode.IsMark(r) }

// nameKey is the same for names that differ only in letter case, composition,
// spacing or what cannot be seen.
func nameKey(name string) string {
	name = strings.Map(func(r rune) rune {
		if isIgnorable(r) {
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(strings.Join(strings.Fields(name), " "))))
}

// NamesAlike reports whether a reader could take one name for the other: they differ
// only in letter case, spacing, characters that cannot be seen, or compatibility
// forms such as full-width letters and ligatures.
func NamesAlike(a, b string) bool { return likeness(a) == likeness(b) }

// likeness is the same for names that are alike. It is coarser than nameKey, which
// still tells apart two such accounts that exist already.
func likeness(name string) string {
	// Folding the case can give a compatibility form, and the other way round.
	return nameKey(norm.NFKD.String(nameKey(norm.NFKD.String(name))))
}

// quote puts a name in a message. Unlike %q, it leaves joiners and wide spaces
// as they are.
func quote(name string) string { return `"` + text.Safe(name) + `"` }

// SameName reports whether [Store.Find] takes two names for one.
func SameName(a, b string) bool { return nameKey(a) == nameKey(b) }
