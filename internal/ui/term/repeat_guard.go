package term

import "time"

// A terminal reports no key releases, so a held key is known by its rhythm: one
// press, a delay, then a fast stream.
const (
	doubleWithin  = 300 * time.Millisecond // a second press this soon is a slip
	shortestDelay = 200 * time.Millisecond // keyboards start to repeat after 250 to 660 ms
	longestDelay  = 750 * time.Millisecond
	repeatWithin  = 90 * time.Millisecond  // the gap between repeats
	releasedAfter = 150 * time.Millisecond // a silence that ends a stream of repeats
)

type verdict int

const (
	accept verdict = iota
	drop
	lookAhead // drop it if the next press repeats it, else accept
)

// guard keeps a held or doubled key from answering a second question. It must
// see every press, in order.
type guard struct {
	last    press
	gap     time.Duration // from the press before last, if it was the same key
	delayed bool          // gap could be the delay before repeats
	held    bool
	armed   bool // the last key has answered a question
}

// judge decides on a press. again says that the question is the one just answered.
func (g *guard) judge(p press, again bool) verdict {
	g.see(p)
	switch {
	case !g.armed:
		return accept
	case g.held, !again && g.gap <= doubleWithin:
		return drop
	case g.delayed:
		return lookAhead
	}
	return accept
}

// answered notes that the last press answered a question.
func (g *guard) answered() { g.armed = true }

// swallow notes a press that was used up without being judged.
func (g *guard) swallow(p press) {
	g.see(p)
	g.answered()
}

// repeats reports whether next follows the last press as a held key would.
func (g *guard) repeats(next press) bool {
	return next.key == g.last.key && next.at.Sub(g.last.at) <= repeatWithin
}

func (g *guard) see(p press) {
	if p.key != g.last.key || p.key == paste {
		*g = guard{last: p, gap: time.Hour}
		return
	}
	g.gap = p.at.Sub(g.last.at)
	g.held = g.delayed && g.repeats(p) || g.held && g.gap <= releasedAfter
	g.delayed = shortestDelay <= g.gap && g.gap <= longestDelay
	g.last = p
}
