package drill

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// moves are the actions that play a hand, in the order of a menu.
var moves = []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

var drillTitles = [...]lang.Phrase{
	train.DrillStrategy: "Strategy drill", train.DrillCount: "Count drill", train.DrillTrueCount: "True Count drill", train.DrillIndices: "Indices drill",
}

const quitWord lang.Word = "quit"

func asksHelp(typed string) bool { return isWord(typed, "help") || isOneOf(typed, "?") }

func asksToLeave(typed string) bool { return isWord(typed, quitWord) || isOneOf(typed, "q", "exit") }

// typeOneOf ends a question with its answers, and the way out.
func typeOneOf(answers []string) string {
	return lang.Sprintf("Type: %s, quit", strings.Join(answers, ", "))
}

func isWord(typed string, word lang.Word) bool { return word.Matches(strings.TrimSpace(typed)) }

func isOneOf(typed string, spellings ...string) bool {
	return slices.Contains(spellings, strings.ToLower(strings.TrimSpace(typed)))
}

// refuseMove says why a move is no answer to the hand that is asked.
func refuseMove(move blackjack.Action, q train.HandQuestion, rules blackjack.Rules) *fault.Error {
	switch {
	case move == blackjack.Surrender && rules.Surrender == blackjack.SurrenderNone:
		return fault.Input("this table has no surrender")
	case move == blackjack.Surrender && !rules.MaySurrender(blackjack.Value(q.Up)):
		return fault.Input("this table has no surrender against an ace")
	}
	return fault.Input("you cannot %s this hand now", words.Move(move))
}

func correction(grade train.Grade) words.Line { return words.Say(words.Loss, "Wrong. %s", grade.Text) }

// unsavedNotice tells a pupil with no account that nothing is kept. It is empty
// after the first answer, and where a warning has said as much.
func unsavedNotice(s *train.Session) words.Line {
	if s.Pupil != uuid.Nil || s.Score.Asked > 0 || len(s.Warnings) > 0 {
		return words.Line{}
	}
	return words.Say(words.Info, "Nothing is saved without --account.")
}

// gameSentence names the rules that a drill's answers hold for. It is empty for a
// drill that has no hands to play.
func gameSentence(drill train.Drill, rules blackjack.Rules) string {
	if drill != train.DrillStrategy && drill != train.DrillIndices {
		return ""
	}
	return lang.Sprintf("The game: %s.", strings.Join(ruleset.GameOffTheTop(rules), ", "))
}

// help explains a drill, and how to answer it on the screen and by lines.
type help struct{ about, onScreen, onLines string }

func helpFor(s *train.Session) help {
	moveKeys := lang.Text("Press h to hit, s to stand, d to double, p to split or r to surrender; y or n answers an offer. Or use the arrows, and then Enter.")
	moveWords := lang.Text("Type hit, stand, double, split or surrender, or h, s, d, p or r; yes or no answers an offer.")
	number := lang.Text("Type a number, such as +3, -2 or 1.5, and press Enter.")
	switch s.Drill {
	case 0:
		return help{lang.Text("Each step of the course has a lesson, some questions and a pass mark. Take them in any order."),
			lang.Text("Press the letter beside an answer."), lang.Text("Type one of the answers that the question lists.")}
	case train.DrillIndices:
		return help{lang.Text("Choose the best move at the count given. A move changes once the count reaches its index."), moveKeys, moveWords}
	case train.DrillCount:
		about := lang.Text("Add up the cards as they show, and give the running count.") + " " + train.AboutTags(s.Counter.System)
		return help{about, lang.Text("Space shows the next card.") + " " + number, number}
	case train.DrillTrueCount:
		return help{lang.Text("The decks left are the shoe less the discards. Divide the running count by them for the true count, and bet by the ramp."), number, number}
	default:
		return help{lang.Text("Choose the best move for each hand. Missed hands come back."), moveKeys, moveWords}
	}
}
