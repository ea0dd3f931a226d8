package strategy

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// A role is what a column holds, in a file that has one play to a line.
type role uint8

const (
	sideRole role = iota
	kindRole
	softRole
	pairRole
	upRole
	countRole
	playRole
	handRole
	// deviationRole is a second column of plays, which has those made at the index.
	deviationRole
	roles
)

// playWords name the column of plays.
var playWords = []string{"action", "play", "move", "decision", "strategy", "deviation"}

// roleNames has the names that people give to each role, squashed.
var roleNames = [roles]lazy.Pattern{
	sideRole:      lazy.Regexp(`^(ator|direction|side|when|comparison|operator|aboveorbelow|abovebelow)$`),
	kindRole:      lazy.Regexp(`^(player)?(hand)?(kind|type|section|category|table)$`),
	softRole:      lazy.Regexp(`^((is)?soft(hand)?|(has|usable|useable)ace)$`),
	pairRole:      lazy.Regexp(`^((is)?pair|cansplit)$`),
	upRole:        lazy.Regexp(`^(dealer.{0,12}|up(card)?|vs?|versus|against)$`),
	countRole:     lazy.Regexp(`^((hilo)?index(number)?|(true|running)?count(index)?|[tr]c(index)?|threshold)$`),
	playRole:      lazy.Regexp(`^(best|correct|optimal|recommended|player)?(` + strings.Join(playWords, "|") + `)$`),
	handRole:      lazy.Regexp(`^((my|your|players?)?(hand|cards)?(total|value|sum|score)?|situation)$`),
	deviationRole: lazy.Regexp(`^(deviation|deviateto|(index|deviation)(play|action))$`),
}

// twoWordName matches a column's name that holds a space, even where spaces part the columns.
var twoWordName = lazy.Regexp(`(?i)\b(true|running|up|dealer|player|your|my) (count|card|hand|total)\b`)

// A listHeading names the columns of a file that has one play to a line.
type listHeading struct {
	line      int
	separator rune
	names     []string
	// columns has the field of each role, or -1.
	columns [roles]int
}

// findListHeading returns the first line that names every one of some roles.
func findListHeading(lines []string, needed ...role) (listHeading, bool) {
	words := playWords
	if !slices.Contains(needed, playRole) {
		words = []string{"hand", "situation"}
	}
	for i, line := range lines {
		if !mentions(line, words...) {
			continue
		}
		parted := false
		for _, separator := range separators {
			record := fields(line, separator)
			if separator == ' ' {
				if parted { // The spaces are within the columns' names.
					continue
				}
				record = fields(twoWordName().ReplaceAllString(line, "$1-$2"), separator)
			}
			parted = parted || len(filled(record)) >= len(needed)
			if len(record) < len(needed) || (separator == ' ' && len(record) > int(roles)) {
				continue
			}
			h := listHeading{i + 1, separator, record, rolesOf(record)}
			if !slices.ContainsFunc(needed, func(r role) bool { return !h.has(r) }) {
				return h, true
			}
		}
	}
	return listHeading{}, false
}

// rolesOf finds each role's column. A name from [IndexHeading] wins over any other.
func rolesOf(record []string) (columns [roles]int) {
	ownNames := [roles]string{sideRole: "ator", upRole: "up", countRole: "index", playRole: "action", handRole: "hand"}
	names := make([]string, len(record))
	for i, field := range record {
		names[i] = squash(field)
	}
	for r := range roles {
		columns[r] = slices.IndexFunc(names, func(name string) bool { return name != "" && name == ownNames[r] })
		if columns[r] < 0 {
			columns[r] = slices.IndexFunc(names, func(name string) bool { return name != "" && roleNames[r]().MatchString(name) })
		}
	}
	for i, name := range names {
		free := !slices.Contains(columns[:], i)
		switch {
		case free && columns[countRole] < 0 && mentions(name, "count", "index"):
			columns[countRole] = i
		case free && columns[playRole] == columns[deviationRole] && roleNames[playRole]().MatchString(name):
			columns[playRole] = i
		}
	}
	if columns[playRole] < 0 || columns[playRole] == columns[deviationRole] {
		columns[playRole], columns[deviationRole] = columns[deviationRole], -1
	}
	return columns
}

func (h listHeading) has(r role) bool { return h.columns[r] >= 0 }

// record splits a line into a field for each column.
func (h listHeading) record(line string) []string {
	record := fields(line, h.separator)
	if h.hasPhrases() {
		return h.joinPhrase(record)
	}
	// A hand such as A,7 or hard 16 may take two fields.
	if hand := h.columns[handRole]; len(record) > len(h.names) && hand+1 < len(record) && record[len(record)-1] != "" {
		joined := record[hand] + " " + record[hand+1]
		if isHand(joined) && (!h.has(upRole) || upOf(fieldAt(record, h.columns[upRole]+1)) > 0 || h.columns[upRole] < hand) {
			record = slices.Replace(record, hand, hand+2, joined)
		}
	}
	return record
}

// others returns, by column, what a line holds outside the columns of some roles.
func (h listHeading) others(line string, used ...role) map[int]string {
	others := map[int]string{}
	for column, field := range h.record(line) {
		if field != "" && !slices.ContainsFunc(used, func(r role) bool { return h.columns[r] == column }) {
			others[column] = field
		}
	}
	return others
}

// tellOfIgnored names the columns that hold something that was not used.
func (f *findings) tellOfIgnored(h listHeading, ignored map[int]bool) {
	var names []string
	for _, column := range slices.Sorted(maps.Keys(ignored)) {
		if name := fieldAt(h.names, column); name != "" {
			names = append(names, "the column "+quote(name))
		} else {
			names = append(names, "column "+strconv.Itoa(column+1))
		}
	}
	if names != nil {
		f.assumeFirst("what is in %s is ignored", namesOf(names))
	}
}

// read returns a line's field for each role, and whether it is a row of the list
// and not a repeated heading, a rule or a remark.
func (h listHeading) read(line string) (values [roles]string, isRow bool) {
	record := h.record(line)
	for r := range roles {
		values[r] = fieldAt(record, h.columns[r])
	}
	repeated := roleNames[playRole]().MatchString(squash(values[playRole]))
	return values, len(filled(record)) > 1 && squash(line) != "" && !repeated
}

// kindIn returns the section that a row's own columns give it, or else the current one.
func kindIn(values [roles]string, current Kind) Kind {
	isYes := func(r role) bool {
		return slices.Contains([]string{"1", "true", "yes", "y", "t"}, strings.ToLower(values[r]))
	}
	switch kind, named := kindNamed(values[kindRole]); {
	case named:
		return kind
	case isYes(pairRole):
		return Pair
	case isYes(softRole):
		return Soft
	}
	return current
}
