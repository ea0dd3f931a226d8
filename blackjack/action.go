package blackjack

import (
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Action is a player's answer to the question that a round waits on.
type Action uint8

// The actions.
const (
	Hit Action = iota + 1
	Stand
	Double
	Split
	Surrender
	Insure
	EvenMoney
	Decline   // refuses insurance, even money or early surrender
	AceOne    // the hand's aces count 1
	AceEleven // one ace counts 11, until that would bust the hand
	AceLater  // ask again when the hand stands
)

var actionNames = enum.Names[Action]{
	"", "hit", "stand", "double", "split", "surrender", "insurance", "even-money", "decline", "ace-1", "ace-11", "ace-later",
}

// shown returns the action's name for an error. That is its String in every program but
// the twentyone command, which may speak another language.
func (a Action) shown() string { return lang.Text("{move}" + a.String()) }

// AceMode says who values a player's aces.
type AceMode uint8

// The ace modes.
const (
	AcesAuto AceMode = iota // one counts 11 whenever that does not bust the hand
	AcesAsk                 // the player chooses
)

var aceModeNames = enum.Names[AceMode]{"auto", "ask"}
