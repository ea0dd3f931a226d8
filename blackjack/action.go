package blackjack

import "github.com/twentyone-cli/twentyone/internal/enum"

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

// AceMode says who values a player's aces.
type AceMode uint8

// The ace modes.
const (
	AcesAuto AceMode = iota // one counts 11 whenever that does not bust the hand
	AcesAsk                 // the player chooses
)

var aceModeNames = enum.Names[AceMode]{"auto", "ask"}
