package train

import (
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// correction names the right move, and what the wrong one costs.
func correction(chosen, best blackjack.Action, cost string) string {
	advice := instead(chosen, best)
	switch blackjack.Decline {
	case chosen:
		return text.Sentence(lang.Sprintf("%s: declining costs %s on a %s bet", advice, cost, handBet))
	case best:
		return text.Sentence(lang.Sprintf("%s: taking it costs %s on a %s bet", advice, cost, handBet))
	}
	return text.Sentence(lang.Sprintf("%s: that costs %s on a %s bet", advice, cost, handBet))
}

func centsOf(share float64) money.Cents { return money.Cents(math.Round(share * float64(handBet))) }

// exactCost writes a share of the bet as money.
func exactCost(share float64) string {
	if centsOf(share) <= 0 {
		return lang.Text("{cost}under a cent")
	}
	return centsOf(share).String()
}

// roughCost is [exactCost] for an estimate.
func roughCost(share float64) string {
	if centsOf(share) <= 0 {
		return exactCost(share)
	}
	return lang.Sprintf("about %s", centsOf(share))
}

// instead says what to do in place of a wrong answer: "hit, not stand" or "take insurance".
func instead(chosen, best blackjack.Action) string {
	switch blackjack.Decline {
	case chosen:
		return takeOffer(best)
	case best:
		return lang.Sprintf("{offer}decline %s", offerName(chosen))
	}
	return lang.Sprintf("{moves}%s, not %s", words.Move(best), words.Move(chosen))
}

func takeOffer(offer blackjack.Action) string {
	return lang.Sprintf("{offer}take %s", offerName(offer))
}

// offerName names an offer as the thing that is taken or declined.
func offerName(offer blackjack.Action) string {
	switch offer {
	case blackjack.Insure:
		return lang.Text("{offer}insurance")
	case blackjack.EvenMoney:
		return lang.Text("{offer}even-money")
	default:
		return words.Move(offer)
	}
}

// ruleOfThumb says a chart's row in a sentence, for a hand of so many cards that has these moves:
// "Hard 12 stands against 4 to 6, else hits."
func ruleOfThumb(chart *strategy.Chart, row strategy.Row, legal []blackjack.Action, cards int) string {
	return rowRule(chart, row, rowName(row), legal, cards)
}

func rowName(row strategy.Row) string {
	switch {
	case row.Kind == strategy.Soft:
		return words.Soft(row.Total)
	case row.Kind == strategy.Hard:
		return words.Hard(row.Total)
	case row.Total == 1:
		return lang.Text("a pair of aces")
	}
	return lang.Sprintf("a pair of %ds", row.Total)
}

// CellName names a cell of the chart in the player's language: "hard 16 v 10".
func CellName(cell strategy.Cell) string {
	return lang.Sprintf("%s v %s", handName(cell.Row), strategy.ValueName(cell.Up))
}

// handName is [rowName] as the name of a cell has it.
func handName(row strategy.Row) string {
	if row.Kind == strategy.Pair {
		return lang.Sprintf("pair %s", strategy.ValueName(row.Total))
	}
	return rowName(row)
}

// rowVerbs say what a row of the chart does.
var rowVerbs = map[blackjack.Action]lang.Phrase{
	blackjack.Hit: "{row}hits", blackjack.Stand: "{row}stands", blackjack.Double: "{row}doubles",
	blackjack.Split: "{row}splits", blackjack.Surrender: "{row}surrenders",
}

// rowRule is [ruleOfThumb] with a subject of the caller's.
func rowRule(chart *strategy.Chart, row strategy.Row, subject string, legal []blackjack.Action, cards int) string {
	var actions []blackjack.Action
	places := map[blackjack.Action][]int{}
	usesElse := false
	for place, up := range strategy.Ups {
		play := chart.At(strategy.Cell{Row: row, Up: up})
		action := play.First
		// Two cards have every play of their row, even a surrender that this up card bars.
		if cards > 2 && !slices.Contains(legal, action) && play.Else != 0 {
			action = play.Else
			usesElse = true
		}
		if places[action] == nil {
			actions = append(actions, action)
		}
		places[action] = append(places[action], place)
	}
	if usesElse {
		subject = lang.Sprintf("%s of three or more cards", subject)
	}
	if len(actions) == 1 {
		return text.Sentence(lang.Sprintf("%s always %s", subject, rowVerbs[actions[0]]))
	}
	// Hitting is the "else" where there is any, and otherwise the commonest move.
	rank := func(a blackjack.Action) int {
		if a == blackjack.Hit {
			return len(strategy.Ups)
		}
		return len(places[a])
	}
	order.Sort(actions, func(a, b blackjack.Action) int { return rank(a) - rank(b) })
	var clauses []string
	for _, action := range actions[:len(actions)-1] {
		clauses = append(clauses, lang.Sprintf("%s against %s", rowVerbs[action], upRanges(places[action])))
	}
	return text.Sentence(lang.Sprintf("%s %s, else %s", subject, strings.Join(clauses, ", "), rowVerbs[actions[len(actions)-1]]))
}

// upRanges names the up cards at these places of strategy.Ups, which are in rising order: "2 to 6, 8 and 9".
func upRanges(places []int) string {
	names := strategy.UpNames()
	var parts []string
	for len(places) > 0 {
		run := 1
		for run < len(places) && places[run] == places[0]+run {
			run++
		}
		if run < 3 {
			parts = append(parts, names[places[0]])
			places = places[1:]
		} else {
			parts = append(parts, lang.Sprintf("{up cards}%s to %s", names[places[0]], names[places[run-1]]))
			places = places[run:]
		}
	}
	return text.List(parts, "and")
}

// handPrompt puts a topic's question, at a count unless that is nil.
func handPrompt(t *topic, counter strategy.Counter, count *int) string {
	situation := text.Sentence(CellName(t.cell))
	request := lang.Text("Your move?")
	if t.isInsurance() {
		situation = lang.Text("The dealer shows an ace.")
		request = lang.Text("Insurance?")
	}
	if count != nil {
		situation += " " + lang.Sprintf("{count}The %s is %s.", countName(counter), text.Signed(*count))
	}
	return situation + " " + request
}

// countName is the name of the count that a counter plays by.
func countName(counter strategy.Counter) string {
	if counter.Balanced() {
		return lang.Text("true count")
	}
	return lang.Text("running count")
}

// indexRule says an index: "Hard 16 v 10: stand at a true count of 0 or more."
func indexRule(counter strategy.Counter, index strategy.Index) string {
	count := lang.Sprintf("%s or more", text.Signed(index.Count))
	if index.Below {
		count = lang.Sprintf("%s or less", text.Signed(index.Count))
	}
	move := CellName(index.Cell) + ": " + words.Move(index.Action)
	if index.Action == blackjack.Insure {
		move = takeOffer(index.Action)
	}
	return text.Sentence(lang.Sprintf("%s at a %s of %s", move, countName(counter), count))
}
