package term

import "time"

// A terminal reports no key releases, so a held key is known by its rhythm: one
// press, a delay, then a fast stream.
const (
	// A second press within doubleWithin is a slip of the finger.
	doubleWithin = 300 * time.Millisecond
	// Keyboards start to repeat after 250 to 660 ms, which these two enclose.
	shortestDelay = 200 * time.Millisecond
	longestDelay  = 750 * time.Millisecond
	// repeatWithin is the longest gap between two repeats.
	repeatWithin = 90 * time.Millisecond
	// A silence of releasedAfter ends a stream of repeats.
	releasedAfter = 150 * time.Millisecond
)

type verdict int

const (
	accept verdict = iota
	drop
	// lookAhead drops the press if the next one repeats it, and otherwise accepts it.
	lookAhead
)

// repeatGuard keeps a held or doubled key from answering a second question. It must
// see every press, in order.
type repeatGuard struct {
	last press
	// gap is the time between the last two presses, if they were of the same key.
	gap time.Duration
	// delayed is true if gap could be a keyboard's delay before it repeats.
	delayed bool
	held    bool
	// hasAnswered is true once the last key has answered a question.
	hasAnswered bool
}

// judge decides on a press. again says that the question is the one just answered.
func (g *repeatGuard) judge(p press, again bool) verdict {
	g.see(p)
	switch {
	case !g.hasAnswered:
		return accept
	case g.held, !again && g.gap <= doubleWithin:
		return drop
	case g.delayed:
		return lookAhead
	}
	return accept
}

// answered notes that the last press answered a question.
func (g *repeatGuard) answered() { g.hasAnswered = true }

// swallow notes a press that was used up without being judged.
func (g *repeatGuard) swallow(p press) {
	g.see(p)
	g.answered()
}

// repeats reports whether next follows the last press as a held key would.
func (g *repeatGuard) repeats(next press) bool {
	return next.key == g.last.key && next.at.Sub(g.last.at) <= repeatWithin
}

func (g *repeatGuard) see(p press) {
	if p.key != g.last.key || p.key == paste {
		*g = repeatGuard{last: p, gap: time.Hour}
		return
	}
	g.gap = p.at.Sub(g.last.at)
	g.held = g.delayed && g.repeats(p) || g.held && g.gap <= releasedAfter
	g.delayed = shortestDelay <= g.gap && g.gap <= longestDelay
	g.last = p
}
