package train

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Page is one page of a lesson: a few lines, under cards or under a board.
type Page struct {
	Text  string
	Hands []Showing
	Board *Board
	// Legend explains the board's letters, for the eye alone.
	Legend string
	// Example says what the hands show, for the ear alone, and follows "For example,". It is empty if they add nothing to the text.
	Example string
}

// Showing is some cards that lie together, and what is written under them.
type Showing struct {
	Caption string
	Cards   []deck.Card
}

// Board is a small table of things to learn.
type Board struct {
	Title string
	// Rows begin with the headings of the columns.
	Rows [][]string
	// Chart says that every cell but those of the first row and column is the code of a play.
	Chart bool
	// Sentences say the same as the rows, for the ear.
	Sentences []string
}

// Lesson returns the pages that teach a step. Those of the rules are about the pupil's own table.
func (s *Session) Lesson(step Step) ([]Page, error) {
	if step == StepRules {
		return rulesLesson(s.Rules), nil
	}
	chart, err := strategy.Cached(courseRules())
	if err != nil {
		return nil, err
	}
	return map[Step][]Page{
		StepHard: {
			{Text: "From here on, the game is the casino's usual one: " + courseGame + ". A chart gives the best move for every hand.",
				Hands:   []Showing{showing("Hard 16", "Th 6s"), showing("Hard 17", "Ad 9c 7h")},
				Example: "a ten and a six make hard 16, and an ace, a nine and a seven make hard 17."},
			{Text: "Find your total, then the dealer's card. A 2 to 6 often busts, so stand early.", Legend: "H is hit, S stand, and D double, or else hit.",
				Board: chartBoard(chart, "Hard totals", strategy.Hard, 5, 20)},
		},
		StepSoft: {
			{Text: "A hand is soft while its ace counts 11. One more card cannot bust it, so never stand on soft 17 or less.",
				Hands:   []Showing{showing("Soft 17", "As 6h"), showing("Soft 18", "Ad 3c 4h")},
				Example: "an ace and a six make soft 17, and an ace, a three and a four make soft 18."},
			{Text: "Double against the dealer's weakest cards. Where you may not double, usually hit.", Legend: "Ds is double, or else stand.",
				Board: chartBoard(chart, "Soft totals", strategy.Soft, 13, 20)},
		},
		StepPairs: {
			{Text: "Always split aces and eights. Never split fives or tens: 10 and 20 are good totals as they are.",
				Hands: []Showing{showing("Split", "8s 8h"), showing("Stand", "Kd Qc")}},
			{Text: "Split the other pairs against weak cards.", Legend: "P is split.", Board: chartBoard(chart, "Pairs", strategy.Pair, 2, 11)},
		},
		StepCount: {
			{Text: "Cards are dealt from a box, the shoe. Many tens and aces left in it favour you. The Hi-Lo count tracks that: add 1 for a 2 to 6, and take 1 for a ten, a picture or an ace.",
				Hands:   []Showing{showing("2-6: +1", "4h"), showing("7-9: 0", "8c"), showing("10-A: -1", "Kd")},
				Example: "a four counts +1, an eight 0, and a king -1."},
			{Text: "Start at 0 after the shuffle, and count every card that shows: that is the running count. A low card and a high card cancel.",
				Hands:   []Showing{showing("+1", "5d"), showing("-1", "Ks"), showing("0", "8h"), showing("+1", "3c")},
				Example: "a five, a king, an eight and a three make +1."},
		},
		StepTrueCount: {
			{Text: "A count means more when fewer cards are left. Take the used cards from the six decks, to the nearest half deck. Divide by that, and round down.",
				Board: conversionBoard()},
		},
		StepBets: {
			{Text: "Bet one unit, your smallest bet, until the true count reaches +2, and more from there. These steps are your ramp: learn it by heart.",
				Board: rampBoard()},
		},
		StepIndices: {
			{Text: "Eighteen plays change with the true count. Each has an index: stand at that count or above, else hit.",
				Board: indexBoard("Ten stands", func(i strategy.Index) bool { return i.Action == blackjack.Stand })},
			{Text: "Below these, keep to the chart. The indices are Don Schlesinger's, from Blackjack Attack.",
				Board: indexBoard("Eight more", func(i strategy.Index) bool { return i.Action != blackjack.Stand })},
		},
		StepTest: {
			{Text: "One shoe of about 20 rounds, beside two other players, on its own chips. Count every card, and play the chart with the 18 indices. A test that you leave is not kept.",
				Hands: []Showing{showing("Play", "As"), showing("Count", "5h"), showing("Bet", "Kd")}},
			{Text: fmt.Sprintf("A unit is %s. There are no hints.", ExamUnit.Short()), Board: rampBoard()},
		},
	}[step], nil
}

