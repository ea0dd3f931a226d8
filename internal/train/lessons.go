package train

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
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
	// Dealers says that the cards of a question are the dealer's, and not the pupil's.
	Dealers bool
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
			{Text: lang.Text("From here on, the game is the casino's usual one: six decks, and the dealer stands on soft 17. A chart gives the best move for every hand."),
				Hands:   []Showing{showing("{caption}Hard 16", "10♥ 6♠"), showing("{caption}Hard 17", "A♦ 9♣ 7♥")},
				Example: lang.Text("a ten and a six make hard 16, and an ace, a nine and a seven make hard 17.")},
			{Text: lang.Text("Find your total, then the dealer's card. A 2 to 6 often busts, so stand early."), Legend: lang.Text("H is hit, S stand, and D double, or else hit."),
				Board: chartBoard(chart, "{step}Hard totals", strategy.Hard, 5, 20)},
		},
		StepSoft: {
			{Text: lang.Text("A hand is soft while its ace counts 11. One more card cannot bust it, so never stand on soft 17 or less."),
				Hands:   []Showing{showing("{caption}Soft 17", "A♠ 6♥"), showing("{caption}Soft 18", "A♦ 3♣ 4♥")},
				Example: lang.Text("an ace and a six make soft 17, and an ace, a three and a four make soft 18.")},
			{Text: lang.Text("Double against the dealer's weakest cards. Where you may not double, usually hit."), Legend: lang.Text("Ds is double, or else stand."),
				Board: chartBoard(chart, "{step}Soft totals", strategy.Soft, 13, 20)},
		},
		StepPairs: {
			{Text: lang.Text("Always split aces and eights. Never split fives or tens: 10 and 20 are good totals as they are."),
				Hands: []Showing{showing("{caption}Split", "8♠ 8♥"), showing("{caption}Stand", "K♦ Q♣")}},
			{Text: lang.Text("Split the other pairs against weak cards."), Legend: lang.Text("P is split."), Board: chartBoard(chart, "{step}Pairs", strategy.Pair, 2, 11)},
		},
		StepCount: {
			{Text: lang.Text("Cards are dealt from a box, the shoe. Many tens and aces left in it favour you. The Hi-Lo count tracks that: add 1 for a 2 to 6, and take 1 for a ten, a picture or an ace."),
				Hands:   []Showing{showing("2-6: +1", "4♥"), showing("7-9: 0", "8♣"), showing("10-A: -1", "K♦")},
				Example: lang.Text("a four counts +1, an eight 0, and a king -1.")},
			{Text: lang.Text("Start at 0 after the shuffle, and count every card that shows: that is the running count. A low card and a high card cancel."),
				Hands:   []Showing{showing("+1", "5♦"), showing("-1", "K♠"), showing("0", "8♥"), showing("+1", "3♣")},
				Example: lang.Text("a five, a king, an eight and a three make +1.")},
		},
		StepTrueCount: {
			{Text: lang.Text("A count means more when fewer cards are left. Take the used cards from the six decks, to the nearest half deck. Divide by that, and round down."),
				Board: conversionBoard()},
		},
		StepBets: {
			{Text: lang.Text("Bet one unit, your smallest bet, until the true count reaches +2, and more from there. These steps are your ramp: learn it by heart."),
				Board: rampBoard()},
		},
		StepIndices: {
			{Text: lang.Text("Eighteen plays change with the true count. Each has an index: stand at that count or above, else hit."),
				Board: indexBoard("Ten stands", func(i strategy.Index) bool { return i.Action == blackjack.Stand })},
			{Text: lang.Text("Below these, keep to the chart. The indices are Don Schlesinger's, from Blackjack Attack."),
				Board: indexBoard("Eight more", func(i strategy.Index) bool { return i.Action != blackjack.Stand })},
		},
		StepTest: {
			{Text: lang.Text("One shoe of about 20 rounds, beside two other players, on its own chips. Count every card, and play the chart with the 18 indices. A test that you leave is not kept."),
				Hands: []Showing{showing("{caption}Play", "A♠"), showing("{caption}Count", "5♥"), showing("{caption}Bet", "K♦")}},
			{Text: lang.Sprintf("A unit is %s. There are no hints.", ExamUnit.Short()), Board: rampBoard()},
		},
	}[step], nil
}

