package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Sentences says all that [Chart.Lines] draws, for a screen reader:
// "Hard 12: stand against 4 to 6, otherwise hit."
func (c Chart) Sentences() []string {
	lines := []string{
		strings.Join(c.heading(), ", ") + ".",
		"Each line gives your hand, and your move against the dealer's card.",
	}
	if slices.ContainsFunc(c.plays.Used(), func(play strategy.Play) bool { return play.Else != 0 }) {
		lines = append(lines, `Make the move after "or else" only where the first is not allowed.`)
	}
	for _, kind := range []strategy.Kind{strategy.Hard, strategy.Soft, strategy.Pair} {
		for _, rows := range bands(kind, c.rowCodes) {
			lines = append(lines, text.Sentence(spokenRows(rows.first, rows.last)+": "+c.spokenPlays(rows.first)))
		}
	}
	if c.counting == nil {
		lines = append(lines, "Decline insurance.")
	}
	if ups := BeforePeek(c.rules); ups != "" {
		lines = append(lines, "A surrender against "+ups+" is taken before the peek.")
	}
	if doubles := LateDoubles(c.rules); doubles != "" {
		lines = append(lines, doubles)
	}
	if warning := c.LeftOut.Warning(); warning != "" {
		lines = append(lines, warning)
	}
	if c.counting != nil {
		lines = append(lines, c.counting.sentences()...)
	}
	return lines
}

// spokenRows names neighbouring rows: "hard 13 to 16", "a pair of 8s".
func spokenRows(first, last strategy.Row) string {
	switch {
	case first.Kind == strategy.Pair:
		return "a pair of " + spokenValue(first.Total) + "s"
	case first == last:
		return first.String()
	default:
		return fmt.Sprintf("%s to %d", first, last.Total)
	}
}

func spokenValue(value int) string {
	if value == 1 {
		return "ace"
	}
	return strconv.Itoa(value)
}

// spokenPlays says a row's plays in the order of the up cards. One play, the
// plainest, is left for "otherwise".
func (c Chart) spokenPlays(row strategy.Row) string {
	var plays []strategy.Play
	columns := map[strategy.Play][]int{}
	for column, up := range strategy.Ups {
		play := c.plays.At(strategy.Cell{Row: row, Up: up})
		if columns[play] == nil {
			plays = append(plays, play)
		}
		columns[play] = append(columns[play], column)
	}
	if len(plays) == 1 {
		return "always " + spokenPlay(plays[0])
	}
	plainest := slices.MinFunc(plays, func(a, b strategy.Play) int {
		return slices.Index(strategy.Plays, a) - slices.Index(strategy.Plays, b)
	})
	var clauses []string
	for _, play := range plays {
		if play != plainest {
			clauses = append(clauses, spokenPlay(play)+" against "+spokenColumns(columns[play]))
		}
	}
	return strings.Join(clauses, ", ") + ", otherwise " + spokenPlay(plainest)
}

func spokenPlay(play strategy.Play) string {
	if play.Else == 0 {
		return play.First.String()
	}
	return play.First.String() + " or else " + play.Else.String()
}

// spokenColumns names the up cards at rising places in [strategy.Ups]: "2 to 6, 8 and 9".
func spokenColumns(columns []int) string {
	const shortestRange = 3
	name := func(column int) string { return spokenValue(strategy.Ups[column]) }
	var parts []string
	for len(columns) > 0 {
		run := 1
		for run < len(columns) && columns[run] == columns[0]+run {
			run++
		}
		if run >= shortestRange {
			parts = append(parts, name(columns[0])+" to "+name(columns[run-1]))
			columns = columns[run:]
		} else {
			parts = append(parts, name(columns[0]))
			columns = columns[1:]
		}
	}
	return text.List(parts, "and")
}

// sentences gives the indices in the order that they are weighed, a line for
// each action and hand.
func (c *chartIndices) sentences() []string {
	insurance := "Decline insurance."
	var plays []string
	var previous strategy.Index
	for _, index := range c.indices {
		if index.Action == blackjack.Insure {
			insurance = "Take insurance " + spokenIndex(index) + "."
			continue
		}
		clause := "against " + spokenValue(index.Cell.Up) + " " + spokenIndex(index)
		if index.Action == previous.Action && index.Cell.Row == previous.Cell.Row {
			plays[len(plays)-1] += ", " + clause
		} else {
			plays = append(plays, fmt.Sprintf("%s: %s %s", spokenRows(index.Cell.Row, index.Cell.Row), index.Action, clause))
		}
		previous = index
	}
	lines := []string{
		"The indices for " + c.counter.Name + " follow.",
		c.counter.Convention(c.decks),
		"Make each play at the counts given, and not otherwise. An earlier line comes first. Where there is no index, follow the chart.",
		insurance,
	}
	for _, play := range plays {
		lines = append(lines, text.Sentence(play))
	}
	return lines
}

// spokenIndex spells out the count's sign, which a screen reader may skip.
func spokenIndex(index strategy.Index) string {
	count := "0"
	switch {
	case index.Count > 0:
		count = fmt.Sprintf("plus %d", index.Count)
	case index.Count < 0:
		count = fmt.Sprintf("minus %d", -index.Count)
	}
	return "at " + count + " or " + side(index)
}
