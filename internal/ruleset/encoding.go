package ruleset

import (
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Encode writes rules as one word: "classic", or how they differ from it, as in
// "decks=6,soft17=stand". Journals hold this form, so it never changes.
func Encode(r blackjack.Rules) string {
	var changes []string
	for _, o := range Options {
		if value := o.Get(r); value != o.Default {
			changes = append(changes, o.Name+"="+value)
		}
	}
	if changes == nil {
		return "classic"
	}
	return strings.Join(changes, ",")
}

// Decode reads what [Encode] wrote. It refuses an option that it does not know,
// since a round could not be replayed without it.
func Decode(word string) (blackjack.Rules, error) {
	r := blackjack.Classic()
	if word == "classic" {
		return r, nil
	}
	for change := range strings.SplitSeq(word, ",") {
		name, value, _ := strings.Cut(change, "=")
		o, ok := Find(name)
		if !ok {
			return r, lang.Errorf("unknown rule %q", text.Truncate(name, 40))
		}
		if err := o.Set(&r, value); err != nil {
			return r, err
		}
		// What is typed may be rounded, but what was stored may not.
		if strings.ContainsAny(value, "./") {
			return r, lang.Errorf("unknown value %q of %s", text.Truncate(value, 40), name)
		}
	}
	return r, r.Validate()
}

// ToMap returns the value of every option, by its name.
func ToMap(r blackjack.Rules) map[string]string {
	values := make(map[string]string, len(Options))
	for _, o := range Options {
		values[o.Name] = o.Get(r)
	}
	return values
}

// FromMap reads what [ToMap] returned, in this or any other version. An option
// that is not mentioned has its default, and a name that is unknown is passed over.
func FromMap(values map[string]string) (blackjack.Rules, error) {
	r := blackjack.Classic()
	for _, o := range Options {
		value, mentioned := values[o.Name]
		if !mentioned {
			continue
		}
		if err := o.Set(&r, value); err != nil {
			return r, err
		}
	}
	return r, r.Validate()
}

// Object is rules as the commands' JSON gives them: a field for each option.
type Object blackjack.Rules

// MarshalJSON leaves numbers, true and false bare.
func (r Object) MarshalJSON() ([]byte, error) {
	out := append(make([]byte, 0, 256), '{')
	for i, o := range Options {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, `"`+strings.ReplaceAll(o.Name, "-", "_")+`":`...)
		if value := o.Get(blackjack.Rules(r)); o.Boolean() || strings.Trim(value, "0123456789") == "" {
			out = append(out, value...)
		} else {
			out = strconv.AppendQuote(out, value)
		}
	}
	return append(out, '}'), nil
}
