package strategy

import (
	"encoding/json"
	"html"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// This file reads indices back as the chart command prints them: in tables, as a
// page, in sentences or as JSON.

var (
	titlePattern     = lazy.Regexp(`(?i)^\W*(?:the )?indices for (\S+?)(?: follow\.)?[\s,;"]*$`)
	insurancePattern = lazy.Regexp(`(?i)^\W*take insurance at ([^.,;"]*)`)
	sentencePattern  = lazy.Regexp(`(?i)^(?:a (pair) of (\w+)s|([^:]+)): (\w+) (against .*?)\.?\s*$`)
	clausePattern    = lazy.Regexp(`(?i)^\s*against (\w+) at (.*)$`)
	spokenSigns      = strings.NewReplacer("plus ", "+", "minus ", "-")

	// looksLikeHeading matches an action that is followed by runs of low and of high cards.
	looksLikeHeading = lazy.Regexp(`(?i)^\W*(surrender|split|double|stand)\W.*\b[2-5]\W+[3-6]\b.*\b[7-9]\W+([89t]|10)\b`)

	cellEnd = lazy.Regexp(`</t[hd]>`)
	anyTag  = lazy.Regexp(`<[a-z/!][^>]*>`)
)

// An indexTable is the heading of a table that has one action's indices.
type indexTable struct {
	gridHeading
	action string
}

// readPrinted reads tables and sentences, and reports whether the file has any.
func (r *indexReader) readPrinted(lines []string) bool {
	var table indexTable
	for i, line := range lines {
		r.line = i + 1
		line = dashes.Replace(withoutMarkup(line))
		if r.readSentence(line) {
			continue
		}
		switch heading, ok := tableHeadingIn(line); {
		case ok:
			table = indexTable{heading, actionOfTable(line, heading)}
		case looksLikeHeading().MatchString(line):
			r.refuse(r.line, "list 2 to 10 and A, once each", "the dealer's cards in this heading cannot be read")
			table = indexTable{}
		default:
			r.readTableRow(line, table)
		}
	}
	return r.systemName != "" || len(r.indices) > 0
}

// tableHeadingIn finds all of the dealer's cards in a line, or the half of them that a narrow window shows.
func tableHeadingIn(line string) (gridHeading, bool) {
	if heading, ok := headingIn(line); ok {
		return heading, true
	}
	half := len(Ups) / 2
	heading := cardsIn(line, ' ')
	isHalf := slices.Equal(heading.ups, Ups[:half]) || slices.Equal(heading.ups, Ups[half:])
	return heading, isHalf && len(fields(line, ' ')) == 1+half && actionOfTable(line, heading) != ""
}

// withoutMarkup turns a line of a page into its text, with a tab after each cell.
func withoutMarkup(line string) string {
	if !anyTag().MatchString(line) {
		return line
	}
	return html.UnescapeString(anyTag().ReplaceAllString(cellEnd().ReplaceAllString(line, "\t"), ""))
}

// actionOfTable returns the action in a heading's corner, or "" if the table is part of a chart.
func actionOfTable(line string, heading gridHeading) string {
	corner := strings.Join(filled(fields(line, heading.separator)[:heading.columns[0]]), " ")
	if slices.ContainsFunc(weighedFirst, func(a blackjack.Action) bool { return a.String() == squash(corner) }) {
		return squash(corner)
	}
	return ""
}

// readSentence reports whether a line is the title, or gives indices in words.
func (r *indexReader) readSentence(line string) bool {
	if m := titlePattern().FindStringSubmatch(line); m != nil {
		r.systemName = m[1]
		return true
	}
	if m := insurancePattern().FindStringSubmatch(line); m != nil {
		r.add([roles]string{playRole: "insurance", countRole: spokenSigns.Replace(m[1])})
		return true
	}
	m := sentencePattern().FindStringSubmatch(line)
	if m == nil {
		return false
	}
	hand := m[3]
	if m[1] != "" {
		hand = "pair " + m[2]
	}
	var rows [][roles]string
	for clause := range strings.SplitSeq(m[5], ",") {
		if parts := clausePattern().FindStringSubmatch(clause); parts != nil {
			rows = append(rows, [roles]string{playRole: m[4], handRole: hand, upRole: parts[1], countRole: spokenSigns.Replace(parts[2])})
		}
	}
	if len(rows) > 0 && len(rows) <= strings.Count(m[5], ",") {
		r.refuse(r.line, "write each part as: against 10 at plus 4 or above", "a part of this sentence gives no index")
	}
	for _, values := range rows {
		r.add(values)
	}
	return len(rows) > 0
}

// readTableRow reads a hand and its index against each up card. A dot or an empty cell is no index.
func (r *indexReader) readTableRow(line string, table indexTable) {
	if table.ups == nil {
		return
	}
	hand, cells := table.split(line)
	if !slices.ContainsFunc(cells, func(cell string) bool { return countPattern().MatchString(unspaced(cell)) }) {
		if table.action != "" && strings.ContainsAny(strings.Join(cells, ""), "0123456789") {
			r.assume("line %d holds no index, and is left out", r.line)
		}
		return
	}
	switch {
	case table.action == "" && isHand(hand) && len(cells) == len(table.ups):
		r.refuse(r.line, "put Surrender, Split, Double or Stand before the dealer's cards", "the table of this row does not name its play")
		return
	case table.action == "":
		return
	case len(cells) != len(table.ups):
		r.refuse(r.line, "write a dot where there is no index", "this row does not have one cell for each of the dealer's cards")
		return
	}
	values := [roles]string{playRole: table.action, handRole: hand}
	if table.action == blackjack.Split.String() {
		values[kindRole] = "pair"
	}
	for i, cell := range cells {
		if cell == "" || cell == "." || cell == "-" {
			continue
		}
		values[upRole] = ValueName(table.ups[i])
		values[countRole] = cell
		values[sideRole] = ""
		if !namesSide(values) {
			values[sideRole] = "above"
		}
		r.add(values)
	}
}

// split parts a row into its hand and its cells.
func (t indexTable) split(line string) (hand string, cells []string) {
	record := fields(line, t.separator)
	if t.separator != ' ' {
		for _, column := range t.columns {
			cells = append(cells, fieldAt(record, column))
		}
		return strings.Join(filled(record[:min(len(record), t.columns[0])]), " "), cells
	}
	// A hand such as hard 16 or 9,9 takes two fields.
	first, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	words := 1
	if _, named := kindNamed(fieldAt(record, 0)); named || strings.Contains(first, ",") {
		words = 2
	}
	words = min(words, len(record))
	return strings.Join(record[:words], " "), record[words:]
}

// isJSON reports whether a file begins as JSON does.
func isJSON(source string) bool { return strings.HasPrefix(strings.TrimSpace(source), "{") }

// readJSON reads the indices of a chart's JSON.
func (r *indexReader) readJSON(source string) {
	const hint = "`twentyone chart --count hi-lo --json` writes indices to start from"
	var chart struct {
		Count struct {
			Name    string
			Indices []json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(source), &chart); err != nil || chart.Count.Indices == nil {
		r.refuse(0, hint, "this is not valid JSON with a list of indices under count.indices")
		return
	}
	r.systemName = chart.Count.Name
	r.line = 1
	for _, raw := range chart.Count.Indices {
		before, after, _ := strings.Cut(source, string(raw))
		r.line += strings.Count(before, "\n")
		var record struct {
			Action, Hand, Up string
			Index            json.Number
			AtOr             string `json:"at_or"`
		}
		if json.Unmarshal(raw, &record) != nil {
			r.refuse(r.line, hint, "an index is a number, and its action, hand, up and at_or are strings")
		} else {
			r.add([roles]string{playRole: record.Action, handRole: record.Hand, upRole: record.Up, countRole: record.Index.String(), sideRole: record.AtOr})
		}
		r.line += strings.Count(string(raw), "\n")
		source = after
	}
}
