package ruleset

import (
	"slices"
	"strings"
)

// Meant returns the option that people have in mind when they try a word as a flag
// or a key. If the word also says how it is set, as "h17" and "no-das" do, value is not "".
func Meant(word string) (o Option, value string, ok bool) {
	word = strings.ToLower(strings.ReplaceAll(word, "_", "-"))
	for _, o := range Options {
		for _, t := range slices.Concat(o.triedAs, o.short.terms) {
			if strings.EqualFold(t.word, word) {
				return o, t.value, true
			}
		}
	}
	name, negated := strings.CutPrefix(word, "no-")
	if !negated {
		return Option{}, "", false
	}
	o, ok = Find(name)
	if !ok && !strings.HasPrefix(name, "no-") {
		o, _, ok = Meant(name)
	}
	if ok && o.Boolean() {
		return o, "false", true
	}
	return o, "", ok
}
