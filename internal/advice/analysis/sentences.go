package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Sentences says all that [Chart.Lines] draws, for a screen reader:
// "Hard 12: stand against 4 to 6, otherwise hit."
func (c Chart) Sentences() []string {
	lines := []string{
		strings.Join(c.heading(), ", ") + ".",
		lang.Text("Each line gives your hand, and your move against the dealer's card."),
	}
	if slices.ContainsFunc(c.plays.Used(), func(play strategy.Play) bool { return play.Else != 0 }) {
		lines = append(lines, lang.Text(`Make the move after "or else" only where the first is not allowed.`))
	}
	for _, kind := range []strategy.Kind{strategy.Hard, strategy.Soft, strategy.Pair} {
		for _, rows := range bands(kind, c.rowCodes) {
			lines = append(lines, text.Sentence(spokenRows(rows.first, rows.last)+": "+c.spokenPlays(rows.first)))
		}
	}
	if c.counting == nil {
		lines = append(lines, lang.Text("Decline insurance."))
	}
	if ups := BeforePeek(c.rules); ups != "" {
		lines = append(lines, lang.Sprintf("A surrender against %s is taken before the peek.", ups))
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
	case first.Kind == strategy.Pair && first.Total == 1:
		return lang.Text("a pair of aces")
	case first.Kind == strategy.Pair:
		return lang.Sprintf("a pair of %ds", first.Total)
	case first.Kind == strategy.Soft && first == last:
		return words.Soft(first.Total)
	case first.Kind == strategy.Soft:
		return lang.Sprintf("soft %d to %d", first.Total, last.Total)
	case first == last:
		return words.Hard(first.Total)
	default:
		return lang.Sprintf("hard %d to %d", first.Total, last.Total)
	}
}

func spokenValue(value int) string {
	if value == 1 {
		return lang.Text("{chart}ace")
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
		return lang.Sprintf("{chart}always %s", spokenPlay(plays[0]))
	}
	plainest := slices.MinFunc(plays, func(a, b strategy.Play) int {
		return slices.Index(strategy.Plays, a) - slices.Index(strategy.Plays, b)
	})
	var clauses []string
	for _, play := range plays {
		if play != plainest {
			clauses = append(clauses, lang.Sprintf("{chart}%s against %s", spokenPlay(play), spokenColumns(columns[play])))
		}
	}
	return lang.Sprintf("{chart}%s, otherwise %s", strings.Join(clauses, ", "), spokenPlay(plainest))
}

func spokenPlay(play strategy.Play) string {
	if play.Else == 0 {
		return words.Move(play.First)
	}
	return lang.Sprintf("%s or else %s", words.Move(play.First), words.Move(play.Else))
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
			parts = append(parts, lang.Sprintf("{chart}%s to %s", name(columns[0]), name(columns[run-1])))
			columns = columns[run:]
		} else {
			parts = append(parts, name(columns[0]))
			columns = columns[1:]
		}
	}
	return text.List(parts, "{chart}and")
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
