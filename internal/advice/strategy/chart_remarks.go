package strategy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

// maxRemark is the longest line that is read as a sentence, in bytes.
const maxRemark = 300

var (
	surrenderVerb = lazy.Regexp(`(?i)^\W*(?:(?:late|early|always)\s+)?surrender\b(?:\s+(?:on|with)\b)?\W*|\W+surrender\W*$`)
	// ruleWords matches what a title says of the table, where a number is no hand.
	ruleWords = lazy.Regexp(`(?i)dealer\s+(?:must\s+)?(?:hits?|stands?)[a-z ]*17s?|(?:hits|stands)[a-z ]*17s?|\b[hs]17\b|[\d-]+[ -]*(?:decks?|hands)|\d\s*(?::|to)\s*[125]\b`)
)

// readRemark takes a line that is no row of the chart. It may say where to surrender, or be a title.
func (s *sheet) readRemark(line string, number int) {
	if entries := s.surrendersIn(line); entries != nil {
		s.laidOver = append(s.laidOver, entries...)
		s.assume("line %d is read as saying where to surrender", number)
		return
	}
	if s.seemsToPlay(line) {
		s.leftOut = append(s.leftOut, strconv.Itoa(number))
	}
	if !namesMatchup(line) {
		s.readTitle(line)
	}
}

// surrendersIn reads "Surrender 16 v 9, 10, A and 15 v 10", which under a title of Surrender
// needs no verb. It returns nil unless every word is understood.
func (s *sheet) surrendersIn(line string) (entries []entry) {
	if len(line) > maxRemark || (!s.surrenders && !mentions(line, "surrender")) {
		return nil
	}
	before, rest, more := notation.CutVersus(surrenderVerb().ReplaceAllString(line, ""))
	hand := strings.Join(remarkWords(strings.TrimLeft(before, "-• ")), " ")
	for more {
		before, rest, more = notation.CutVersus(rest)
		words := remarkWords(before)
		next := ""
		if more {
			words, next = cutNextHand(words)
		}
		ups := upsIn(words)
		if ups == nil || !isHand(hand) {
			return nil
		}
		for _, up := range ups {
			entries = append(entries, entry{hand: hand, up: up})
		}
		hand = next
	}
	return entries
}

// remarkWords splits a sentence, and drops the words that only join others.
func remarkWords(sentence string) []string {
	return slices.DeleteFunc(fields(dashes.Replace(strings.TrimRight(sentence, ". ")), ' '), func(word string) bool {
		return slices.Contains([]string{"and", "or", "&", "dealer"}, strings.ToLower(word))
	})
}

// cutNextHand parts "9 10 A 15" into the dealer's cards and the hand after them.
// It returns nothing if that can be done in more than one way.
func cutNextHand(words []string) (ups []string, hand string) {
	for i := 1; i < len(words); i++ {
		label := strings.Join(words[i:], " ")
		if upOf(label) > 0 || !isHand(label) || upsIn(words[:i]) == nil {
			continue
		}
		if hand != "" {
			return nil, ""
		}
		ups, hand = words[:i], label
	}
	return ups, hand
}

// upsIn reads words that are each a dealer's card or a range such as 9-A, or returns nil.
func upsIn(words []string) (ups []int) {
	for _, word := range words {
		if up := upOf(word); up > 0 {
			ups = append(ups, up)
			continue
		}
		first, last, _ := strings.Cut(word, "-")
		from, to := slices.Index(Ups, upOf(first)), slices.Index(Ups, upOf(last))
		if from < 0 || to < from {
			return nil
		}
		ups = append(ups, Ups[from:to+1]...)
	}
	return ups
}

// namesMatchup reports whether a line sets a hand against a dealer's card.
func namesMatchup(line string) bool {
	if !mentions(line, "v", "against") {
		return false
	}
	for before, rest, more := notation.CutVersus(line); more; before, rest, more = notation.CutVersus(rest) {
		after := remarkWords(rest[:min(len(rest), maxLabel)])
		if len(after) > 0 && upsIn(after[:1]) != nil && slices.ContainsFunc(remarkWords(before), isHand) {
			return true
		}
	}
	return false
}

// seemsToPlay reports whether a line holds a hand and something to do with it.
func (s *sheet) seemsToPlay(line string) bool {
	if namesMatchup(line) {
		return true
	}
	if len(legendIn(line)) > 0 {
		return false
	}
	words := remarkWords(ruleWords().ReplaceAllString(line, " "))
	acts := s.surrenders || slices.ContainsFunc(words, isCode)
	return acts && slices.ContainsFunc(words, isHand)
}

// layOver puts the surrenders that sentences give over the finished chart.
func (r *chartReader) layOver() {
	for _, e := range r.laidOver {
		rows, _ := r.rowsOf(e)
		for _, row := range rows {
			cell := Cell{row, e.up}
			if before := r.chart.At(cell); before.First != 0 {
				r.chart.Set(cell, Play{blackjack.Surrender, cmp.Or(before.Else, before.First)})
			}
		}
	}
}

// tellOfUnread names the lines that seem to hold a play and were not used.
func (s *sheet) tellOfUnread() {
	const wayOut = "put each play in a row of the chart"
	switch len(s.leftOut) {
	case 0:
	case 1:
		s.assumeFirst("line %s seems to hold a play, but is left out; %s", s.leftOut[0], wayOut)
	default:
		s.assumeFirst("lines %s seem to hold plays, but are left out; %s", namesOf(s.leftOut), wayOut)
	}
}
