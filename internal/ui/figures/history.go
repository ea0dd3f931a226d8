package figures

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// HistoryLegend explains the columns and signs of [HistoryRows].
const HistoryLegend = "You v the dealer. ! is a mistake."

// PastRound is a finished round, and what the coach makes of it.
type PastRound struct {
	history.Entry
	coach.Review
}

// HistoryRow is a round as an item of a list.
type HistoryRow struct {
	// Label fits the narrowest window, and Note fills a usual one.
	Label, Note string
	// About says what the mistakes were, or else gives the cards.
	About string
}

// HistoryRows returns a row for each round, in columns that line up.
func HistoryRows(rounds []PastRound) []HistoryRow {
	const longestTable = 16
	var numbers, results, amounts, totals, tables block
	for _, r := range rounds {
		word, amount, ink := r.result()
		numbers = append(numbers, paint.Dim(fmt.Sprint(r.Number)))
		results = append(results, ink(word))
		amounts = append(amounts, ink(amount))
		totals = append(totals, r.totals())
		tables = append(tables, text.Truncate(words.Title(r.Table), longestTable))
	}
	numbers, amounts = padded(numbers, text.PadLeft), padded(amounts, text.PadLeft)
	results, totals, tables = padded(results, text.Pad), padded(totals, text.Pad), padded(tables, text.Pad)
	rows := make([]HistoryRow, len(rounds))
	for i, r := range rounds {
		when := r.Time.Local().Format(lang.Text("{date}Jan _2 15:04"))
		if r.Practice != 0 {
			when = lang.Text("known cards")
		}
		rows[i] = HistoryRow{
			Label: strings.Join([]string{numbers[i], results[i], amounts[i], r.sign(), totals[i]}, " "),
			Note:  tables[i] + "  " + when,
			About: r.about(),
		}
	}
	return rows
}

func padded(column block, pad func(string, int) string) block {
	width := widthOf(column)
	cells := make(block, len(column))
	for i, cell := range column {
		cells[i] = pad(cell, width)
	}
	return cells
}

// result names the round by its net, as the statistics count it.
func (r PastRound) result() (word, amount string, ink paint.Ink) {
	switch {
	case r.Returned > 0:
		return lang.Text("{brief}Void"), "", paint.Dim
	case r.Incomplete:
		return lang.Text("{result}Unknown"), "?", paint.Dim
	case r.Net > 0 && r.ended(blackjack.OutcomeBlackjack):
		return lang.Text("{result}Blackjack"), r.Net.Short(), paint.Accent
	case r.Net > 0:
		return lang.Text("{result}Win"), r.Net.Short(), paint.Green
	case r.Net < 0:
		return lang.Text("{result}Lose"), (-r.Net).Short(), paint.Red
	}
	return lang.Text("{brief}Push"), "", paint.None
}

// ended reports whether the player had one hand, with that outcome.
func (r PastRound) ended(outcome blackjack.Outcome) bool {
	return len(r.Hands) == 1 && r.Hands[0].Outcome == outcome
}

func (r PastRound) sign() string {
	switch {
	case len(r.Mistakes) > 0:
		return paint.YellowTile("!")
	case !r.Priced:
		return paint.Dim("?")
	}
	return " "
}

func (r PastRound) totals() string {
	if r.Incomplete || len(r.Hands) == 0 {
		return ""
	}
	if r.ended(blackjack.OutcomeSurrender) {
		return paint.Player(lang.Text("{history}surrendered"))
	}
	split, bust := lang.Text("{history}split"), lang.Text("{history}bust")
	name := func(total int, isBlackjack bool) string {
		if isBlackjack {
			return "BJ"
		}
		if total > 21 {
			return bust
		}
		return fmt.Sprint(total)
	}
	mine := split
	if spots := len(r.Spots()); spots > 1 {
		mine = fmt.Sprintf("×%d", spots)
	} else if len(r.Hands) == 1 {
		mine = name(r.Hands[0].Total, r.Hands[0].Blackjack)
	}
	return paint.Player(text.PadLeft(mine, widthOf(block{split, bust}))) + paint.Dim(" "+lang.Text("{versus}v")+" ") + paint.Dealer(name(r.Dealer.Total, r.Dealer.Blackjack))
}

func (r PastRound) about() string {
	switch {
	case r.Returned > 0:
		return lang.Sprintf("It was called off, and your %s was returned.", r.Returned.Short())
	case r.Incomplete:
		return lang.Text("It was called off, or lost steps to damage.")
	case len(r.Mistakes) > 0:
		worst := slices.MaxFunc(r.Mistakes, func(a, b coach.Mistake) int { return cmp.Compare(a.Cost, b.Cost) })
		if len(r.Mistakes) > 1 {
			return lang.Sprintf("Worst of %d: %s", len(r.Mistakes), worst.Verdict())
		}
		return worst.Verdict()
	case !r.Priced:
		return lang.Text("Not yet priced: the replay shows any mistake.")
	}
	if len(r.Spots()) > 1 {
		return text.Sentence(lang.Sprintf("on %d spots: %s", len(r.Spots()), r.Summary()))
	}
	return lang.Sprintf("You had %s. The dealer had %s.", handsOf(r.Hands), words.Faces(r.Dealer.Cards))
}

func handsOf(hands []report.Hand) string {
	var faces []string
	for _, hand := range hands {
		faces = append(faces, words.Faces(hand.Cards))
	}
	return text.List(faces, "and")
}
