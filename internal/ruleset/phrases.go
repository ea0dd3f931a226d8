package ruleset

import (
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// longestPhrase is the most words that stand for one term, as "dealer hits soft 17" does.
const longestPhrase = 4

var (
	decksPhrase      = lazy.Regexp(`^([1-8]|one|two|three|four|five|six|seven|eight)-?decks?$`)
	deckNumbers      = strings.Fields("one two three four five six seven eight") //lang:english Shorthand is read in English.
	penetrationLabel = lazy.Regexp(`(?i)^(pen\.?|penetration|dealt):?$`)
)

// joinPhrases puts one word of shorthand in the place of each phrase such as "6 decks" or "no DAS".
func joinPhrases(words []string) (joined []string) {
	for len(words) > 0 {
		word, length := words[0], 1
		for n := 1; n <= min(len(words), longestPhrase); n++ {
			if short, ok := wordFor(words[:n]); ok {
				word, length = short, n
			}
		}
		joined = append(joined, word)
		words = words[length:]
	}
	return joined
}

// wordFor returns the word of shorthand that says the same as a phrase.
func wordFor(words []string) (string, bool) {
	phrase := strings.ToLower(strings.Join(words, "-"))
	if m := decksPhrase().FindStringSubmatch(phrase); m != nil {
		if i := slices.Index(deckNumbers, m[1]); i >= 0 {
			return strconv.Itoa(i+1) + "D", true
		}
		return m[1] + "D", true
	}
	if label := slices.IndexFunc(words, penetrationLabel().MatchString); len(words) == 2 && label >= 0 {
		all := meanings(words[1-label])
		return words[1-label], len(all) == 1 && all[0].option.Name == "penetration"
	}
	// A word alone, such as "european", is more likely to be a table's name.
	if o, value, ok := Meant(phrase); ok && strings.Contains(phrase, "-") {
		if i := slices.IndexFunc(o.short.terms, func(t term) bool { return t.value == value }); i >= 0 {
			return o.short.terms[i].word, true
		}
	}
	return "", false
}
