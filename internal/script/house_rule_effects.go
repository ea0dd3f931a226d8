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

func (e *effects) expect(when blackjack.When, answer *verdict) {
	var all []effect
	switch {
	case answer.kind == settles:
		all = append(all, effect{kind: blackjack.EventSettled, why: answer.why})
	case answer.kind == mustStand:
		all = append(all, effect{kind: blackjack.EventStand, why: answer.why})
	case answer.kind == forbids && len(answer.moves) == 0:
		all = append(all, effect{kind: blackjack.EventNotOffered, why: answer.why})
	}
	for _, move := range answer.moves {
		all = append(all, effect{blackjack.EventNotOffered, move, answer.why})
	}
	for _, one := range all {
		if e.from[one] == 0 {
			e.from[one] = when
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
		lines = append(lines, "Warning: "+one.warning(e.from[one]))
	}
	return lines
}

func (e effect) warning(when blackjack.When) string {
	ruling := fmt.Sprintf("the ruling %q of %s", e.why, when)
	switch {
	case e.kind == blackjack.EventSettled:
		return ruling + " never decided a hand. Dealt cannot settle a blackjack, and a ruling of settling replaces any before it."
	case e.kind == blackjack.EventStand:
		return ruling + " never stopped a hand. A blackjack, a double and a bust hand take no more cards anyway."
	case e.move == 0:
		return ruling + " forbids an empty list of moves. Return None to forbid nothing."
	}
	return fmt.Sprintf("forbidding %s in %s (%s) never changed a round. %s", e.move, when, e.why, whyIdle(e.move, when))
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
