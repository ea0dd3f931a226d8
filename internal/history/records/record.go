// Package records finds an account's best results and rare hands in its journal,
// and ranks the accounts of a data folder by them.
//
// Start at [Read] for one account and at [Rank] for all. A [Watch] follows a
// sitting, and says when a record falls.
package records

import (
	"cmp"
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Kind is what a record is for.
type Kind uint8

// The kinds of record.
const (
	BestSitting Kind = iota
	HighestWinnings
	BiggestWin
	LongestStreak
	BestComeback
	BestAccuracy
)

// Kinds lists every kind, in the order in which they are shown.
var Kinds = [...]Kind{BestSitting, HighestWinnings, BiggestWin, LongestStreak, BestComeback, BestAccuracy}

var kindNames = [...]lang.Phrase{"Best sitting", "Highest winnings", "Biggest win", "Longest streak", "Best comeback", "Best accuracy"}

func (k Kind) String() string { return kindNames[k].String() }

// EnoughDecisions is how many decisions a sitting needs for its accuracy to count.
const EnoughDecisions = 30

// Record is a best result. The zero Record is one that has yet to be set. Its JSON
// fields are a contract, and each kind has only those that it needs.
type Record struct {
	Amount money.Cents `json:"amount_cents,omitempty"`
	// Wins is the length of a streak.
	Wins int `json:"wins,omitempty"`
	// Decisions and Right give an accuracy.
	Decisions int `json:"decisions,omitempty"`
	Right     int `json:"right,omitempty"`
	// Rounds counts the rounds that it took, of which First is the first, and Round the last.
	Rounds int `json:"rounds"`
	First  int `json:"first_round"`
	Round  int `json:"round"`
	// Time is when the last was dealt.
	Time time.Time `json:"time"`
}

// IsSet reports whether there is such a record yet.
func (r Record) IsSet() bool { return r.Round != 0 }

// Beats reports whether r is better than another record of its kind. Of two equal
// accuracies, the one with more decisions is.
func (r Record) Beats(other Record) bool {
	return cmp.Or(
		cmp.Compare(r.Amount, other.Amount),
		cmp.Compare(r.Wins, other.Wins),
		cmp.Compare(int64(r.Right)*int64(other.Decisions), int64(other.Right)*int64(r.Decisions)),
		cmp.Compare(r.Right, other.Right),
	) > 0
}

// raise makes r the candidate, if that is better. On a tie the older record stands.
func (r *Record) raise(candidate Record) {
	if candidate.Beats(*r) {
		*r = candidate
	}
}

// Bests holds a record of each kind. Its JSON fields are a contract.
type Bests struct {
	Sitting  Record `json:"best_sitting,omitzero"`
	Winnings Record `json:"highest_winnings,omitzero"`
	Win      Record `json:"biggest_win,omitzero"`
	Streak   Record `json:"longest_streak,omitzero"`
	Comeback Record `json:"best_comeback,omitzero"`
	Accuracy Record `json:"best_accuracy,omitzero"`
}

// Of returns the record of a kind.
func (b Bests) Of(kind Kind) Record {
	return [...]Record{
		BestSitting: b.Sitting, HighestWinnings: b.Winnings, BiggestWin: b.Win,
		LongestStreak: b.Streak, BestComeback: b.Comeback, BestAccuracy: b.Accuracy,
	}[kind]
}
