package ruleset

import (
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
)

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
