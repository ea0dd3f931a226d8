package ruleset

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// valueWords has the values of rules that are words. The others are figures.
var valueWords = map[string]lang.Phrase{
	"true": "{rule}yes", "false": "{rule}no", "hit": "{rule}hit", "stand": "{rule}stand", "any": "{rule}any",
	"none": "{rule}none", "late": "{rule}late", "early": "{rule}early", "early-ten": "{rule}early-ten",
	"peek": "{rule}peek", "obo": "{rule}obo",
}

// ShownValue returns a rule's value as players are told it, such as "yes" for "true".
func ShownValue(value string) string {
	if phrase, isWord := valueWords[value]; isWord {
		return phrase.String()
	}
	return value
}

// Choices says what a player may type for the option: "yes or no", "a whole number from 1 to 8".
func (o Option) Choices() string {
	var shown []string
	hasWords := false
	for _, value := range o.Values {
		shown = append(shown, ShownValue(value))
		hasWords = hasWords || valueWords[value] != ""
	}
	if !hasWords {
		return o.Expects()
	}
	return text.List(shown, "or")
}

// Chosen turns one of the [Option.Choices] into the value that [Option.Set]
// and a server take. It leaves anything else as it is, for them to judge.
func (o Option) Chosen(typed string) string {
	word := strings.TrimSpace(typed)
	if o.Boolean() && lang.Word("yes").Matches(word) {
		return "true"
	}
	for _, value := range o.Values {
		if strings.EqualFold(ShownValue(value), word) {
			return value
		}
	}
	return typed
}
