package notation

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// moveWords has the actions' own names, for the catalogs to translate.
var moveWords = []lang.Word{
	"hit", "stand", "double", "split", "surrender", "insurance", "even-money", "decline", "ace-1", "ace-11", "ace-later",
}

// ParsePlayersMove is [ParseMove] for a player at a terminal, who may use the words
// of any language. Files, flags, scripts and requests are in English alone.
func ParsePlayersMove(typed string) (blackjack.Action, error) {
	action, err := ParseMove(typed)
	if err == nil {
		return action, nil
	}
	if word, found := lang.Meant(hyphenated(typed), moveWords...); found {
		return ParseMove(string(word))
	}
	return 0, err
}

// MoveWords returns what a player types for each action, in the language that the program speaks.
func MoveWords(actions ...blackjack.Action) []string {
	typed := make([]string, len(actions))
	for i, action := range actions {
		typed[i] = lang.Word(action.String()).String()
	}
	return typed
}
