package ruleset

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxShorthand is the longest shorthand that is read, in bytes.
const MaxShorthand = 200

// ShorthandExample shows what shorthand looks like, in help and hints.
const ShorthandExample = "6D H17 DAS LS 4.5/6"

// shorthand is how players write an option among others, as in [ShorthandExample].
type shorthand struct {
	// terms are the option's words. A value is written with the first that has it.
	terms []term
	// unnamed is the value where no word sets the option.
	unnamed string
	// figure, if set, lets a value stand for itself, and is what it is then written with.
	figure func(value string) string
	// always is set if the option is written even at its unnamed value.
	always bool
}

// A term is one word of shorthand.
type term struct {
	word, value string
	// narrows, if set, is a value that this term makes more exact, and so does not contradict.
	narrows string
}

// terms makes a term of each pair such as "H17=hit".
func terms(pairs ...string) []term {
	var all []term
	for _, pair := range pairs {
		word, value, _ := strings.Cut(pair, "=")
		all = append(all, term{word: word, value: value})
	}
	return all
}

// Terms lists every word of shorthand.
func Terms() []string {
	var words []string
	for _, o := range Options {
		for _, t := range o.short.terms {
			words = append(words, t.word)
		}
	}
	return words
}

// Shorthand writes rules as [ParseShorthand] reads them: "6D H17 DAS LS".
func Shorthand(r blackjack.Rules) string {
	var words []string
	for _, o := range Options {
		value := o.Get(r)
		if value == o.short.unnamed && !o.short.always {
			continue
		}
		if i := slices.IndexFunc(o.short.terms, func(t term) bool { return t.value == value }); i >= 0 {
			words = append(words, o.short.terms[i].word)
		} else {
			words = append(words, o.short.figure(value))
		}
	}
	return strings.Join(words, " ")
}

// LooksLikeShorthand reports whether any word of typed is shorthand, so that a
// fault in it is best told as [ParseShorthand] tells it.
func LooksLikeShorthand(typed string) bool {
	return slices.ContainsFunc(shorthandWords(typed), func(word string) bool { return len(meanings(word)) > 0 })
}

// ParseShorthand returns the table that words such as [ShorthandExample] describe, in
// any order and letter case. It has classic's limits, and its [Shorthand] for a name.
func ParseShorthand(typed string) (Table, error) {
	if len(typed) > MaxShorthand {
		return Table{}, fault.Input("the table's rules are longer than %d bytes", MaxShorthand).
			WithHint("name each rule once, as in %q", ShorthandExample) //lang:english The example is shorthand.
	}
	words := shorthandWords(typed)
	if len(words) == 0 {
		return Table{}, fault.Input("no rule is named").WithHint("write them as in %q", ShorthandExample) //lang:english The example is shorthand.
	}
	said := statements{}
	for _, word := range words {
		if err := said.read(word); err != nil {
			return Table{}, err
		}
	}
	t := Classic()
	t.Rules = said.rules()
	if err := t.Rules.Validate(); err != nil {
		return Table{}, said.conflict(err)
	}
	t.Name = Shorthand(t.Rules)
	return t, nil
}

var (
	// spacedFigure matches the middle of "3 to 2" and "4.5 / 6".
	spacedFigure = lazy.Regexp(`(?i)(\d)\s*(to|of|[:/])\s*(\d)`)
	spacedSign   = lazy.Regexp(`\s+%`)
	// outOfDecks matches a penetration that also says how many decks there are.
	outOfDecks = lazy.Regexp(`(?i)(?:/|of)([1-8])$`)
)

func shorthandWords(typed string) []string {
	typed = spacedSign().ReplaceAllString(spacedFigure().ReplaceAllString(typed, "$1$2$3"), "%")
	return joinPhrases(strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }))
}

// A statement is what one word, as it was typed, says of one option.
type statement struct {
	option Option
	term
}

// meanings returns all that a word may say.
func meanings(word string) []statement {
	for _, o := range Options {
		for _, t := range o.short.terms {
			if strings.EqualFold(t.word, word) {
				return []statement{{o, t}}
			}
		}
	}
	// A bare 2 may be decks, a payout or a penetration.
	if n, err := strconv.Atoi(word); err == nil && n <= mostDecks {
		return nil
	}
	var all []statement
	for _, o := range Options {
		var r rules
		if o.short.figure != nil && o.Set(&r, word) == nil {
			all = append(all, statement{o, term{word: word, value: o.Get(r)}})
		}
	}
	// A bare 1.5 is a payout, and a bare 4.5 is not 5% dealt.
	return slices.DeleteFunc(all, func(s statement) bool {
		share, divided := quotient(sharePattern, word)
		percent, _ := strconv.Atoi(s.value)
		return share != nil && !divided && looksLikeDecks(percent)
	})
}

// statements holds what has been said of each option, by its name.
type statements map[string]statement

func (said statements) read(word string) error {
	all := meanings(word)
	switch {
	case len(all) == 0:
		return unknownTerm(word)
	case len(all) > 1:
		a, b := all[0], all[1]
		return fault.Input("%s may be the %s or the %s", word, a.option.Name, b.option.Name).
			WithHint("write %s or %s", a.option.short.figure(a.value), b.option.short.figure(b.value))
	}
	if err := said.add(all[0]); err != nil {
		return err
	}
	match := outOfDecks().FindStringSubmatch(word)
	if match == nil || all[0].option.Name != "penetration" {
		return nil
	}
	decks, _ := Find("decks")
	if err := said.add(statement{decks, term{word: word, value: match[1]}}); err != nil {
		return fault.Input("%w", err).WithHint("%s means out of %s decks: correct that, or write %s%%", word, match[1], all[0].value)
	}
	return nil
}

func (said statements) add(s statement) error {
	first, twice := said[s.option.Name]
	switch {
	case !twice || s.narrows == first.value:
		said[s.option.Name] = s
	case s.value != first.value && s.value != first.narrows:
		return fault.Input("%s contradicts %s: they differ in %s", s.word, first.word, s.option.Name).WithHint("keep one of the two")
	}
	return nil
}

func (said statements) rules() blackjack.Rules {
	var r rules
	for _, o := range Options {
		value := o.short.unnamed
		if s, named := said[o.Name]; named {
			value = s.value
		}
		o.set(&r, value)
	}
	return r
}

// conflict names the words without any one of which the rules would be valid.
func (said statements) conflict(cause error) error {
	var words []string
	for _, o := range Options {
		mended := said.rules()
		o.set(&mended, o.short.unnamed)
		if mended.Validate() == nil {
			words = append(words, said[o.Name].word)
		}
	}
	return fault.Input("%s contradict each other: %w", text.List(words, "and"), cause).WithHint("leave one of them out")
}

func unknownTerm(word string) error {
	return fault.Input("%q is no rule of a table", text.Truncate(word, 40)).
		WithHint("the rules are %s, a payout such as 6:5, and a penetration such as 75%% or 4.5/6", strings.Join(Terms(), ", "))
}
