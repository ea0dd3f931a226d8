package strategy

import (
	"slices"
	"strings"
)

// An entry is one cell of a file, as it is written.
type entry struct {
	line    int
	hand    string
	section Kind
	up      int
	code    string
	// surrenders is set in a section that says only where to surrender.
	surrenders bool
}

// A sheet is the cells of a chart's file, whatever its layout, before any is given a meaning.
type sheet struct {
	findings
	entries []entry
	// laidOver has the cells that sentences say to surrender.
	laidOver []entry
	// leftOut has the numbers of the lines that seem to hold a play, and give no cell.
	leftOut []string
	// legend maps a squashed code to the one of ours that the file says it means.
	legend map[string]string
	// unheaded is set if no line lists the dealer's cards, so that 2 to A is only a guess.
	unheaded bool
	// damaged is set if a row was refused whole, so that a missing row is no news.
	damaged bool
	// namesHard is unset in a file where having no section's name may be what marks a hard total.
	namesHard bool

	section    Kind
	surrenders bool
}

// readSheet finds the layout of a file and its cells.
func readSheet(lines []string) *sheet {
	s := &sheet{legend: map[string]string{}}
	if s.readTurned(lines) {
		return s
	}
	if i := slices.IndexFunc(lines, isHeading); i >= 0 {
		s.readGrid(lines, gridHeading{})
		if len(s.entries) == 0 && len(s.faults) == 0 {
			s.refuse(i+1, exampleHint, "no row of plays follows the dealer's cards")
		}
		return s
	}
	if h, ok := findListHeading(lines, handRole, upRole, playRole); ok {
		s.readList(lines, h)
	}
	if len(s.entries) > 0 || s.refuseFlawedHeading(lines) {
		return s
	}
	if h, ok := headingFor(lines); ok {
		s.unheaded = true
		s.readGrid(lines, h)
		return s
	}
	s.readBareList(lines)
	if len(s.entries) == 0 && !s.refuseBarePlays(lines) {
		s.refuse(0, exampleHint, "no chart was found: neither rows of a hand and its ten plays, nor lines of a hand, a dealer's card and a play")
	}
	return s
}

func isHeading(line string) bool {
	_, ok := headingIn(line)
	return ok
}

func (s *sheet) add(e entry) {
	e.surrenders = s.surrenders
	s.entries = append(s.entries, e)
}

// readTitle takes a line that holds no plays. It may start a section, or explain codes.
func (s *sheet) readTitle(line string) {
	legend := legendIn(line)
	for code, meaning := range legend {
		s.legend[code] = meaning
	}
	switch section, named := sectionIn(line); {
	case len(legend) > 0:
	case named:
		s.section = section
		s.surrenders = false
	case len(s.entries) > 0 && surrenderTitle().MatchString(squash(line)):
		s.section = Hard
		s.surrenders = true
	}
}

// readList reads a cell from each line.
func (s *sheet) readList(lines []string, h listHeading) {
	ignored := map[int]bool{}
	for i, line := range lines {
		values, isRow := h.read(line)
		up := upOf(values[upRole])
		switch {
		case i+1 == h.line:
			s.readTitle(line)
		case i < h.line || !isRow || (up == 0 && !isHand(values[handRole])) || s.surrendersIn(line) != nil:
			s.readRemark(line, i+1)
		case up == 0:
			s.refuse(i+1, upHint, "the dealer's card cannot be %s", quote(values[upRole]))
		default:
			s.add(entry{line: i + 1, hand: values[handRole], section: kindIn(values, s.section), up: up, code: values[playRole]})
			for column := range h.others(line, handRole, upRole, playRole, kindRole, softRole, pairRole) {
				ignored[column] = true
			}
		}
	}
	s.tellOfIgnored(h, ignored)
}

// readBareList reads a cell from each line of a file that has no heading.
func (s *sheet) readBareList(lines []string) {
	for i, line := range lines {
		words := slices.DeleteFunc(fields(line, ' '), func(word string) bool { return word == "v" || strings.HasPrefix(word, "vs") })
		section := s.section
		if n := len(words); n > 3 && !isCode(words[n-1]) {
			section = sectionOf(words[n-1], section)
			words = words[:n-1]
		}
		n := len(words)
		if n < 3 || !isCode(words[n-1]) || upOf(words[n-2]) == 0 || !isHand(strings.Join(words[:n-2], " ")) {
			s.readRemark(line, i+1)
			continue
		}
		s.add(entry{line: i + 1, hand: strings.Join(words[:n-2], " "), section: section, up: upOf(words[n-2]), code: words[n-1]})
		s.assume("no line names the columns, so they are read as the hand, the dealer's card and the play")
	}
}

// readTurned reads a chart that has the hands across the top and the dealer's cards
// down the side, and reports whether the file is one.
func (s *sheet) readTurned(lines []string) bool {
	const fewestHands = 20
	for top, line := range lines {
		for _, separator := range separators {
			hands := fields(line, separator)
			if len(hands) <= fewestHands || slices.ContainsFunc(filled(hands[2:]), func(hand string) bool { return !isHand(hand) }) {
				continue
			}
			if len(filled(hands)) >= fewestHands && !isHeading(line) {
				s.readTurnedRows(lines, top, hands, separator)
				return len(s.entries) > 0
			}
		}
	}
	return false
}

func (s *sheet) readTurnedRows(lines []string, top int, hands []string, separator rune) {
	for i, line := range lines {
		record := fields(line, separator)
		up := upOf(fieldAt(filled(record), 0))
		if i == top {
			continue
		}
		if i < top || up == 0 || namesMatchup(line) {
			s.readRemark(line, i+1)
			continue
		}
		for column := slices.Index(record, filled(record)[0]) + 1; column < len(hands); column++ {
			if hands[column] != "" {
				s.add(entry{line: i + 1, hand: hands[column], up: up, code: fieldAt(record, column)})
			}
		}
	}
}
