package table

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
)

var errTooSoon = errors.New("the clock has not run out")

// These follow a player's name in a notice.
const (
	sitsOut  = " sits this round out."
	timedOut = " ran out of time, so "
)

// clockMoves words the moves that the clock makes.
var clockMoves = map[blackjack.Action]string{
	blackjack.Stand: "the hand stood", blackjack.Decline: "the offer was declined", blackjack.AceEleven: "the ace counts 11",
}

// Address words a notice for the player with that name, if it says that they missed their turn.
func Address(notice, name string) string {
	switch rest, about := strings.CutPrefix(notice, name); {
	case about && rest == sitsOut:
		return "You placed no bet in time, and sit this round out."
	case about && strings.HasPrefix(rest, timedOut):
		return "You" + rest
	}
	return notice
}

// windClock sets the timer for whatever the table waits on. A question's time
// starts once screens have had time to deal its cards.
func (t *Shared) windClock() {
	if t.anyBet() && t.deadline.IsZero() {
		beats := 0
		for _, e := range t.news.Events {
			if e.Card.Rank != 0 || e.Kind == blackjack.EventHoleCard {
				beats++
			}
		}
		t.deadline = time.Now().Add(t.Setup.Turn + time.Duration(beats)*t.Setup.Beat)
	}
	next := t.deadline
	for _, p := range t.Players {
		if idle := p.active.Add(idleLimit); !t.anyBet() && (next.IsZero() || idle.Before(next)) {
			next = idle
		}
	}
	if t.clock != nil {
		t.clock.Stop()
	}
	if !next.IsZero() {
		// A failure here is kept, and reported to whoever acts next.
		t.clock = time.AfterFunc(time.Until(next), func() { _ = t.change(t.expire) })
	}
}

// expire answers for whoever has run out of time. Bets need no answer: the deal
// waits for nobody past the deadline.
func (t *Shared) expire() error {
	now := time.Now()
	expired := t.anyBet() && !now.Before(t.deadline)
	if p := t.waitsOn(); p != nil && expired {
		action := passive(t.hand.Legal())
		t.announce("%s%s%s.", p.Name, timedOut, cmp.Or(clockMoves[action], "the move was "+action.String()))
		if err := t.move(p, action); err != nil {
			return err
		}
	}
	for _, p := range t.Players {
		if p.Bet == 0 && !now.Before(p.active.Add(idleLimit)) {
			p.Leaving, expired = true, true
		}
	}
	if !expired {
		return errTooSoon
	}
	return nil
}
