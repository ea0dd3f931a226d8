// Package ruleset names the options of a table, so that flags, table files and
// journals all spell them one way, and describes them in words.
package ruleset

import (
	"cmp"
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Option is one of the [blackjack.Rules], under the name that flags and files use.
type Option struct {
	Name   string
	About  string
	Values []string // every value; empty for a number with too many to list
	Get    func(blackjack.Rules) string
	parse  func(*blackjack.Rules, string) bool
	expect string // what to say in place of Values
}

type rules = blackjack.Rules

// Options lists every option.
var Options = []Option{
	number("decks", "decks in the shoe", 1, 8, func(r *rules) *int { return &r.Decks }),
	either("soft17", "what the dealer does on soft 17", "hit", "stand", func(r *rules) *bool { return &r.HitSoft17 }).
		alsoTaking(map[string]string{"h17": "hit", "s17": "stand"}),
	named("payout", "what a blackjack pays", []string{"3:2", "6:5", "1:1"}, func(r *rules) enumerated { return &r.Payout }),
	named("double", "which first two cards may double", []string{"any", "9-11", "10-11"}, func(r *rules) enumerated { return &r.Double }),
	flag("das", "double after a split", func(r *rules) *bool { return &r.DoubleAfterSplit }),
	number("max-hands", "hands that splits may make", 1, 4, func(r *rules) *int { return &r.MaxHands }),
	flag("resplit-aces", "split aces may be split again", func(r *rules) *bool { return &r.ResplitAces }),
	flag("hit-split-aces", "split aces play like other hands", func(r *rules) *bool { return &r.HitSplitAces }),
	named("surrender", "giving up half the bet", []string{"none", "late", "early"}, func(r *rules) enumerated { return &r.Surrender }),
	either("hole-card", "the dealer's second card", "none", "peek", func(r *rules) *bool { return &r.NoHoleCard }),
	number("penetration", "percent of the shoe dealt before a shuffle", 0, 100, func(r *rules) *int { return &r.Penetration }),
}

// Find returns the option with that name.
func Find(name string) (Option, bool) {
	i := slices.IndexFunc(Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return Options[i], true
}

// Boolean reports whether the option is true or false.
func (o Option) Boolean() bool { return len(o.Values) > 0 && o.Values[0] == "true" }

// Expects says what the option takes: "hit or stand", "1 to 8".
func (o Option) Expects() string {
	if o.expect != "" {
		return o.expect
	}
	return text.List(o.Values, "or")
}

// Set changes the option in r, or says what it takes and changes nothing. It
// does not look for contradictions: see [blackjack.Rules.Validate].
func (o Option) Set(r *blackjack.Rules, value string) error {
	if !o.parse(r, strings.ToLower(strings.TrimSpace(value))) {
		return fault.Input("%s must be %s, not %q", o.Name, o.Expects(), text.Truncate(value, 40))
	}
	return nil
}

func number(name, about string, least, most int, field func(*rules) *int) Option {
	o := Option{
		Name: name, About: about, expect: fmt.Sprintf("a whole number from %d to %d", least, most),
		Get: func(r rules) string { return strconv.Itoa(*field(&r)) },
		parse: func(r *rules, value string) bool {
			if most == 100 {
				value = strings.TrimSpace(strings.TrimSuffix(value, "%"))
			}
			n, err := strconv.Atoi(value)
			if err != nil || n < least || n > most {
				return false
			}
			*field(r) = n
			return true
		},
	}
	for n := least; n <= most && most < 10; n++ {
		o.Values = append(o.Values, strconv.Itoa(n))
	}
	return o
}

func either(name, about, yes, no string, field func(*rules) *bool) Option {
	return Option{
		Name: name, About: about, Values: []string{yes, no},
		Get: func(r rules) string {
			if *field(&r) {
				return yes
			}
			return no
		},
		parse: func(r *rules, value string) bool {
			if value != yes && value != no {
				return false
			}
			*field(r) = value == yes
			return true
		},
	}
}

func flag(name, about string, field func(*rules) *bool) Option {
	return either(name, about, "true", "false", field).
		alsoTaking(map[string]string{"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"})
}

// alsoTaking lets the option be set by other words for its values.
func (o Option) alsoTaking(synonyms map[string]string) Option {
	strict := o.parse
	o.parse = func(r *rules, value string) bool { return strict(r, cmp.Or(synonyms[value], value)) }
	return o
}

type enumerated interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

func named(name, about string, values []string, field func(*rules) enumerated) Option {
	return Option{
		Name: name, About: about, Values: values,
		Get:   func(r rules) string { return field(&r).String() },
		parse: func(r *rules, value string) bool { return field(r).UnmarshalText([]byte(value)) == nil },
	}
}
