package fault

import "strings"

// List is an error made of several, which a terminal shows one to a line.
type List struct {
	Heading string
	Items   []string
}

func (l *List) Error() string { return l.Heading + ": " + strings.Join(l.Items, "; ") }
