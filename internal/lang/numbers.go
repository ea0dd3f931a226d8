package lang

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// Number rewrites a number that is written the English way, such as "1,210.50", with
// the marks of the language that the program speaks.
func Number(english string) string { return Current().number(english) }

// Euros is [Number] with the euro's sign where the language puts it.
func Euros(english string) string {
	l := Current()
	if l.isEnglish() {
		return "€" + english
	}
	return strings.Replace(l.catalog().Euros, "%s", l.number(english), 1)
}

// ThousandsMark returns what the language writes between thousands.
func (l *Language) ThousandsMark() string { return l.number(",") }

func (l *Language) number(english string) string {
	if l.isEnglish() {
		return english
	}
	marks := l.catalog()
	groups := strings.Split(english, ",")
	last := len(groups) - 1
	groups[last] = strings.Replace(groups[last], ".", marks.DecimalMark, 1)
	return strings.Join(groups, marks.ThousandsMark)
}

// localArgs returns a format's values, with the fractions made to print in this language.
func (l *Language) localArgs(args []any) []any {
	if l.isEnglish() {
		return args
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if value, isFraction := arg.(float64); isFraction {
			args[i] = fraction{value, l}
		}
	}
	return args
}

type fraction struct {
	value    float64
	language *Language
}

func (f fraction) Format(state fmt.State, verb rune) {
	english := fmt.Sprintf(fmt.FormatString(state, verb), f.value)
	_, _ = io.WriteString(state, f.language.number(english)) // The state is a buffer.
}
