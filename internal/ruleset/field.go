package ruleset

import (
	"cmp"
	"encoding"
	"fmt"
	"strconv"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A field reads and writes one field of the rules as text. There is a function
// to make one for each type of field.
type field struct {
	// Values lists the values to offer a user. It is empty if there are too many.
	Values []string

	every   []string
	expects func() string
	get     func(rules) string
	// set takes a trimmed value in lower case, and reports whether it is valid.
	set func(*rules, string) bool
}

// number is a whole number from least to most.
func number(least, most int, of func(*rules) *int) field {
	var values []string
	for n := least; n <= most; n++ {
		values = append(values, strconv.Itoa(n))
	}
	return field{
		Values:  values,
		every:   values,
		expects: func() string { return lang.Sprintf("a whole number from %d to %d", least, most) },
		get:     func(r rules) string { return strconv.Itoa(*of(&r)) },
		set: func(r *rules, value string) bool {
			n, err := strconv.Atoi(value)
			if err != nil || n < least || n > most {
				return false
			}
			*of(r) = n
			return true
		},
	}
}

// percent is a number from 0 to 100, with or without a percent sign, or a fraction.
func percent(of func(*rules) *int) field {
	f := number(0, 100, of)
	f.Values = nil
	f.expects = lang.Phrase("a percent from 0 to 100, or a share such as 0.75 or 4.5/6").String
	return f.reading(wholePercent)
}

// either is a bool with a word for true and a word for false.
func either(yes, no string, of func(*rules) *bool) field {
	get := func(r rules) string { return pick(*of(&r), yes, no) }
	return listed([]string{yes, no}, get, func(r *rules, value string) bool {
		if value != yes && value != no {
			return false
		}
		*of(r) = value == yes
		return true
	})
}

// boolean is true or false, in any of the usual spellings.
func boolean(of func(*rules) *bool) field {
	return either("true", "false", of).
		alsoTaking(map[string]string{"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"})
}

type enumerated interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// named is an enumeration that knows its values' names.
func named(values []string, of func(*rules) enumerated) field {
	get := func(r rules) string { return of(&r).String() }
	return listed(values, get, func(r *rules, value string) bool { return of(r).UnmarshalText([]byte(value)) == nil })
}

func listed(values []string, get func(rules) string, set func(*rules, string) bool) field {
	expects := func() string { return text.List(values, "or") }
	return field{Values: values, every: values, expects: expects, get: get, set: set}
}

// alsoTaking lets the field be set by other words for its values.
func (f field) alsoTaking(synonyms map[string]string) field {
	return f.reading(func(value string) string { return cmp.Or(synonyms[value], value) })
}

// reading passes each value through tidy before it is set.
func (f field) reading(tidy func(string) string) field {
	strict := f.set
	f.set = func(r *rules, value string) bool { return strict(r, tidy(value)) }
	return f
}
