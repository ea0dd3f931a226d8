package strategy

import (
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

// These are the longest label that is read, in bytes, and the greatest total that a spare row may have.
const (
	maxLabel = 60
	maxBust  = 40
)

var (
	sectionWord = lazy.Regexp(`hard|soft|pair|split`)
	kindWord    = lazy.Regexp(`^(hard|soft|pair|split|[hsp])(s|totals?|hands?)?$`)
	kindPrefix  = lazy.Regexp(`^(hard|soft|pairs?(?:of)?|split|[hsp])[_:,-]?([\d<>≤≥].*|[atjqk].*)$`)
	kindSuffix  = lazy.Regexp(`^(.+?)[_:,(-]?(hard|soft|pair)\)?$`)
	upPrefix    = lazy.Regexp(`^(?:dealer|upcard|up|vs|v|d)[ _.:]*`)
	digitGap    = lazy.Regexp(`(\d)\s+(\d)`)
	wholeNumber = lazy.Regexp(`^(\d+)\.0+$`)
	andAbove    = lazy.Regexp(`^(?:(?:>=|≥)(.+)|(.+?)(?:\+|up|(?:or|and|&)(?:more|up|higher|above|over|greater)))$`)
	andBelow    = lazy.Regexp(`^(?:(?:<=|≤)(.+)|(.+?)(?:-|(?:or|and|&)(?:less|lower|below|under|fewer)))$`)
	brackets    = strings.NewReplacer("[", "", "]", "", "(", "", ")", "", "..", "-", "~", "-", "through", "-", "thru", "-")
)

// These are the least and the greatest Total of each kind of row.
var least, greatest = [...]int{Hard: 4, Soft: 12, Pair: 1}, [...]int{Hard: 21, Soft: 21, Pair: 10}

// upOf reads the dealer's card, or returns 0. A card may have several names, as "10/J/Q/K" has.
func upOf(typed string) int {
	if typed == "" || len(typed) > maxLabel || (len(typed) == 1 && !strings.ContainsAny(typed, "123456789aAtTjJqQkKxX")) {
		return 0
	}
	name := wholeNumber().ReplaceAllString(upPrefix().ReplaceAllString(strings.ToLower(typed), ""), "$1")
	if number, err := strconv.ParseUint(name, 10, 8); err == nil {
		name = strconv.Itoa(int(number))
	}
	if name == "aces" || name == "tens" {
		name = strings.TrimSuffix(name, "s")
	}
	if card, err := notation.ParseUp(name); err == nil && card.Suit == 0 {
		return blackjack.Value(card)
	}
	cards, err := notation.ParseCards(name)
	isNoTen := func(c deck.Card) bool { return blackjack.Value(c) != 10 }
	if err != nil || len(cards) < 2 || cards[0].Rank == cards[1].Rank || slices.ContainsFunc(cards, isNoTen) {
		return 0
	}
	return 10
}

// kindOf reads a section's name, or its first letter.
func kindOf(word string) Kind {
	switch {
	case word[0] == 'h':
		return Hard
	case word == "s" || word == "soft":
		return Soft
	}
	return Pair
}

// kindNamed reads a field that is a section's name and nothing more.
func kindNamed(field string) (Kind, bool) {
	if m := kindWord().FindStringSubmatch(squash(field)); m != nil {
		return kindOf(m[1]), true
	}
	return Hard, false
}

// sectionIn returns the section that a line starts. A title that speaks of the
// table's rules starts none.
func sectionIn(line string) (Kind, bool) {
	words := sectionWord().FindAllString(strings.ToLower(line), -1)
	if len(words) == 0 || slices.ContainsFunc(words, func(w string) bool { return kindOf(w) != kindOf(words[0]) }) {
		return Hard, false
	}
	aboutRules := slices.ContainsFunc([]string{"soft17", "aftersplit", "resplit"}, func(s string) bool { return strings.Contains(squash(line), s) })
	return kindOf(words[0]), !aboutRules
}

// sectionOf returns the section that a line starts, or else the current one.
func sectionOf(line string, current Kind) Kind {
	if section, named := sectionIn(line); named {
		return section
	}
	return current
}

// labels is what a file's hands, taken together, show of the way that it numbers them.
type labels struct {
	// busts is set if totals go on past 21, so that 22 is no pair of twos.
	busts bool
	// pairTotals is set if a pair goes by its total, so that 16 is 8,8.
	pairTotals bool
	// softCards is set if a soft hand goes by the card beside its ace, so that 7 is A,7.
	softCards bool
}

func labelsOf(entries []entry) labels {
	has := map[Row]bool{}
	for i, e := range entries {
		if i > 0 && e.hand == entries[i-1].hand && e.section == entries[i-1].section {
			continue
		}
		name, section := nameOf(e.hand, e.section)
		if number, err := strconv.Atoi(name); err == nil {
			has[Row{section, number}] = true
		}
	}
	return labels{
		busts:      has[Row{Hard, 23}] || has[Row{Soft, 23}],
		pairTotals: has[Row{Pair, 16}] && has[Row{Pair, 18}],
		softCards:  has[Row{Soft, 7}] && !has[Row{Soft, 18}],
	}
}

// isHand reports whether a label names a hand in any section.
func isHand(label string) bool {
	_, asTotal := labels{}.rows(label, Hard)
	if asTotal {
		return true
	}
	_, asPair := labels{pairTotals: true}.rows(label, Pair)
	return asPair
}

// nameOf strips a label of its spaces, and of the section that it may name.
func nameOf(label string, section Kind) (string, Kind) {
	name := digitGap().ReplaceAllString(brackets.Replace(dashes.Replace(strings.ToLower(label))), "$1,$2")
	name = strings.Join(strings.Fields(name), "")
	if m := kindPrefix().FindStringSubmatch(name); m != nil {
		name, section = m[2], kindOf(m[1])
	} else if m := kindSuffix().FindStringSubmatch(name); m != nil {
		name, section = m[1], kindOf(m[2])
	}
	return wholeNumber().ReplaceAllString(name, "$1"), section
}

// rows returns the rows that a label names. A spare label, such as 2 or "bust", names
// none, and is still a hand.
func (l labels) rows(label string, section Kind) (rows []Row, ok bool) {
	if label == "" || len(label) > maxLabel {
		return nil, false
	}
	name, section := nameOf(label, section)
	if name == "bust" {
		return nil, true
	}
	from, to, ok := l.span(strings.Replace(name, "to", "-", 1), section)
	if !ok {
		from, ok = rowOfCards(label) // Words need their spaces.
		to = from
	}
	if !ok {
		return l.listedRows(name, section)
	}
	for total := max(from.Total, least[from.Kind]); total <= min(to.Total, greatest[from.Kind]); total++ {
		rows = append(rows, Row{from.Kind, total})
	}
	return rows, true
}

// listedRows reads several hands in one label, such as "13,14" or "A2/A3".
func (l labels) listedRows(name string, section Kind) (rows []Row, ok bool) {
	separator := ","
	if strings.Contains(name, "/") {
		separator = "/"
	}
	for part := range strings.SplitSeq(name, separator) {
		row, ok := l.row(part, section)
		// Only a rising list is one of totals: 10,4,2 is three cards.
		if !ok || row.Total < least[row.Kind] || row.Total > greatest[row.Kind] || (rows != nil && row != Row{rows[0].Kind, rows[len(rows)-1].Total + 1}) {
			return nil, false
		}
		rows = append(rows, row)
	}
	return rows, true
}

// span reads one row, or a range such as "5-8" or "17+".
func (l labels) span(name string, section Kind) (from, to Row, ok bool) {
	if m := andAbove().FindStringSubmatch(name); m != nil {
		from, ok = l.row(m[1]+m[2], section)
		return from, Row{from.Kind, greatest[from.Kind]}, ok
	}
	if m := andBelow().FindStringSubmatch(name); m != nil {
		to, ok = l.row(m[1]+m[2], section)
		return Row{to.Kind, least[to.Kind]}, to, ok
	}
	if bound, above := strings.CutPrefix(name, ">"); above {
		from, ok = l.row(bound, section)
		return Row{from.Kind, from.Total + 1}, Row{from.Kind, greatest[from.Kind]}, ok
	}
	if bound, below := strings.CutPrefix(name, "<"); below {
		to, ok = l.row(bound, section)
		return Row{to.Kind, least[to.Kind]}, Row{to.Kind, to.Total - 1}, ok
	}
	one, oneOK := l.row(name, section)
	left, right, _ := strings.Cut(name, "-")
	from, fromOK := l.row(left, section)
	to, toOK := l.row(right, section)
	isRange := fromOK && toOK && from.Kind == to.Kind
	switch {
	case oneOK && (left == right || strings.Contains(name, "a")): // 8-8 and A-7 are cards.
	case isRange && from.Total <= to.Total:
		return from, to, true
	case isRange && !oneOK:
		return to, from, true
	}
	return one, one, oneOK
}

// row reads a number as its section counts, or else cards. The row may be a spare one.
func (l labels) row(name string, section Kind) (Row, bool) {
	parsed, err := strconv.ParseUint(name, 10, 8)
	number := int(parsed)
	isTwins := number > 11 && number%11 == 0
	switch {
	case err != nil:
	case section == Pair && l.pairTotals && (number == 2 || number == 22):
		return Row{Pair, 1}, true
	case section == Pair && l.pairTotals && number%2 == 0 && number <= 20:
		return Row{Pair, number / 2}, true
	case section == Soft && l.softCards && number <= 10:
		return Row{Soft, number + 11}, true
	case section != Pair && number <= maxBust && (l.busts || !isTwins):
		return Row{section, number}, true
	case section == Pair && number > 11 && !isTwins:
		return Row{}, false
	}
	if value := upOf(name); value > 0 && section == Pair {
		return Row{Pair, value}, true
	}
	if name == "1111" {
		return Row{Pair, 1}, true
	}
	return rowOfCards(name)
}

// rowOfCards reads two cards, such as "A,7", "8s" or "ace seven".
func rowOfCards(label string) (Row, bool) {
	hand, err := notation.ParseHand(label)
	switch {
	case err != nil || len(hand.Cards) != 2 || hand.Cards[1].Suit != 0:
		return Row{}, false
	case hand.Pair() > 0:
		return Row{Pair, hand.Pair()}, true
	}
	return TotalRow(blackjack.Score{Total: hand.Total, Soft: hand.Soft}), true
}
