package strategy

import (
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

// IndexHeading is the first line of a CSV file of indices.
const IndexHeading = "action,hand,up,index,at_or"

const sideHint = "write above or below under at_or, or the index as >=3 or <=-1"

const indexFileHint = "`twentyone chart --count hi-lo --format csv` writes indices to start from"

var (
	// countPattern takes a sign of comparison, a whole number as a spreadsheet may write it, and a side.
	countPattern = lazy.Regexp(`^(?:tc)?(>=|<=|≥|≤|>|<)?([+-]?\d+)(?:[.,]0{1,2})?(\+|-|[a-z]+)?$`)
	aboveWords   = lazy.Regexp(`^(>=|≥|\+|(at)?(or|and)?(above|more|higher|up))$`)
	belowWords   = lazy.Regexp(`^(<=|≤|-|(at)?(or|and)?(below|less|lower))$`)
)

// LoadIndices reads a file of indices for a player of a system, and returns a note for
// each thing that it assumed. A play with no row follows the chart.
func LoadIndices(file string, system System) (indices []Index, notes []error, err error) {
	source, err := disk.ReadText(file, maxChartBytes)
	if err != nil {
		return nil, nil, err
	}
	indices, found := readIndices(source, system)
	notes, err = found.report(file)
	if err != nil {
		return nil, nil, err
	}
	return indices, notes, nil
}

// indexHeading finds the line that names the columns of a file of indices.
func indexHeading(lines []string) (listHeading, bool) {
	if h, ok := findListHeading(lines, handRole, upRole, playRole, countRole); ok {
		return h, true
	}
	if h, ok := findListHeading(lines, handRole, playRole, countRole); ok {
		return h, true
	}
	return findPhraseHeading(lines)
}

// An indexReader reads the rows of a file of indices.
type indexReader struct {
	findings
	heading listHeading
	line    int
	// ignored has the columns that hold something that is not used.
	ignored map[int]bool
	// lineOf has the line of each play that has been read.
	lineOf  map[Index]int
	indices []Index
	// systemName is the count that the file says it is for, if it does.
	systemName string
}

// readIndices reads a file in any layout, for a player of this system.
func readIndices(source string, system System) (indices []Index, found *findings) {
	r := indexReader{ignored: map[int]bool{}, lineOf: map[Index]int{}}
	lines := linesOf(source)
	heading, isList := indexHeading(lines)
	switch {
	case isJSON(source):
		r.readJSON(source)
	case isList:
		r.heading = heading
		r.readList(lines)
	case r.readPrinted(lines) || len(r.faults) > 0:
	case slices.ContainsFunc(lines, isHeading):
		r.refuse(0, "give it to --strategy instead", "this is a chart, not a list of indices")
	default:
		r.refuse(0, indexFileHint, "no line names the columns of the hand, the dealer's card, the index and the action, as %s does", IndexHeading)
	}
	if named, err := ParseSystem(r.systemName); err == nil && named.Tags != system.Tags {
		r.assumeFirst("these indices are for another count than %s; to use their own, give --count %s", system.Name, named.Name)
	}
	return r.indices, &r.findings
}

// readList reads a play from each line after the heading.
func (r *indexReader) readList(lines []string) {
	heading := r.heading
	for r.line = heading.line + 1; r.line <= len(lines); r.line++ {
		line := dashes.Replace(lines[r.line-1])
		values, isRow := heading.read(line)
		if !isRow {
			if squash(line) != "" && line != lines[heading.line-1] {
				r.assume("line %d holds no index, and is left out", r.line)
			}
			continue
		}
		if heading.hasPhrases() && !r.readPhrase(&values) {
			continue
		}
		r.readOthers(line, &values)
		r.add(values)
	}
	r.tellOfIgnored(heading, r.ignored)
	if name := heading.names[heading.columns[countRole]]; mentions(name, "running") || squash(name) == "rc" {
		r.assumeFirst("the column %s is read as the index, but only an unbalanced count such as ko is played by its running count; the others use the true count", quote(name))
	}
	if r.indices == nil {
		r.assume("no row follows the heading, so every play follows the chart")
	}
}

// add reads one index, and keeps it if it has no fault.
func (r *indexReader) add(values [roles]string) {
	index, ok := r.read(values)
	play := Index{Cell: index.Cell, Action: index.Action}
	switch {
	case ok && r.lineOf[play] > 0:
		r.refuse(r.line, "keep one of the two rows", "this play already has an index, on line %d", r.lineOf[play])
	case ok:
		r.lineOf[play] = r.line
		r.indices = append(r.indices, index)
	}
}

// read reads one row, and reports whether it has no fault.
func (r *indexReader) read(values [roles]string) (index Index, ok bool) {
	before := len(r.faults)
	action, forHit := r.actions(values)
	index.Action = action
	index.Count, index.Below = r.count(values, index.Action)
	if index.Action != blackjack.Insure {
		index.Cell = r.cell(values, index.Action)
	}
	if index.Action == blackjack.Hit { // To hit at a count and below is to make the other play above it.
		index.Action = forHit
		if forHit == blackjack.Stand && neverStands(index.Cell.Row) {
			index.Action = blackjack.Double
			r.assume("where a hand is too low to stand and a row says to hit, the other play is to double")
		}
		index.Below = !index.Below
		if index.Below {
			index.Count--
		} else {
			index.Count++
		}
	}
	return index, len(r.faults) == before
}

// neverStands reports whether a hand is so low that the only play beside a hit is to double.
func neverStands(row Row) bool {
	return (row.Kind == Hard && row.Total <= 11) || (row.Kind == Soft && row.Total <= 17)
}

// actionIn reads the play of a hand's row, or returns 0.
func actionIn(play, hand string) blackjack.Action {
	name := squash(play)
	insures := func(name string) bool { return strings.HasPrefix(strings.TrimPrefix(name, "take"), "insur") }
	if insures(name) || (insures(squash(hand)) && slices.Contains([]string{"", "take", "buy", "yes", "y", "i"}, name)) {
		return blackjack.Insure
	}
	// What follows the first move is what the chart does at other counts.
	switch codeOf(name) {
	case "h", "hs":
		return blackjack.Hit
	case "s", "st", "sh":
		return blackjack.Stand
	case "d", "dh", "ds":
		return blackjack.Double
	case "p", "ph", "ps", "pd":
		return blackjack.Split
	case "r", "rh", "rs", "rp":
		return blackjack.Surrender
	}
	return 0
}

func (r *indexReader) count(values [roles]string, action blackjack.Action) (count int, below bool) {
	m := append(countPattern().FindStringSubmatch(unspaced(values[countRole])), "", "", "", "")
	count, err := strconv.Atoi(m[2])
	if err != nil || count < MinCount || count > MaxCount {
		r.refuse(r.line, "use a whole number from "+strconv.Itoa(MinCount)+" to "+strconv.Itoa(MaxCount), "the index cannot be %s", quote(values[countRole]))
		return 0, false
	}
	switch side := m[1] + m[3] + unspaced(values[sideRole]); {
	case m[3] == "-" && count > 0 && m[2][0] != '+':
		r.refuse(r.line, sideHint, "%s could be -%d, or %d and below", quote(values[countRole]), count, count)
	case side == ">":
		return count + 1, false
	case side == "<":
		return count - 1, true
	case belowWords().MatchString(side):
		return count, true
	case aboveWords().MatchString(side):
	case side != "" || r.heading.has(sideRole):
		r.refuse(r.line, sideHint, "at_or cannot be %s", quote(side))
	case action == blackjack.Hit:
		r.refuse(r.line, sideHint, "some lists hit at this index and others only below it, and the file does not say which")
	default:
		r.assume("where a row does not say above or below, its play is made at its count and above")
	}
	return count, false
}

func (r *indexReader) cell(values [roles]string, action blackjack.Action) Cell {
	hand, up := values[handRole], values[upRole]
	if up == "" {
		hand, up, _ = notation.CutVersus(hand)
		up = strings.TrimSpace(up)
	}
	if upOf(up) == 0 {
		r.refuse(r.line, upHint, "the dealer's card cannot be %s", quote(up))
	}
	hand = strings.TrimSpace(hand)
	rows, _ := labels{}.rows(hand, kindIn(values, Hard))
	if len(rows) != 1 {
		r.refuse(r.line, "write hands as hard 16, soft 18 or pair 8", "%s is not one hand", quote(hand))
		return Cell{}
	}
	if action == blackjack.Split && rows[0].Kind != Pair {
		r.refuse(r.line, "write a pair as pair 8", "%s cannot be split", rows[0])
	}
	return Cell{rows[0], upOf(up)}
}
