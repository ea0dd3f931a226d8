package shared

import (
	"errors"
	"time"

	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var errTooSoon = errors.New("the clock has not run out")

// startTurn gives the bets or the decision one turn's time.
func (g *game) startTurn() { g.deadline = g.clock.Now().Add(g.Setup.Turn) }

func (g *game) stopClock() { g.deadline = time.Time{} }

// nextTimeout returns when timeOut will have something to do, or zero if never.
func (g *game) nextTimeout() time.Time {
	next := g.deadline
	if g.anyBet() {
		return next
	}
	for _, p := range g.Players {
		if next.IsZero() || p.idleAt().Before(next) {
			next = p.idleAt()
		}
	}
	return next
}

// timeOut answers for whoever has run out of time, and unseats the idle. Bets
// need no answer, because the deal waits for nobody past the deadline.
func (g *game) timeOut() error {
	now := g.clock.Now()
	expired := g.anyBet() && !now.Before(g.deadline)
	if p := g.deciding(); p != nil && expired {
		action := table.PassiveAction(g.round.Legal())
		g.news.announce(words.Notice{Code: words.NoticeTimedOut, Name: p.Name, Action: action})
		if err := g.move(p, action); err != nil {
			return err
		}
	}
	for _, p := range g.Players {
		if p.Bet == 0 && !now.Before(p.idleAt()) {
			p.Leaving = true
			expired = true
		}
	}
	if !expired {
		return errTooSoon
	}
	return nil
}
