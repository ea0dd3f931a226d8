package sim

import (
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Visit says which part of a shoe the player bets on. The zero Visit is all of it.
type Visit struct {
	// Enter, if set, has the player watch each shoe until the count reaches it.
	Enter *int `json:"enter,omitempty"`
	// Leave, if set, has a player who has entered take a fresh shoe once the count is below it.
	Leave *int `json:"leave,omitempty"`
}

// Partial reports whether the player may miss some of a shoe.
func (v Visit) Partial() bool { return v.Enter != nil || v.Leave != nil }

// entersAt reports whether a player who is watching sits down at a level.
func (v Visit) entersAt(level int) bool {
	return v.Enter == nil || level+strategy.MinCount >= *v.Enter
}

// leavesAt reports whether a player who has entered walks away at a level.
func (v Visit) leavesAt(level int) bool {
	return v.Leave != nil && level+strategy.MinCount < *v.Leave
}

// checkVisit returns an error if the player would leave at the count at which they enter.
func (c *Config) checkVisit() error {
	v, counter := c.Visit, c.Player.Counter
	if !v.Partial() {
		return nil
	}
	if !counter.Counts() {
		return fault.Input("entering and leaving a shoe need a count").WithHint("add --count hi-lo")
	}
	fresh := counter.Count(counter.Start(c.Rules.Decks), 52*c.Rules.Decks)
	switch {
	case v.Leave == nil:
		return nil
	case v.Enter == nil && *v.Leave > fresh:
		return fault.Input("a fresh shoe's count is %s, so you would leave each before its first round", text.Signed(fresh)).
			WithHint("lower --leave to %d or less, or add --enter %d", fresh, *v.Leave)
	case v.Enter != nil && *v.Leave > *v.Enter:
		return fault.Input("you cannot enter at %s and leave below %s", text.Signed(*v.Enter), text.Signed(*v.Leave)).
			WithHint("make --leave no higher than --enter")
	}
	return nil
}

// follow takes a round that began at a level and has been dealt, and reports whether the
// player had entered the shoe for it. It ends a shoe that they now leave.
func (t *fastTable) follow(l *lane, level int, net int64) (entered bool) {
	l.entered = l.entered || t.visit.entersAt(level)
	if !l.entered {
		t.tally.Watched[level].add(net)
		return false
	}
	if t.visit.leavesAt(int(l.level)) {
		l.start = offTheRack
	}
	return true
}

// leaves reports whether the player walks away from the shoe after the round just played.
func (t *engineTable) leaves() bool {
	if !t.entered || t.config.Visit.Leave == nil {
		return false
	}
	sight := t.sight
	sight.Unseen, sight.InShoe = t.unseen, t.shoe.Left()
	return t.config.Visit.leavesAt(sight.Count(t.config.Player.Counter) - strategy.MinCount)
}
