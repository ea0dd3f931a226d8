package words

// RuleValue returns a rule's value as players are told it: "yes" for "true", and "no" for "false".
func RuleValue(value string) string {
	switch value {
	case "true":
		return "yes"
	case "false":
		return "no"
	}
	return value
}
