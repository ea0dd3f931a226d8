package prompt

import (
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Explain words an error and its way out as sentences.
func Explain(err error) words.Line {
	message := text.Sentence(err.Error())
	if hint := fault.Hint(err); hint != "" {
		message += " " + text.Sentence(hint)
	}
	return words.Say(words.Info, "%s", text.Safe(message))
}

// ExplainAll is [Explain] for each error.
func ExplainAll(errs []error) []words.Line {
	var lines []words.Line
	for _, err := range errs {
		lines = append(lines, Explain(err))
	}
	return lines
}

// Reason words an error alone, for where the way out is already on show.
func Reason(err error) words.Line {
	return words.Say(words.Info, "%s", text.Safe(text.Sentence(err.Error())))
}
