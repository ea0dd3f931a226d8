package strategy

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

// This file reads lists of indices as books print them, with the hand, the dealer's
// card and the action in one phrase, such as "16 v 10 stand".

// leadingAction parts an action from the hand that follows it, as in "double down on 11".
var leadingAction = lazy.Regexp(`(?i)^\s*(\pL{2,})(?: down)?(?: on| with)?[\s:]+(.*)$`)

// findPhraseHeading finds a heading that has the index, but not both a hand and an action, as
// "Play,Index" does. A title may have such words too, so some row must have an index under it.
func findPhraseHeading(lines []string) (listHeading, bool) {
	for _, named := range []role{playRole, handRole} {
		h, ok := findListHeading(lines, named, countRole)
		if !ok || h.has(upRole) {
			continue
		}
		// Of two columns of plays, as in "Play,Index,Action", the first has the hand.
		var plays []int
		for column, name := range h.names {
			if roleNames[named]().MatchString(squash(name)) && squash(name) != "" {
				plays = append(plays, column)
			}
		}
		if plays == nil {
			continue
		}
		h.columns[handRole], h.columns[playRole], h.columns[deviationRole] = plays[0], plays[len(plays)-1], -1
		if slices.ContainsFunc(lines[h.line:], h.holdsIndex) {
			return h, true
		}
	}
	return listHeading{}, false
}

func (h listHeading) holdsIndex(line string) bool {
	values, isRow := h.read(dashes.Replace(line))
	return isRow && countPattern().MatchString(unspaced(values[countRole]))
}

// hasPhrases reports whether one column holds both the hand and the action.
func (h listHeading) hasPhrases() bool {
	return h.has(handRole) && h.columns[handRole] == h.columns[playRole]
}

// joinPhrase mends a record whose phrase holds the separator, as "10,10 v 5 split" does.
func (h listHeading) joinPhrase(record []string) []string {
	const mostFields = 8
	first := h.columns[handRole]
	for n := 1; n <= min(mostFields, 1+len(record)-len(h.names)); n++ {
		phrase := strings.Join(record[first:first+n], " ")
		if _, _, ok := cutAction(phrase); ok {
			return slices.Replace(record, first, first+n, phrase)
		}
	}
	return record
}

// cutAction parts a phrase into a hand against an up card, and the action before or after them.
func cutAction(phrase string) (matchup, action string, ok bool) {
	// A list that is copied from a page may have spaces of any kind.
	phrase = strings.Join(strings.Fields(phrase), " ")
	if actionIn(phrase, "") == blackjack.Insure {
		return "", phrase, true
	}
	hand, rest, _ := notation.CutVersus(phrase)
	const mostWords = 5
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" \t,:()=->→", r) })
	for n := 1; n < len(words) && len(words) <= mostWords; n++ {
		up, action := strings.Join(words[:n], " "), strings.Join(words[n:], " ")
		if upOf(up) > 0 && actionIn(action, "") != 0 {
			return hand + " v " + up, action, true
		}
	}
	if m := leadingAction().FindStringSubmatch(hand); m != nil && len(words) > 0 && actionIn(m[1], "") != 0 {
		return m[2] + " v " + rest, m[1], true
	}
	return "", "", false
}

// readPhrase gives the hand and the action of a row their own values, and reports whether it has both.
func (r *indexReader) readPhrase(values *[roles]string) bool {
	matchup, action, ok := cutAction(values[handRole])
	if !ok {
		r.refuse(r.line, "write it as 16 v 10 stand", "%s is not a hand, the dealer's card and an action", quote(values[handRole]))
		return false
	}
	values[handRole], values[playRole] = matchup, action
	return true
}
