package coach

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// roundingError is the most by which rounding can part two equal values.
const roundingError = 1e-9

// Advice is what a question's answers are worth.
type Advice struct {
	// Moves are the legal ones, best first. There are none if the shoe is too thin to tell.
	Moves odds.Moves
	// Chart is the basic strategy's move, which it takes from Cell.
	Chart blackjack.Action
	Cell  strategy.Cell
	// Bet is the first bet, which is the unit of the values.
	Bet money.Cents
	// Why is one sentence in favour of the best move.
	Why string

	// values has every move of the hand, even one that the balance does not cover.
	values odds.Values
}

// Best returns the move to make.
func (a Advice) Best() blackjack.Action {
	if len(a.Moves) == 0 {
		return a.Chart
	}
	return a.Moves[0].Action
}

// breakTie puts the chart's move first if no other is better.
func (a Advice) breakTie() {
	i := slices.IndexFunc(a.Moves, func(m odds.Move) bool { return m.Action == a.Chart })
	if i > 0 && a.Moves[i].Value >= a.Moves[0].Value-roundingError {
		chart := a.Moves[i]
		copy(a.Moves[1:], a.Moves[:i])
		a.Moves[0] = chart
	}
}

// Worth returns what a move wins on average, if it was priced.
func (a Advice) Worth(action blackjack.Action) (money.Cents, bool) {
	value, ok := a.Moves.Of(action)
	return money.Cents(math.Round(value * float64(a.Bet))), ok
}

// behind returns how much less than the best a move is worth. It is a difference of
// rounded values, so that the figures shown add up.
func (a Advice) behind(action blackjack.Action) money.Cents {
	best, _ := a.Worth(a.Best())
	worth, _ := a.Worth(action)
	return best - worth
}

// Cost returns what a mistake gives up against the best move. The chart's move,
// or a better one, is no mistake and costs 0.
func (a Advice) Cost(chosen blackjack.Action) money.Cents {
	value, priced := a.Moves.Of(chosen)
	chart, charted := a.Moves.Of(a.Chart)
	if !priced || (charted && value >= chart-roundingError) {
		return 0
	}
	return a.behind(chosen)
}

// Values lists what each move is worth, best first: "hit -€5.07, stand -€5.43".
func (a Advice) Values() string {
	if len(a.Moves) == 0 {
		return lang.Sprintf("too few cards to price; the chart says %s", actionWords(a.Chart))
	}
	parts := make([]string, len(a.Moves))
	for i, move := range a.Moves {
		worth, _ := a.Worth(move.Action)
		parts[i] = actionWords(move.Action) + " " + worth.Signed()
	}
	return strings.Join(parts, ", ")
}

// Verdict names the best move and its lead on the runner-up, and the chart's
// move where that is another.
func (a Advice) Verdict() string {
	best := actionWords(a.Best())
	if len(a.Moves) == 0 {
		return lang.Sprintf("The chart says %s.", best)
	}
	// Putting an ace's value off is the same as 11, and so no runner-up.
	others := slices.DeleteFunc(slices.Clone(a.Moves[1:]), func(m odds.Move) bool { return m.Action == blackjack.AceLater })
	if len(others) == 0 {
		return text.Sentence(lang.Sprintf("%s is your only move", best))
	}
	second := others[0].Action
	verdict := lang.Sprintf("%s: %s better than %s", best, a.behind(second), actionWords(second))
	if a.behind(second) == 0 {
		verdict = lang.Sprintf("%s: within a cent of %s", best, actionWords(second))
	}
	if a.Chart != a.Best() {
		verdict += ". " + lang.Sprintf("The chart says %s, but the cards left favour %s", actionWords(a.Chart), best)
	}
	return text.Sentence(verdict)
}

// Review words a mistake: "standing on hard 12 v 10 cost €1.60; hit was best".
func (a Advice) Review(chosen blackjack.Action) string {
	m, _ := MistakeOf(a, chosen)
	doing := []rune(m.Doing())
	doing[0] = unicode.ToLower(doing[0])
	return lang.Sprintf("%s cost %s on average; %s was best", string(doing), m.Cost, actionWords(a.Best()))
}

// TopUp names a move among unfunded that clearly beats every legal one, or is empty.
func (a Advice) TopUp(unfunded []blackjack.Action) string {
	const clearly = 0.01 // This is a share of the bet.
	blocked := a.values.Play.Among(unfunded)
	if len(blocked) == 0 || len(a.Moves) == 0 || blocked[0].Value < a.Moves[0].Value+clearly {
		return ""
	}
	return lang.Sprintf("A top-up would allow a %s, which is better.", actionWords(blocked[0].Action))
}

// actionWords says an action as it reads in a sentence.
func actionWords(action blackjack.Action) string {
	switch action {
	case blackjack.EvenMoney:
		return lang.Text("{advice}even money")
	case blackjack.AceOne:
		return lang.Text("{advice}ace as 1")
	case blackjack.AceEleven:
		return lang.Text("{advice}ace as 11")
	case blackjack.AceLater:
		return lang.Text("{advice}ace later")
	default:
		return words.Move(action)
	}
}