// courseGame words [courseRules] for a beginner.
const courseGame = "six decks, and the dealer stands on soft 17"

// showing takes cards as [deck.Card] reads them, a space apart.
func showing(caption, cards string) Showing {
	s := Showing{Caption: caption}
	for name := range strings.FieldsSeq(cards) {
		var card deck.Card
		if err := card.UnmarshalText([]byte(name)); err != nil {
			panic(fmt.Sprintf("train: a lesson's card: %v", err))
		}
		s.Cards = append(s.Cards, card)
	}
	return s
}

// chartBoard has the chart's rows from one total to another. Neighbours that play alike share a row. A pair of aces is 11.
func chartBoard(chart *strategy.Chart, title string, kind strategy.Kind, from, to int) *Board {
	rowOf := func(total int) strategy.Row {
		if kind == strategy.Pair && total == 11 {
			total = 1
		}
		return strategy.Row{Kind: kind, Total: total}
	}
	board := &Board{Title: title, Chart: true, Rows: [][]string{append([]string{""}, strategy.UpNames()...)}}
	for first := from; first <= to; {
		row := rowOf(first)
		last := first
		for last < to && slices.Equal(chart.Codes(rowOf(last+1)), chart.Codes(row)) {
			last++
		}
		label, subject := strategy.ValueName(row.Total), rowName(row)
		if kind == strategy.Pair {
			label = strings.Replace(label, "A", "Ace", 1) + "s"
		}
		if last > first {
			label = fmt.Sprintf("%d-%d", first, last)
			link := "to"
			if last == first+1 {
				link = "or"
			}
			subject += fmt.Sprintf(" %s %d", link, last)
			if kind == strategy.Pair {
				label = fmt.Sprintf("%ds,%ds", first, last)
				subject += "s"
			}
		}
		board.Rows = append(board.Rows, append([]string{label}, chart.Codes(row)...))
		board.Sentences = append(board.Sentences, rowRule(chart, row, subject, nil, 2))
		if play := chart.At(strategy.Cell{Row: row, Up: 6}); play.Else == blackjack.Stand {
			board.Sentences = append(board.Sentences, "Where it may not double, it stands.")
		}
		first = last + 1
	}
	return board
}

func conversionBoard() *Board {
	board := &Board{Title: "The true count", Rows: [][]string{{"Running", "Decks left", "True"}}}
	for _, tray := range []Tray{{Running: 6, Left: 156}, {Running: 6, Left: 78}, {Running: 7, Left: 208}, {Running: -3, Left: 104}} {
		running, count := text.Signed(tray.Running), text.Signed(courseCounter().Count(tray.Running, tray.Left))
		board.Rows = append(board.Rows, []string{running, DecimalText(tray.Estimate()), count})
		board.Sentences = append(board.Sentences, fmt.Sprintf("A running count of %s with %s left counts as %s.", running, decksText(tray.Estimate()), count))
	}
	return board
}

func rampBoard() *Board {
	board := &Board{Title: "The ramp", Rows: [][]string{{"True count", "Units", "Bet"}}}
	for i, step := range usualSteps {
		count := text.Signed(step.Count)
		when := "From a true count of " + count
		switch i {
		case 0:
			count += " or less"
			when = "At a true count of " + count
		case len(usualSteps) - 1:
			count += " or more"
		}
		board.Rows = append(board.Rows, []string{count, text.Number(step.Units), stakeOf(step.Units).Short()})
		board.Sentences = append(board.Sentences, fmt.Sprintf("%s, bet %s: %s.", when, text.Count(step.Units, "unit"), stakeOf(step.Units).Short()))
	}
	return board
}

func indexBoard(title string, wanted func(strategy.Index) bool) *Board {
	board := &Board{Title: title, Rows: [][]string{{"Hand", "Play", "From"}}}
	for _, index := range illustrious18() {
		if !wanted(index) {
			continue
		}
		hand := index.Cell.String()
		if index.Action == blackjack.Insure {
			hand = "any v A"
		}
		board.Rows = append(board.Rows, []string{hand, index.Action.String(), text.Signed(index.Count)})
		board.Sentences = append(board.Sentences, indexRule(courseCounter(), index))
	}
	return board
}
