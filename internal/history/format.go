package history

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// A version that reads only format 1 cannot replay a round with several spots, or under
// a rule that came later, and would call it off. So a journal goes to format 2 before it
// holds one, and that version refuses the account.

// NeedsFormat2 reports whether a round that opens so is beyond format 1.
func (o Opening) NeedsFormat2() bool { return len(o.MoreBets) > 0 || RulesNeedFormat2(o.Rules) }

// NoteNeedsFormat2 is [Opening.NeedsFormat2] for a note that holds a whole round.
func NoteNeedsFormat2(note string) bool {
	if note == "" {
		return false
	}
	first, _, _ := strings.Cut(note, StepSeparator)
	deal, err := ParseStep(first)
	return err != nil || deal.Opening.NeedsFormat2()
}

// RulesNeedFormat2 reports whether rules have a field or a value that format 1 lacks.
func RulesNeedFormat2(r blackjack.Rules) bool {
	known := blackjack.Rules{
		Decks: r.Decks, HitSoft17: r.HitSoft17, Payout: min(r.Payout, blackjack.Pays1to1),
		Double: min(r.Double, blackjack.Double10to11), DoubleAfterSplit: r.DoubleAfterSplit,
		MaxHands: r.MaxHands, ResplitAces: r.ResplitAces, HitSplitAces: r.HitSplitAces,
		Surrender: min(r.Surrender, blackjack.SurrenderEarly), NoHoleCard: r.NoHoleCard, Penetration: r.Penetration,
	}
	return r != known
}
