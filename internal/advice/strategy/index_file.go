package strategy

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// IndexHeading is the first line of a CSV file of indices.
const IndexHeading = "action,hand,up,index,at_or"

const indexFileHint = "`twentyone chart --count hi-lo --format csv` writes indices to start from"

// zeroFraction is what a spreadsheet may add to a whole number.
var zeroFraction = regexp.MustCompile(`[.,]0{1,2}$`)

// LoadIndices reads a CSV file of indices. A play with no row follows the chart.
func LoadIndices(file string) ([]Index, error) {
	source, err := disk.ReadText(file, maxChartBytes)
	if err != nil {
		return nil, err
	}
	indices, err := readIndices(source)
	if err != nil {
		return nil, fault.Input("%s: %w", text.Safe(file), err)
	}
	return indices, nil
}

// indexHeading finds the line that has every column of IndexHeading, and the field of each.
func indexHeading(lines []string) (line int, comma rune, columns []int) {
	for line := range lines {
		if !strings.Contains(strings.ToLower(lines[line]), "at_or") {
			continue
		}
		for _, comma := range ",;\t|" {
			record := fields(strings.ToLower(lines[line]), comma)
			var columns []int
			for name := range strings.SplitSeq(IndexHeading, ",") {
				columns = append(columns, slices.Index(record, name))
			}
			if !slices.Contains(columns, -1) {
				return line, comma, columns
			}
		}
	}
	return 0, 0, nil
}

func readIndices(source string) (indices []Index, err error) {
	lines := strings.Split(source, "\n")
	heading, comma, columns := indexHeading(lines)
	if columns == nil {
		return nil, fault.Input("no line names the columns %s", IndexHeading).WithHint(indexFileHint)
	}
	for i := heading + 1; i < len(lines); i++ {
		record := append(fields(dashes.Replace(strings.ToLower(lines[i])), comma), make([]string, slices.Max(columns)+1)...)
		if strings.Join(record, "") == "" {
			continue
		}
		index, err := parseIndex(record[columns[0]], record[columns[1]], record[columns[2]], record[columns[3]], record[columns[4]])
		if err != nil {
			return nil, fault.Input("line %d: %w", i+1, err)
		}
		if slices.ContainsFunc(indices, func(old Index) bool { return old.Cell == index.Cell && old.Action == index.Action }) {
			return nil, fault.Input("line %d: this play already has an index", i+1).WithHint("keep one of the two rows")
		}
		indices = append(indices, index)
	}
	return indices, nil
}

func parseIndex(action, hand, up, count, side string) (index Index, err error) {
	actions := []blackjack.Action{blackjack.Insure, blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand, blackjack.Hit}
	i := slices.IndexFunc(actions, func(a blackjack.Action) bool { return a.String() == action })
	if i < 0 {
		return index, fault.Input("the action cannot be %s", quote(action)).WithHint("write insurance, surrender, split, double, stand or hit")
	}
	index.Action = actions[i]
	index.Below = side == "below"
	if index.Count, err = strconv.Atoi(zeroFraction.ReplaceAllString(count, "")); err != nil || index.Count < MinCount || index.Count > MaxCount {
		return index, fault.Input("the index cannot be %s", quote(count)).WithHint("use a whole number from %d to %d", MinCount, MaxCount)
	}
	if side != "above" && side != "below" {
		return index, fault.Input("at_or cannot be %s", quote(side)).WithHint("write above or below")
	}
	switch {
	case index.Action == blackjack.Insure:
		return index, nil
	case index.Action == blackjack.Hit && index.Below: // To hit at a count and below is to stand above it.
		index = Index{Action: blackjack.Stand, Count: index.Count + 1}
	case index.Action == blackjack.Hit:
		index = Index{Action: blackjack.Stand, Count: index.Count - 1, Below: true}
	}
	rows := rowsOf([]string{hand}, Hard)
	switch {
	case len(rows) != 1:
		return index, fault.Input("%s is not one hand", quote(hand)).WithHint("write hands as hard 16, soft 18 or pair 8")
	case index.Action == blackjack.Split && rows[0].Kind != Pair:
		return index, fault.Input("%s cannot be split", rows[0]).WithHint("write a pair as pair 8")
	case cardValue(up) == 0:
		return index, fault.Input("the dealer's card cannot be %s", quote(up)).WithHint("write 2 to 10, or A")
	}
	index.Cell = Cell{rows[0], cardValue(up)}
	return index, nil
}
