package words

import "github.com/twentyone-cli/twentyone/internal/lang"

// RuleValue returns a rule's value as players are told it: "yes" for "true", and "no" for "false".
func RuleValue(value string) string {
	switch value {
	case "true":
		return lang.Text("{rule}yes")
	case "false":
		return lang.Text("{rule}no")
	}
	return value
}
