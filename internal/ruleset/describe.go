package ruleset

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A place is where a table's summary mentions an option. The headline is always
// shown. A detail is shown only if it differs from the classic table's.
type place uint8

// The places. Among the details, a higher one comes earlier.
const (
	otherDetail place = iota
	secondDetail
	firstDetail
	inHeadline
	valueInHeadline // The value is shown alone, since it needs no words.
)

// Headline returns the few rules that a player looks for first, in short phrases.
func Headline(r blackjack.Rules) []string {
	var phrases []string
	for _, o := range Options {
		switch o.place {
		case inHeadline:
			phrases = append(phrases, o.Phrase(r))
		case valueInHeadline:
			phrases = append(phrases, o.Get(r))
		}
	}
	return phrases
}

// Details returns, in short phrases, the rules beyond the headline that differ
// from the classic ones.
func Details(r blackjack.Rules) []string {
	var details []Option
	for _, o := range Options {
		if o.place < inHeadline && o.matters(r) {
			details = append(details, o)
		}
	}
	order.Sort(details, func(a, b Option) int { return cmp.Compare(b.place, a.place) })
	return phrasesOf(details, r)
}

// Game says which game r is, for the heading of a report. It has a phrase for each
// rule that has an effect, at its default or not, and leaves out only a rare rule
// that is off. The penetration comes last.
func Game(r blackjack.Rules) []string {
	var named []Option
	for _, o := range Options {
		if !o.applies(r) || o.GoesWithoutSaying(r) {
			continue
		}
		if i := slices.IndexFunc(named, func(n Option) bool { return n.Name == o.follows }); i >= 0 {
			named = slices.Insert(named, i+1, o)
		} else {
			named = append(named, o)
		}
	}
	return phrasesOf(named, r)
}

// GameOffTheTop is [Game] without the penetration, for a figure that holds for one
// round from a given shoe.
func GameOffTheTop(r blackjack.Rules) []string {
	penetration, _ := Find("penetration")
	return slices.DeleteFunc(Game(r), func(phrase string) bool { return phrase == penetration.Phrase(r) })
}

// SummaryAndRest names the rules that [Game] does, but begins as [Summary] does, so
// that a space too small for them all loses only rules that are classic's too.
func SummaryAndRest(r blackjack.Rules, more ...string) string {
	told := slices.DeleteFunc(slices.Clone(Options), func(o Option) bool { return o.place < inHeadline && !o.matters(r) })
	toldPhrases := phrasesOf(told, r)
	rest := slices.DeleteFunc(Game(r), func(phrase string) bool { return slices.Contains(toldPhrases, phrase) })
	return Summary(r, slices.Concat(more, rest)...)
}

// SmallPrint returns what a felt says beside the payout: the rest of the headline,
// and the details.
func SmallPrint(r blackjack.Rules) []string {
	inWords := slices.DeleteFunc(slices.Clone(Options), func(o Option) bool { return o.place != inHeadline })
	return append(phrasesOf(inWords, r), Details(r)...)
}

// Summary puts the headline, the details and any further phrases on one line.
func Summary(r blackjack.Rules, more ...string) string {
	return strings.Join(slices.Concat(Headline(r), Details(r), more), ", ")
}

// Changes returns a phrase for each rule of r that differs from the old rules, with
// what matters most to a bet first.
func Changes(old, r blackjack.Rules) []string {
	var leading, rest []Option
	for _, o := range Options {
		switch {
		case o.Get(r) == o.Get(old):
		case o.leadsChanges:
			leading = append(leading, o)
		default:
			rest = append(rest, o)
		}
	}
	return phrasesOf(slices.Concat(leading, rest), r)
}

// Phrases says how some options are set in r: "no hole card and early surrender".
func Phrases(options []Option, r blackjack.Rules) string {
	return text.List(phrasesOf(options, r), "and")
}

func phrasesOf(options []Option, r rules) []string {
	var phrases []string
	for _, o := range options {
		phrases = append(phrases, o.Phrase(r))
	}
	return phrases
}
