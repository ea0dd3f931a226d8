package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Number writes n with a mark between thousands.
func Number[N ~int | ~int64](n N) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return lang.Number(s)
}

// Signed writes n with its sign, unless it is zero: "+3", "0".
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// Count writes n and a regular noun: "1 round", "2,000 rounds". A sentence whose
// other words depend on the number needs [lang.Plural].
func Count[N ~int | ~int64](n N, noun string) string {
	return lang.Plural(n, "%s "+noun, "%s "+noun+"s", Number(n))
}

// List joins words as a sentence would, with last ("or", "and") before the final one.
func List(words []string, last string) string {
	n := len(words) - 1
	if n < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:n], ", ") + " " + lang.Text(last) + " " + words[n]
}

// Sentence gives a message a capital and a full stop.
func Sentence(s string) string {
	if s == "" {
		return s
	}
	if first, size := utf8.DecodeRuneInString(s); unicode.IsLower(first) {
		s = string(unicode.ToUpper(first)) + s[size:]
	}
	if !strings.ContainsAny(s[len(s)-1:], ".?!") {
		s += "."
	}
	return s
}

// Nearest returns the name that typed is the start of, or else most likely a slip for, if any is close.
func Nearest(typed string, names []string) (name string, ok bool) {
	const longest = 200 // A distance costs the product of the two lengths.
	// Any word may have one slip, and a longer one may have more.
	const lettersForASlip = 7
	if len(typed) > longest {
		return "", false
	}
	typed = strings.ToLower(typed)
	best := len(typed)/lettersForASlip + 2
	for _, candidate := range names {
		const shortestStart = 3
		distance := slips(typed, strings.ToLower(candidate))
		if len(typed) >= shortestStart && strings.HasPrefix(strings.ToLower(candidate), typed) {
			distance = min(distance, 1)
		}
		if distance < best && distance < len(candidate) {
			name, ok = candidate, true
			best = distance
		}
	}
	return name, ok
}

// slips counts the letters that were added, left out or changed. One swap of neighbours is one slip.
func slips(typed, name string) int {
	letters := []rune(typed)
	for i := 1; i < len(letters) && len(typed) == len(name); i++ {
		letters[i-1], letters[i] = letters[i], letters[i-1]
		if string(letters) == name && typed != name {
			return 1
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return levenshtein.ComputeDistance(typed, name)
}
