package term

import "time"

// A terminal reports no key releases, so a held key is known by its rhythm: one
// press, a delay, then a steady stream.
const (
	// A second press within doubleWithin, or a second click within doubleClickWithin,
	// is a slip of the finger. Both count from when the new question showed, if that is later.
	doubleWithin      = 300 * time.Millisecond
	doubleClickWithin = 500 * time.Millisecond

	// Keyboards start to repeat after a delay of 250 ms to 2 s. Most take up to 660 ms, and Windows up to 1 s.
	shortestDelay = 200 * time.Millisecond
	usualDelay    = 750 * time.Millisecond
	longDelay     = 1100 * time.Millisecond
	longestDelay  = 2200 * time.Millisecond

	// Most keyboards then repeat within usualRepeat.
	usualRepeat = 90 * time.Millisecond
	// Nobody means presses that come within fastRepeat of each other after a delay.
	fastRepeat = 150 * time.Millisecond
	// Slower repeats, down to four a second, differ from a finger only in keeping time to within jitter.
	// Slower still is the pace of deliberate play, which must not wait to be told apart.
	slowestRepeat = 270 * time.Millisecond
	jitter        = 15 * time.Millisecond

	never = time.Hour
)

// stakes is what a press would do.
type stakes struct {
	// again says that the question is the one just answered.
	again bool
	// chooses says that the press takes one of a menu's items. Other keys may be tapped in time, as to turn cards.
	chooses bool
}

// verdict is a decision on a press. If wait is not 0, the press is meant only if
// the next one, should it come that soon, does not show the key to be held.
type verdict struct {
	meant bool
	wait  time.Duration
}

// repeatGuard keeps a held or doubled key or click from answering a second question.
// It must see every press, in order.
type repeatGuard struct {
	last press
	// gap is the time between the last two presses, and gapBefore the one before it.
	// Each is never unless its presses were of the same key.
	gap, gapBefore time.Duration
	held           bool
	// hasAnswered is true once the last key has answered a question.
	hasAnswered bool
	// askedAt is when a question first showed after the last answer. It is zero until one has.
	askedAt time.Time
}

// judge decides on a press.
func (g *repeatGuard) judge(p press, s stakes) verdict {
	g.see(p)
	sinceAsked := p.at.Sub(g.askedAt)
	switch {
	case p.key == click:
		// A click from before the question was aimed at another.
		doubled := g.hasAnswered && min(g.gap, sinceAsked) <= doubleClickWithin
		return verdict{meant: s.again || !doubled && sinceAsked >= 0}
	case !g.hasAnswered:
		return verdict{meant: true}
	case g.held, !s.again && min(g.gap, sinceAsked) <= doubleWithin:
		return verdict{}
	case s.chooses && between(g.gap, fastRepeat, slowestRepeat) && between(g.gapBefore, fastRepeat, longDelay):
		return verdict{meant: true, wait: g.gap + jitter}
	case between(g.gap, shortestDelay, usualDelay):
		return verdict{meant: true, wait: usualRepeat}
	}
	return verdict{meant: true}
}

// asked notes that a question is on show.
func (g *repeatGuard) asked(now time.Time) {
	if g.askedAt.IsZero() {
		g.askedAt = now
	}
}

// answered notes that the last press answered a question.
func (g *repeatGuard) answered() {
	g.hasAnswered = true
	g.askedAt = time.Time{}
}

// swallow notes a press that was used up without being judged.
func (g *repeatGuard) swallow(p press) {
	g.see(p)
	g.hasAnswered = true
}

// showsHeld reports whether next follows the last press as a held key would, and remembers it if so.
func (g *repeatGuard) showsHeld(next press) bool {
	gap := next.at.Sub(g.last.at)
	g.held = next.repeats(g.last) && (gap <= usualRepeat || inTime(gap, g.gap))
	return g.held
}

func (g *repeatGuard) see(p press) {
	if !p.repeats(g.last) {
		*g = repeatGuard{last: p, gap: never, gapBefore: never, askedAt: g.askedAt}
		return
	}
	g.gap, g.gapBefore = p.at.Sub(g.last.at), g.gap
	g.last = p
	// A keyboard repeats 30 times a second at most. What is faster was typed ahead.
	steady := inTime(g.gap, g.gapBefore) && g.gap > 2*jitter
	if g.gap <= fastRepeat {
		g.held = g.held || steady || between(g.gapBefore, shortestDelay, longestDelay)
	} else {
		g.held = g.held && g.gap <= slowestRepeat && (g.gap-g.gapBefore).Abs() <= 3*jitter
	}
}

func inTime(gap, other time.Duration) bool { return (gap - other).Abs() <= jitter }

func between(d, least, most time.Duration) bool { return least <= d && d <= most }
