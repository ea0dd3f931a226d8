package lines

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

var _ prompt.Prompter = (*Console)(nil)

// The words that questions understand, in any language.
const (
	yes  lang.Word = "yes"
	no   lang.Word = "no"
	back lang.Word = "back"
	quit lang.Word = "quit"
	help lang.Word = "help"
)

// Choose numbers a list's items, and takes a number or a label.
func (c *Console) Choose(list *prompt.List) (prompt.Choice, error) {
	c.Say(list.Lines...)
	for i, item := range list.Items {
		c.Print(strings.TrimSpace(fmt.Sprintf("%d: %s %s", i+1, text.Sentence(item.Label), text.Sentence(item.Note))))
	}
	var choice prompt.Choice
	err := c.ask(lang.Sprintf("Which? Type: a number from 1 to %d, back", len(list.Items)), func(typed string) error {
		choice.Item = slices.IndexFunc(list.Items, func(item prompt.Item) bool { return strings.EqualFold(item.Label, typed) })
		if number, err := strconv.Atoi(typed); err == nil {
			choice.Item = number - 1
		}
		if choice.Item < 0 || choice.Item >= len(list.Items) {
			return fault.Input("%q is none of them", text.Truncate(typed, 40))
		}
		return nil
	})
	return choice, err
}

// Confirm takes yes or no.
func (c *Console) Confirm(question prompt.Confirmation) error {
	c.Say(question.Lines...)
	return c.ask(lang.Text("Type: yes, no"), func(typed string) error {
		switch {
		case yes.Matches(typed) || strings.EqualFold(typed, "y"):
			return nil
		case no.Matches(typed) || strings.EqualFold(typed, "n"):
			return prompt.ErrBack
		}
		return fault.Input("%q is neither yes nor no", text.Truncate(typed, 40))
	})
}

// Fill takes lines until the field accepts one.
func (c *Console) Fill(field prompt.Field) error {
	c.Say(field.Lines...)
	return c.ask(lang.Text("Type: your answer, back"), field.Accept)
}

// Read prints a page's sentences.
func (c *Console) Read(page *prompt.Page) error {
	c.Print(page.Sentences...)
	return c.failure
}

// ask prints a question until accept takes the line that answers it. The words
// back, quit and help, and the end of the input, are no answers.
func (c *Console) ask(question string, accept func(typed string) error) error {
	for {
		c.Print(question)
		typed, err := c.Line(nil)
		switch {
		case errors.Is(err, io.EOF) || quit.Matches(typed):
			return prompt.ErrLeave
		case back.Matches(typed):
			return prompt.ErrBack
		case help.Matches(typed):
			continue
		case err == nil:
			err = accept(typed)
		}
		if !fault.IsInput(err) {
			return err
		}
		c.Say(prompt.Explain(err))
	}
}
