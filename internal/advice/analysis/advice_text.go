package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Lines gives the best move, the value of each, and how the dealer may end.
func (a Advice) Lines(width int) []string {
	lines := text.WrapList(describe(blackjack.Rules(a.Rules), len(a.spot.Seen)), width)
	section := func(title string, rows [][]string) {
		lines = append(append(lines, ""), text.Wrap(title, width)...)
		if len(rows) > 0 {
			lines = append(lines, text.FitColumns(rows, width)...)
		}
	}
	section(a.headline(), nil)
	if moves := a.values.EarlySurrender; len(moves) > 0 {
		section("Early surrender, before the peek:", moveRows(moves))
	}
	if moves := a.values.Insurance; len(moves) > 0 {
		section("The offer, with a dealer blackjack "+percent(a.DealerBlackjack)+" likely:", moveRows(moves))
	}
	gain := "Average gain per €1 of first bet" + a.given()
	if average := a.Average; average.mixed() {
		section(gain+". As two cards, "+percent(average.TwoCards.Share)+" of the time:", moveRows(average.TwoCards.play))
		section("As three or more, "+percent(average.MoreCards.Share)+" of the time:", moveRows(average.MoreCards.play))
		section("Taken together"+a.over()+":", moveRows(average.shared(a.values)))
	} else {
		section(gain+a.over()+":", moveRows(a.values.Play))
	}
	if _, mayHit := a.EV[blackjack.Hit]; mayHit && a.values.Bust > 0 {
		lines = append(lines, text.Wrap("One more card busts you "+percent(a.values.Bust)+" of the time.", width)...)
	}
	if !a.natural() {
		section("If you stand, the dealer ends on:", dealerRows(a.values.Dealer))
	}
	return append(lines, a.LeftOut.lines(width)...)
}

// given says how the values treat a dealer's blackjack.
func (a Advice) given() string {
	switch {
	case a.DealerBlackjack == 0:
		return ""
	case !a.Rules.NoHoleCard:
		return ", once the peek finds no blackjack"
	case a.Rules.OriginalBetsOnly && !a.natural():
		return ", counting a dealer blackjack as one bet lost"
	}
	return ", counting a dealer blackjack"
}

// over says which hands a bare total's values are the mean of.
func (a Advice) over() string {
	switch {
	case a.Average == nil:
		return ""
	case a.Average.Hands == 1:
		return ", for the one hand that makes it"
	}
	return ", over the " + text.Count(a.Average.Hands, "hand") + " that make it"
}

func (a Advice) headline() string {
	against := rankName(a.spot.Up)
	if a.spot.Count != nil {
		against += ", at " + a.spot.Count.String()
	}
	line := fmt.Sprintf("%s against %s: %s", a.handName(), against, a.plan())
	if !a.Average.mixed() {
		return line
	}
	if two := a.Average.TwoCards.Best; two != a.Best {
		return line + "; with two cards, " + two.String()
	}
	if more := a.Average.MoreCards.Best; more != a.Best {
		return line + "; with three or more cards, " + more.String()
	}
	return line
}

func (a Advice) handName() string {
	if a.spot.Hand.Bare() {
		return "Any " + a.Hand
	}
	var cards []string
	for _, card := range a.spot.Hand.Cards {
		cards = append(cards, rankName(card))
	}
	total := fmt.Sprint("hard ", a.Total)
	switch {
	case a.natural():
		total = "blackjack"
	case a.Soft:
		total = fmt.Sprint("soft ", a.Total)
	}
	return fmt.Sprintf("%s (%s)", strings.Join(cards, " "), total)
}

func (a Advice) natural() bool { return a.Total == 21 && len(a.spot.Hand.Cards) == 2 }

// plan is the best move, after any offer that is worth taking.
func (a Advice) plan() string {
	offer := a.values.Insurance
	surrendered := len(a.values.EarlySurrender) > 0 && a.Best == blackjack.Surrender
	switch {
	case len(offer) == 0 || offer[0].Action == blackjack.Decline || surrendered:
		return a.Best.String()
	case offer[0].Action == blackjack.EvenMoney:
		return "take even money"
	}
	return "take insurance, then " + a.Best.String()
}

func moveRows(moves odds.Moves) (rows [][]string) {
	for i, move := range moves {
		gap := "best"
		if i > 0 {
			gap = fmt.Sprintf("%.4f worse", moves[0].Value-move.Value)
		}
		rows = append(rows, []string{"  " + text.Pad(move.Action.String(), 10), fmt.Sprintf("%+.4f", move.Value), gap})
	}
	return rows
}

func dealerRows(d odds.Dealer) (rows [][]string) {
	row := func(end string, chance float64) []string { return []string{"  " + text.Pad(end, 11), percent(chance)} }
	for i, chance := range d.Totals {
		rows = append(rows, row(strconv.Itoa(17+i), chance))
	}
	rows = append(rows, row("bust", d.Bust))
	if d.Blackjack > 0 {
		rows = slices.Insert(rows, len(d.Totals), row("blackjack", d.Blackjack))
	}
	return rows
}
