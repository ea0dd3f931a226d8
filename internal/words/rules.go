package words

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// ruleValues has the values of rules that are words. The others are figures.
var ruleValues = map[string]lang.Phrase{
	"true": "{rule}yes", "false": "{rule}no", "hit": "{rule}hit", "stand": "{rule}stand", "any": "{rule}any",
	"none": "{rule}none", "late": "{rule}late", "early": "{rule}early", "early-ten": "{rule}early-ten",
	"peek": "{rule}peek", "obo": "{rule}obo",
}

// RuleValue returns a rule's value as players are told it, such as "yes" for "true".
func RuleValue(value string) string {
	if phrase, isWord := ruleValues[value]; isWord {
		return phrase.String()
	}
	return value
}

// RuleChoices says what a player may type for a rule: "yes or no", "a whole number from 1 to 8".
func RuleChoices(option ruleset.Option) string {
	var shown []string
	hasWords := false
	for _, value := range option.Values {
		shown = append(shown, RuleValue(value))
		hasWords = hasWords || ruleValues[value] != ""
	}
	if !hasWords {
		return option.Expects()
	}
	return text.List(shown, "or")
}

// RuleTyped turns one of a rule's [RuleChoices] into the value that [ruleset.Option.Set]
// and a server take. It leaves anything else as it is, for them to judge.
func RuleTyped(option ruleset.Option, typed string) string {
	word := strings.TrimSpace(typed)
	if option.Boolean() && lang.Word("yes").Matches(word) {
		return "true"
	}
	for _, value := range option.Values {
		if strings.EqualFold(RuleValue(value), word) {
			return value
		}
	}
	return typed
}