// showing takes cards as [deck.Card] reads them, a space apart.
func showing(caption, cards string) Showing {
	s := Showing{Caption: lang.Text(caption)}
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
	board := &Board{Title: lang.Text(title), Chart: true, Rows: [][]string{append([]string{""}, strategy.UpNames()...)}}
	for first := from; first <= to; {
		row := rowOf(first)
		last := first
		for last < to && slices.Equal(chart.Codes(rowOf(last+1)), chart.Codes(row)) {
			last++
		}
		label, subject := bandNames(row, first, last)
		board.Rows = append(board.Rows, append([]string{label}, chart.Codes(row)...))
		board.Sentences = append(board.Sentences, rowRule(chart, row, subject, nil, 2))
		if play := chart.At(strategy.Cell{Row: row, Up: 6}); play.Else == blackjack.Stand {
			board.Sentences = append(board.Sentences, lang.Text("Where it may not double, it stands."))
		}
		first = last + 1
	}
	return board
}

// bandNames returns a board's label for the rows from first to last, and what a sentence calls them. Row is the first of them.
func bandNames(row strategy.Row, first, last int) (label, subject string) {
	isPair := row.Kind == strategy.Pair
	switch {
	case last == first && !isPair:
		return strconv.Itoa(first), rowName(row)
	case last == first && row.Total == 1:
		return lang.Text("{pair}Aces"), rowName(row)
	case last == first:
		return lang.Sprintf("{pair}%ds", first), rowName(row)
	}
	label = fmt.Sprintf("%d-%d", first, last)
	if isPair {
		label = lang.Sprintf("{pair}%ds,%ds", first, last)
	}
	formats := [...]lang.Phrase{strategy.Hard: "hard %d to %d", strategy.Soft: "soft %d to %d", strategy.Pair: "a pair of %ds to %ds"}
	if last == first+1 {
		formats = [...]lang.Phrase{strategy.Hard: "hard %d or %d", strategy.Soft: "soft %d or %d", strategy.Pair: "a pair of %ds or %ds"}
	}
	return label, fmt.Sprintf(formats[row.Kind].String(), first, last)
}

// headings begins a board's rows.
func headings(columns ...lang.Phrase) [][]string {
	var row []string
	for _, column := range columns {
		row = append(row, column.String())
	}
	return [][]string{row}
}

func conversionBoard() *Board {
	board := &Board{Title: StepTrueCount.Title(), Rows: headings("{column}Running", "{column}Decks left", "{column}True")}
	for _, tray := range []Tray{{Running: 6, Left: 156}, {Running: 6, Left: 78}, {Running: 7, Left: 208}, {Running: -3, Left: 104}} {
		running, count := text.Signed(tray.Running), text.Signed(courseCounter().Count(tray.Running, tray.Left))
		board.Rows = append(board.Rows, []string{running, DecimalText(tray.Estimate()), count})
		board.Sentences = append(board.Sentences, lang.Sprintf("A running count of %s with %s left counts as %s.", running, decksText(tray.Estimate()), count))
	}
	return board
}

func rampBoard() *Board {
	board := &Board{Title: lang.Text("The ramp"), Rows: headings("{column}True count", "Units", "{column}Bet")}
	for i, step := range usualSteps {
		count := text.Signed(step.Count)
		switch i {
		case 0:
			count = lang.Sprintf("%s or less", count)
		case len(usualSteps) - 1:
			count = lang.Sprintf("%s or more", count)
		}
		units, stake := text.Count(step.Units, "unit"), stakeOf(step.Units).Short()
		sentence := lang.Sprintf("From a true count of %s, bet %s: %s.", text.Signed(step.Count), units, stake)
		if i == 0 {
			sentence = lang.Sprintf("At a true count of %s, bet %s: %s.", count, units, stake)
		}
		board.Rows = append(board.Rows, []string{count, text.Number(step.Units), stake})
		board.Sentences = append(board.Sentences, sentence)
	}
	return board
}

func indexBoard(title string, wanted func(strategy.Index) bool) *Board {
	board := &Board{Title: lang.Text(title), Rows: headings("{column}Hand", "{column}Play", "{column}From")}
	for _, index := range illustrious18() {
		if !wanted(index) {
			continue
		}
		hand := lang.Sprintf("{board}%s v %s", handName(index.Cell.Row), strategy.ValueName(index.Cell.Up))
		if index.Action == blackjack.Insure {
			hand = lang.Text("{board}any v A")
		}
		board.Rows = append(board.Rows, []string{hand, words.Move(index.Action), text.Signed(index.Count)})
		board.Sentences = append(board.Sentences, indexRule(courseCounter(), index))
	}
	return board
}
