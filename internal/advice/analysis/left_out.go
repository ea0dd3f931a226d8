package analysis

import "github.com/twentyone-cli/twentyone/internal/text"

// LeftOut names a table's house rules, which no exact figure allows for.
type LeftOut []string

// Warning says so, or is "" at a table without any.
func (l LeftOut) Warning() string {
	if len(l) == 0 {
		return ""
	}
	return text.Safe("This leaves out the table's house rules ("+text.List(l, "and")+")") + ". twentyone sim measures the game with them."
}

func (l LeftOut) lines(width int) []string {
	if len(l) == 0 {
		return nil
	}
	return append([]string{""}, text.Wrap(l.Warning(), width)...)
}
