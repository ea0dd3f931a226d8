package train

import (
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
)

const (
	day = 24 * time.Hour
	// recentAnswers is how many answers a memory keeps one by one.
	recentAnswers = 5
	// masteredStreak is how many right answers in a row show that a fact is known.
	masteredStreak = 3
)

// rests has, for each streak, how long a fact rests before a later session wants it again.
var rests = [...]time.Duration{0, 10 * time.Minute, day / 2, 2 * day, 7 * day, 21 * day, 60 * day}

// memory is how one fact has gone.
type memory struct {
	totals
	// Streak counts the right answers since the last wrong one, up to the last place in rests.
	Streak int `json:"streak"`
	// Recent has "+" or "-" for each of the last answers, oldest first.
	Recent string `json:"recent"`
	// Last is when the fact was last asked.
	Last time.Time `json:"last"`
	// Slip is the last wrong answer.
	Slip blackjack.Action `json:"slip,omitempty"`
}

// after returns the memory with one more answer.
func (m memory) after(action blackjack.Action, answer totals, now time.Time) memory {
	mark := "+"
	switch {
	case answer.Correct == 0:
		mark = "-"
		m.Streak = 0
		m.Slip = action
	case m.Streak < masteredStreak || m.due(now):
		// A known fact earns a longer rest only when it was due, so cramming earns none.
		m.Streak = min(m.Streak+1, len(rests)-1)
	}
	m.Recent += mark
	m.Recent = m.Recent[max(0, len(m.Recent)-recentAnswers):]
	m.totals = m.plus(answer)
	m.Last = now.UTC().Truncate(time.Second)
	return m
}

// due reports whether the fact has had its rest. It is also true after the clock
// was set back, which would otherwise hide the fact for a long time.
func (m memory) due(now time.Time) bool {
	return now.Sub(m.Last) >= rests[m.Streak] || now.Before(m.Last)
}

func (m memory) errorRate() float64 {
	return float64(strings.Count(m.Recent, "-")) / float64(max(len(m.Recent), 1))
}

// need is how urgent it is to ask the fact, where one that was never asked has 1.
func (m memory) need(now time.Time) float64 {
	switch {
	case m.Asked == 0:
		return 1
	case m.Streak == 0:
		return 100
	case m.due(now):
		return 1 + 20*m.errorRate()
	}
	return 0.02
}
