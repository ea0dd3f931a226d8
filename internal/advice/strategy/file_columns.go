package strategy

import (
	"regexp"
	"slices"
	"strings"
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
	roles
)

// playWords name the column of plays, which every list has.
var playWords = []string{"action", "play", "move", "decision", "strategy", "deviation"}

// roleNames has the names that people give to each role, squashed.
var roleNames = [roles]*regexp.Regexp{
	sideRole:  regexp.MustCompile(`^(ator|direction|side|when|comparison|operator|aboveorbelow|abovebelow)$`),
	kindRole:  regexp.MustCompile(`^(player)?(hand)?(kind|type|section|category|table)$`),
	softRole:  regexp.MustCompile(`^((is)?soft(hand)?|(has|usable|useable)ace)$`),
	pairRole:  regexp.MustCompile(`^((is)?pair|cansplit)$`),
	upRole:    regexp.MustCompile(`^(dealer.{0,12}|up(card)?|vs?|versus|against)$`),
	countRole: regexp.MustCompile(`^((hilo)?index(number)?|(true)?count(index)?|tc(index)?|threshold)$`),
	playRole:  regexp.MustCompile(`^(best|correct|optimal|recommended|player)?(` + strings.Join(playWords, "|") + `)$`),
	handRole:  regexp.MustCompile(`^((my|your|players?)?(hand|cards)?(total|value|sum|score)?|situation)$`),
}

// A listHeading names the columns of a file that has one play to a line.
type listHeading struct {
	line      int
	separator rune
	width     int
	// columns has the field of each role, or -1.
	columns [roles]int
}

// findListHeading returns the first line that names every one of some roles.
func findListHeading(lines []string, needed ...role) (listHeading, bool) {
	for i, line := range lines {
		if !mentions(line, playWords...) {
			continue
		}
		for _, separator := range separators {
			record := fields(line, separator)
			if len(record) < len(needed) || (separator == ' ' && len(record) > int(roles)) {
				continue
			}
			h := listHeading{i + 1, separator, len(record), rolesOf(record)}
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
			columns[r] = slices.IndexFunc(names, func(name string) bool { return name != "" && roleNames[r].MatchString(name) })
		}
	}
	return columns
}

func (h listHeading) has(r role) bool { return h.columns[r] >= 0 }

// read returns a line's field for each role, and whether it is a row of the list
// and not a repeated heading, a rule or a remark.
func (h listHeading) read(line string) (values [roles]string, isRow bool) {
	record := fields(line, h.separator)
	// A hand such as A,7 or hard 16 may take two fields.
	if hand := h.columns[handRole]; len(record) > h.width && hand+1 < len(record) && record[len(record)-1] != "" {
		joined := record[hand] + " " + record[hand+1]
		if isHand(joined) && (!h.has(upRole) || upOf(fieldAt(record, h.columns[upRole]+1)) > 0 || h.columns[upRole] < hand) {
			record = slices.Replace(record, hand, hand+2, joined)
		}
	}
	for r := range roles {
		values[r] = fieldAt(record, h.columns[r])
	}
	repeated := roleNames[playRole].MatchString(squash(values[playRole]))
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
