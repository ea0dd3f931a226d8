package drill

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// moves are the actions that play a hand, in the order of a menu.
var moves = []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

func asksHelp(typed string) bool { return isOneOf(typed, "help", "?") }

func asksToLeave(typed string) bool { return isOneOf(typed, "quit", "q", "exit") }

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
	return fault.Input("you cannot %s this hand now", move)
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
	return "The game: " + strings.Join(ruleset.GameOffTheTop(rules), ", ") + "."
}

// help explains a drill, and how to answer it on the screen and by lines.
type help struct{ about, onScreen, onLines string }

func helpFor(s *train.Session) help {
	const (
		moveKeys  = "Press h to hit, s to stand, d to double, p to split or r to surrender; y or n answers an offer. Or use the arrows, and then Enter."
		moveWords = "Type hit, stand, double, split or surrender, or h, s, d, p or r; yes or no answers an offer."
		number    = "Type a number, such as +3, -2 or 1.5, and press Enter."
	)
	switch s.Drill {
	case 0:
		return help{"Each step of the course has a lesson, some questions and a pass mark. Take them in any order.",
			"Press the letter beside an answer.", "Type one of the answers that the question lists."}
	case train.DrillIndices:
		return help{"Choose the best move at the count given. A move changes once the count reaches its index.", moveKeys, moveWords}
	case train.DrillCount:
		about := "Add up the cards as they show, and give the running count. " + train.AboutTags(s.Counter.System)
		return help{about, "Space shows the next card. " + number, number}
	case train.DrillTrueCount:
		return help{"The decks left are the shoe less the discards. Divide the running count by them for the true count, and bet by the ramp.", number, number}
	default:
		return help{"Choose the best move for each hand. Missed hands come back.", moveKeys, moveWords}
	}
}
