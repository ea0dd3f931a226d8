package train

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// correction names the right move, and what the wrong one costs. The hedge, which
// may be empty, goes before the amount.
func correction(chosen, best blackjack.Action, hedge string, cost float64) string {
	amount := "under a cent"
	if cents := money.Cents(math.Round(cost * float64(handBet))); cents > 0 {
		amount = hedge + cents.String()
	}
	slip := "that"
	if chosen == blackjack.Decline {
		slip = "declining"
	} else if best == blackjack.Decline {
		slip = "taking it"
	}
	return text.Sentence(fmt.Sprintf("%s: %s costs %s on a %s bet", instead(chosen, best), slip, amount, handBet))
}

// instead says what to do in place of a wrong answer: "hit, not stand" or "take insurance".
func instead(chosen, best blackjack.Action) string {
	switch blackjack.Decline {
	case chosen:
		return "take " + best.String()
	case best:
		return "decline " + chosen.String()
	}
	return fmt.Sprintf("%s, not %s", best, chosen)
}

// ruleOfThumb says a chart's row in a sentence, for a hand of so many cards that has these moves:
// "Hard 12 stands against 4 to 6, else hits."
func ruleOfThumb(chart *strategy.Chart, row strategy.Row, legal []blackjack.Action, cards int) string {
	return rowRule(chart, row, rowName(row), legal, cards)
}

func rowName(row strategy.Row) string {
	if row.Kind == strategy.Pair {
		return "a pair of " + strings.Replace(strategy.ValueName(row.Total), "A", "ace", 1) + "s"
	}
	return row.String()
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
		subject += " of three or more cards"
	}
	if len(actions) == 1 {
		return text.Sentence(fmt.Sprintf("%s always %ss", subject, actions[0]))
	}
	// Hitting is the "else" where there is any, and otherwise the commonest move.
	rank := func(a blackjack.Action) int {
		if a == blackjack.Hit {
			return len(strategy.Ups)
		}
		return len(places[a])
	}
	slices.SortStableFunc(actions, func(a, b blackjack.Action) int { return rank(a) - rank(b) })
	var clauses []string
	for _, action := range actions[:len(actions)-1] {
		clauses = append(clauses, fmt.Sprintf("%ss against %s", action, upRanges(places[action])))
	}
	return text.Sentence(fmt.Sprintf("%s %s, else %ss", subject, strings.Join(clauses, ", "), actions[len(actions)-1]))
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
			parts = append(parts, names[places[0]]+" to "+names[places[run-1]])
			places = places[run:]
		}
	}
	return text.List(parts, "and")
}

// handPrompt puts a topic's question, at a count unless that is nil.
func handPrompt(t *topic, counter strategy.Counter, count *int) string {
	situation := text.Sentence(t.cell.String())
	request := "Your move?"
	if t.isInsurance() {
		situation = "The dealer shows an ace."
		request = "Insurance?"
	}
	if count != nil {
		situation += fmt.Sprintf(" The %s is %s.", countName(counter), text.Signed(*count))
	}
	return situation + " " + request
}

// countName is the name of the count that a counter plays by.
func countName(counter strategy.Counter) string {
	if counter.Balanced() {
		return "true count"
	}
	return "running count"
}

// indexRule says an index: "Hard 16 v 10: stand at a true count of 0 or more."
func indexRule(counter strategy.Counter, index strategy.Index) string {
	side := "more"
	if index.Below {
		side = "less"
	}
	rule := fmt.Sprintf("%s at a %s of %s or %s", index.Action, countName(counter), text.Signed(index.Count), side)
	if index.Action == blackjack.Insure {
		return text.Sentence("take " + rule)
	}
	return text.Sentence(index.Cell.String() + ": " + rule)
}
