package words

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

var actionKeys = map[blackjack.Action]rune{
	blackjack.Hit: 'h', blackjack.Stand: 's', blackjack.Double: 'd', blackjack.Split: 'p', blackjack.Surrender: 'r',
}

// Key returns the letter that stands for a move everywhere, or 0 for an action
// that answers a question.
func Key(a blackjack.Action) rune { return actionKeys[a] }

// Names returns the actions' names as they are stored and sent, which is in English. See [Moves].
func Names(actions []blackjack.Action) []string {
	names := make([]string, len(actions))
	for i, a := range actions {
		names[i] = a.String()
	}
	return names
}

// moveNames are single words in every language, so that they can be typed.
var moveNames = map[blackjack.Action]lang.Phrase{
	blackjack.Hit: "{move}hit", blackjack.Stand: "{move}stand", blackjack.Double: "{move}double",
	blackjack.Split: "{move}split", blackjack.Surrender: "{move}surrender",
	blackjack.Insure: "{move}insurance", blackjack.EvenMoney: "{move}even-money", blackjack.Decline: "{move}decline",
	blackjack.AceOne: "{move}ace-1", blackjack.AceEleven: "{move}ace-11", blackjack.AceLater: "{move}ace-later",
}

// MovePhrase returns an action's name, yet to be translated.
func MovePhrase(a blackjack.Action) lang.Phrase { return moveNames[a] }

// Move returns an action's name in the player's language, as one word in lower case.
func Move(a blackjack.Action) string { return moveNames[a].String() }

// Moves is [Move] for each action.
func Moves(actions []blackjack.Action) []string {
	names := make([]string, len(actions))
	for i, a := range actions {
		names[i] = Move(a)
	}
	return names
}

var outcomeNames = map[blackjack.Outcome]lang.Phrase{
	blackjack.OutcomeBlackjack: "{outcome}blackjack", blackjack.OutcomeEvenMoney: "{outcome}even money",
	blackjack.OutcomeWin: "{outcome}win", blackjack.OutcomePush: "{outcome}push", blackjack.OutcomeLose: "{outcome}lose",
	blackjack.OutcomeBust: "{outcome}bust", blackjack.OutcomeSurrender: "{outcome}surrender", blackjack.OutcomeVoid: "{outcome}void",
}

// Outcome returns an outcome's name in the player's language, in lower case.
func Outcome(o blackjack.Outcome) string { return outcomeNames[o].String() }
