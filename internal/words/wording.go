package words

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Wording is how a result is put, in the lines that both people and programs read.
type Wording uint8

// The wordings.
const (
	// Signed is what a program reads, and never changes: "lose -€10".
	Signed Wording = iota
	// Spoken is what a person would say: "lose €10".
	Spoken
)

// Result writes a settled hand's outcome and net.
func (w Wording) Result(hand blackjack.Hand) string {
	outcome := Outcome(hand.Outcome)
	if hand.Net == 0 {
		return outcome
	}
	if w == Signed {
		return outcome + " " + Net(hand.Net)
	}
	result := lang.Sprintf("{result}win %s", hand.Net.Short())
	if hand.Net < 0 {
		result = lang.Sprintf("{result}lose %s", (-hand.Net).Short())
	}
	if hand.Outcome == blackjack.OutcomeWin || hand.Outcome == blackjack.OutcomeLose {
		return result
	}
	return outcome + ", " + result
}

// Result labels a settled hand on a screen: "Lose €10", "Push", "Surrender, lose €5".
func Result(hand blackjack.Hand) string {
	return strings.TrimSuffix(text.Sentence(Spoken.Result(hand)), ".")
}
