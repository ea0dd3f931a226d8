package server

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// A backlog is a player's rounds that no reading of their journal has counted yet. On a
// busy server the readings fall far behind, so it keeps sums, and does not grow with play.
type backlog struct {
	stretches []stretch
	// beingRead is set during a reading, which may stop between any two rounds that end meanwhile.
	beingRead bool
}

// A stretch sums rounds of one sitting. A reading counts all of them or none.
type stretch struct {
	table              string
	sitting, lastRound int
	rounds             int
	net                money.Cents
}

func (b *backlog) add(r shared.Result) {
	if b.beingRead || !b.endsInSittingOf(r) {
		b.stretches = append(b.stretches, stretch{table: r.Table, sitting: r.Sitting})
	}
	last := &b.stretches[len(b.stretches)-1]
	last.lastRound = r.Round
	last.rounds++
	last.net += r.Net
}

func (b *backlog) endsInSittingOf(r shared.Result) bool {
	if len(b.stretches) == 0 {
		return false
	}
	last := b.stretches[len(b.stretches)-1]
	return last.table == r.Table && last.sitting == r.Sitting
}

// drop forgets the rounds that a reading has counted.
func (b *backlog) drop(counted coach.SharedPast) {
	b.stretches = slices.DeleteFunc(b.stretches, func(s stretch) bool { return s.lastRound <= counted.Last[s.table] })
}

// addedTo returns a tally with the stretch's rounds in it.
func (s stretch) addedTo(tally coach.Tally) coach.Tally {
	tally.Rounds += s.rounds
	tally.Net += s.net
	return tally
}
