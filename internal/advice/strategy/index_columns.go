package strategy

import (
	"maps"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

var (
	// wholeSide matches a remark that says a side and nothing more, with no doubt about the index itself.
	wholeSide = lazy.Regexp(`^(>=|≥|<=|≤|(at)?(or|and)(above|more|higher|up|below|less|lower))$`)
	// lowSide matches a remark that may mean the low side.
	lowSide = lazy.Regexp(`(or|and)(below|less|lower)|^(below|under|less|lower|<|≤)`)
)

func unspaced(typed string) string { return strings.ToLower(strings.Join(strings.Fields(typed), "")) }

// namesSide reports whether a row's index, or its column of sides, says above or below.
func namesSide(values [roles]string) bool {
	m := countPattern().FindStringSubmatch(unspaced(values[countRole]))
	return values[sideRole] != "" || (m != nil && m[1]+m[3] != "")
}

// readOthers takes a row's side from a column such as Notes, and marks the other columns as ignored.
func (r *indexReader) readOthers(line string, values *[roles]string) {
	others := r.heading.others(line, sideRole, kindRole, softRole, pairRole, upRole, countRole, playRole, handRole, deviationRole)
	for _, column := range slices.Sorted(maps.Keys(others)) {
		remark := unspaced(others[column])
		switch open := !namesSide(*values); {
		case open && wholeSide().MatchString(remark):
			values[sideRole] = remark
			r.assume("%s is read as the side of the index on which a play is made", quote(others[column]))
		case open && lowSide().MatchString(remark):
			r.refuse(r.line, sideHint, "%s may mean that the play is made at low counts", quote(others[column]))
		default:
			r.ignored[column] = true
		}
	}
}

// actions returns the play that a row makes at its index, and the one that takes the place of a hit.
func (r *indexReader) actions(values [roles]string) (action, forHit blackjack.Action) {
	usual, deviation := actionIn(values[playRole], values[handRole]), blackjack.Action(0)
	if values[deviationRole] != "" {
		deviation = actionIn(values[deviationRole], values[handRole])
	}
	if deviation == 0 {
		if values[deviationRole] != "" {
			r.ignored[r.heading.columns[deviationRole]] = true
		}
		if usual == 0 {
			r.refuse(r.line, "write insurance, surrender, split, double, stand or hit", "the action cannot be %s", quote(values[playRole]))
		}
		return usual, blackjack.Stand
	}
	r.assume("the column %s is read as the play that the count calls for, and %s as the usual one",
		quote(r.heading.names[r.heading.columns[deviationRole]]), quote(r.heading.names[r.heading.columns[playRole]]))
	switch {
	case usual == 0 || usual == blackjack.Hit || usual == deviation:
	case deviation == blackjack.Hit && namesSide(values):
		return deviation, usual
	case deviation == blackjack.Hit:
		r.assume("a deviation to hit is made below its index, and the usual play at it and above")
		return usual, usual
	case usual != blackjack.Stand && !namesSide(values):
		r.refuse(r.line, sideHint, "the file does not say on which side of the index to %s, and on which to %s", deviation, usual)
	}
	return deviation, blackjack.Stand
}
