package strategy

import (
	"slices"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// A gridHeading is a line that lists the dealer's cards, above rows of plays.
type gridHeading struct {
	separator rune
	// ups has the card of each column of plays, and columns its field.
	ups, columns []int
	// kindColumn is the field that says hard, soft or pair, or -1.
	kindColumn int
}

var (
	faceCard       = lazy.Regexp(`(?i)(^|[^a-z])([jqk]|jacks?|queens?|kings?)$`)
	tenCard        = lazy.Regexp(`(?i)10|^t`)
	surrenderTitle = lazy.Regexp(`^(late|early)?surrenders?(table|chart|hands?|totals?)?(23456789.*)?$`)
)

// cardsIn finds the dealer's cards in a line, whether or not all are there.
func cardsIn(line string, separator rune) gridHeading {
	record := fields(line, separator)
	h := gridHeading{separator: separator, kindColumn: -1}
	values := make([]int, len(record))
	for i, field := range record {
		values[i] = upOf(field)
		if values[i] == 10 && isFaceCard(field) {
			values[i] = faceColumn
		}
		if roleNames[kindRole]().MatchString(squash(field)) {
			h.kindColumn = i
		}
	}
	for i, up := range values {
		// A corner cell such as "x" may look like a card.
		corner := i <= 1 && len(h.ups) == 0 && up > 0 && slices.Contains(values[i+1:], up) && (i == 0 || record[0] == "")
		if up != 0 && !corner {
			h.ups = append(h.ups, up)
			h.columns = append(h.columns, i)
		}
	}
	return h
}

// faceColumn stands in a heading's ups for a jack, a queen or a king.
const faceColumn = -10

func isFaceCard(name string) bool {
	return faceCard().MatchString(name) && !tenCard().MatchString(name)
}

// flaws returns the cards that a heading lacks, and those that it repeats.
func (h gridHeading) flaws() (lacking, repeated []string) {
	for _, up := range Ups {
		switch i := slices.Index(h.ups, up); {
		case i < 0:
			lacking = append(lacking, ValueName(up))
		case slices.Contains(h.ups[i+1:], up):
			repeated = append(repeated, ValueName(up))
		}
	}
	return lacking, repeated
}

// headingIn reads a line that lists each of the dealer's cards once.
func headingIn(line string) (gridHeading, bool) {
	if !mentions(line, "7", "seven") || !mentions(line, "9", "nine") {
		return gridHeading{}, false
	}
	for _, separator := range separators {
		h := cardsIn(line, separator)
		if lacking, repeated := h.flaws(); lacking == nil && repeated == nil {
			return h, true
		}
	}
	return gridHeading{}, false
}

// A gridRow is a line under a heading.
type gridRow struct {
	// label has the fields left of the plays, and codes a field for each of the heading's ups.
	label, codes []string
	// kind is the field that may say hard, soft or pair.
	kind string
}

func (h gridHeading) row(line string) gridRow {
	if h.separator == ' ' {
		return h.rowByEye(line)
	}
	row := h.rowByFields(line)
	if !row.isWhole() {
		// Tabs that line columns up do not match the heading's one for one.
		if byEye := h.rowByEye(line); byEye.isWhole() && h.separator == '\t' {
			return byEye
		}
	}
	return row
}

func (h gridHeading) rowByFields(line string) (row gridRow) {
	record := fields(line, h.separator)
	first := max(h.columns[0], 1)
	last := h.columns[len(h.columns)-1]
	shift := first - h.columns[0] // A heading may lack its empty first field.
	record = append(record, make([]string, last+3)...)
	label := slices.Clone(record[:first])
	// A hand such as A,7 takes two fields if it has no quotes.
	joined := record[first-1] + "," + record[first]
	_, endsInKind := kindNamed(record[last+shift+1])
	if h.separator == ',' && record[last+shift+1] != "" && record[first] != "" && isHand(joined) && (!endsInKind || isCode(record[last+shift+1])) {
		label[first-1] = joined
		shift++
	}
	for _, column := range h.columns {
		row.codes = append(row.codes, record[column+shift])
	}
	switch next := record[last+shift+1]; {
	case h.kindColumn > last:
		row.kind = fieldAt(record, h.kindColumn+shift)
	case len(next) > 1 && !isCode(next):
		row.kind = next
	}
	row.label = filled(label)
	// The kind may stand after the hand, as well as before it.
	if n := len(row.label); n > 1 && !isHand(row.label[n-1]) && isHand(row.label[n-2]) {
		if _, named := kindNamed(row.label[n-1]); named {
			row.kind, row.label = row.label[n-1], row.label[:n-1]
		}
	}
	return row
}

// rowByEye reads columns that are lined up with spaces, where a hand may be several words.
func (h gridHeading) rowByEye(line string) (row gridRow) {
	const longestLabel = 5
	words := fields(line, ' ')
	labelOf := func(n int) string { return strings.Join(words[:n], " ") }
	endsLabel := func(n int) bool { return n > 0 && !isCode(words[n-1]) && isHand(labelOf(n)) }
	n := max(len(words)-len(h.ups), 0)
	if !endsLabel(n) {
		for length := min(len(words), longestLabel); length > 0; length-- {
			if endsLabel(length) {
				n = length
				break
			}
		}
	}
	row.label = filled([]string{labelOf(n)})
	for i := range h.ups {
		row.codes = append(row.codes, fieldAt(words, n+i))
	}
	if next := fieldAt(words, n+len(h.ups)); isCode(next) {
		row.codes = append(row.codes, next)
	} else {
		row.kind = next
	}
	return row
}

func (r gridRow) hand() string { return fieldAt(r.label, len(r.label)-1) }

func (r gridRow) knownCodes() (known int) {
	for _, code := range r.codes {
		if isCode(code) {
			known++
		}
	}
	return known
}

// holdsPlays tells a row of the chart from a title or a legend.
func (r gridRow) holdsPlays() bool { return r.knownCodes() > len(r.codes)/2 }

func (r gridRow) isWhole() bool { return isHand(r.hand()) && r.knownCodes() == len(r.codes) }

// readGrid reads rows of plays, under the heading given or under those among them.
func (s *sheet) readGrid(lines []string, h gridHeading) {
	s.namesHard = slices.ContainsFunc(lines, func(line string) bool { return mentions(line, "hard") })
	for i, line := range lines {
		next, isHeading := headingIn(line)
		switch {
		case isHeading:
			h = next
			s.readTitle(line)
		case h.ups == nil:
			s.readRemark(line, i+1)
		default:
			s.readGridRow(h, line, i+1)
		}
	}
}

func (s *sheet) readGridRow(h gridHeading, line string, number int) {
	row := h.row(line)
	given := filled(row.codes)
	if always, ok := strings.CutPrefix(squash(strings.Join(given, "")), "always"); ok && isCode(always) {
		given = slices.Repeat([]string{always}, len(h.ups))
		row.codes = given
	}
	isProse := h.separator == ' ' && !row.holdsPlays() && (len(given) < len(h.ups) || len(strings.Join(given, "")) > 2*len(h.ups))
	isRow := row.holdsPlays() || (isHand(row.hand()) && !isProse && !namesMatchup(line) && (s.surrenders || len(legendIn(line)) == 0))
	switch {
	case !isRow || (h.separator == ' ' && !isHand(row.hand()) && len(legendIn(line)) > 0):
		s.readRemark(line, number)
		return
	case h.separator == ' ' && len(given) != len(h.ups):
		s.refuse(number, "write one play under each of the dealer's cards", "%s has %d plays for %d cards", quote(row.hand()), len(given), len(h.ups))
		s.damaged = true
		return
	}
	section := sectionOf(strings.Join(row.label[:max(len(row.label)-1, 0)], " "), s.section)
	if kind, named := kindNamed(row.kind); named {
		section = kind
	} else if moveWord().MatchString(row.kind) && len(legendIn(row.kind)) == 0 {
		s.assume("line %d: %s stands beside the plays, and is left out", number, quote(row.kind))
	}
	if len(row.label) > 1 && s.namesHard {
		s.section = section // A name beside the first row alone is how merged cells are saved.
	}
	for i, up := range h.ups {
		if up != faceColumn {
			s.add(entry{line: number, hand: row.hand(), section: section, up: up, code: row.codes[i]})
		} else if !strings.EqualFold(row.codes[i], row.codes[slices.Index(h.ups, 10)]) {
			s.assume("line %d: the play against a face card differs from that against a 10, which is used for both", number)
		}
	}
}

// headingFor makes up the heading of a file that has none, from its first row of plays.
func headingFor(lines []string) (gridHeading, bool) {
	for _, line := range lines {
		for _, separator := range separators {
			record := fields(line, separator)
			first := playsStart(record)
			if first < 1 || len(record) < first+len(Ups) || isCode(fieldAt(record, first+len(Ups))) {
				continue
			}
			h := gridHeading{separator: separator, ups: Ups, kindColumn: -1}
			for i := range Ups {
				h.columns = append(h.columns, first+i)
			}
			if isHand(h.row(line).hand()) {
				return h, true
			}
		}
	}
	return gridHeading{}, false
}

// playsStart returns the field at which a row's plays start, be they codes or digits, or -1.
func playsStart(record []string) int {
	if len(record) < len(Ups) {
		return -1
	}
	if first := slices.IndexFunc(record, isCode); first >= 0 {
		return first
	}
	first := len(record) - len(Ups)
	if slices.ContainsFunc(record[first:], func(field string) bool { return len(field) != 1 || !unicode.IsDigit(rune(field[0])) }) {
		return -1
	}
	return first
}

// refuseBarePlays refuses a file whose rows name no hands, and reports whether it is one.
func (s *sheet) refuseBarePlays(lines []string) bool {
	i := slices.IndexFunc(lines, func(line string) bool {
		return playsStart(fields(line, ' ')) == 0
	})
	if i >= 0 {
		s.refuse(i+1, "write each row's hand to the left of its plays, as 16, A,7 or 8,8", "the rows name no hands, and each program puts them in its own order")
	}
	return i >= 0
}

// refuseFlawedHeading names what is wrong with a line that lists most of the dealer's
// cards, and reports whether there is one.
func (s *sheet) refuseFlawedHeading(lines []string) bool {
	const mostLacking = 4
	for i, line := range lines {
		if len(fields(line, ' ')) < len(Ups)-mostLacking {
			continue
		}
		lacking, repeated := cardsIn(line, ' ').flaws()
		if len(lacking) > mostLacking {
			continue
		}
		if lacking != nil {
			s.refuse(i+1, "give each of 2 to 10 and A a column", "the dealer's cards lack %s", namesOf(lacking))
		}
		if repeated != nil {
			s.refuse(i+1, "give each card one column, and put sections below one another", "the dealer's cards repeat %s", namesOf(repeated))
		}
		return true
	}
	return false
}
