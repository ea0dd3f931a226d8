package script

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// An effect is one thing that a ruling should do, as the event that would tell of it.
type effect struct {
	kind blackjack.EventKind
	// move is the one that is forbidden, if any.
	move blackjack.Action
	why  string
}

// effects finds the rulings that a round takes no notice of.
type effects struct {
	// expected are in the order in which they were first ruled, by the functions in from.
	expected []effect
	from     map[effect]blackjack.When
	seen     map[effect]bool
}

func (e *effects) expect(m blackjack.Moment, ruling blackjack.Ruling) {
	var all []effect
	switch {
	case ruling.Settle:
		all = append(all, effect{kind: blackjack.EventSettled, why: ruling.Why})
	case ruling.Stand:
		all = append(all, effect{kind: blackjack.EventStand, why: ruling.Why})
	}
	for _, move := range ruling.Forbid {
		all = append(all, effect{blackjack.EventNotOffered, move, ruling.Why})
	}
	for _, one := range all {
		if e.from[one] == 0 {
			e.from[one] = m.When
			e.expected = append(e.expected, one)
		}
	}
}

func (e *effects) watch(events []blackjack.Event) {
	for _, event := range events {
		if event.Reason == blackjack.ReasonHouseRule {
			e.seen[effect{event.Kind, event.Action, event.Why}] = true
		}
	}
}

// warnings tells of the first few effects that were expected, and never seen.
func (e *effects) warnings() (lines []string) {
	missing := slices.DeleteFunc(slices.Clone(e.expected), func(one effect) bool { return e.seen[one] })
	for _, one := range missing[:min(len(missing), sampleLines)] {
		when := e.from[one]
		if one.move == 0 {
			lines = append(lines, fmt.Sprintf("Warning: the ruling %q of %s never decided a hand. "+
				"Dealt cannot settle a blackjack, and a ruling of settling replaces any before it.", one.why, when))
			continue
		}
		lines = append(lines, fmt.Sprintf("Warning: forbidding %s in %s (%s) never changed a round. %s", one.move, when, one.why, whyIdle(one.move, when)))
	}
	return lines
}

// whyIdle says why forbidding a move may have done nothing.
func whyIdle(move blackjack.Action, when blackjack.When) string {
	switch {
	case when == blackjack.WhenDrawn && move >= blackjack.Split:
		return "It is only for a hand's first two cards: forbid it in dealt."
	case move == blackjack.Stand:
		return "A hand that may not hit may always stand, and so does a 21."
	}
	return "No hand that it was forbidden to could have taken it."
}
