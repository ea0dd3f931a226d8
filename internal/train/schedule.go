package train

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
)

const (
	day            = 24 * time.Hour
	recentAnswers  = 5
	masteredStreak = 3
)

// How long a fact rests between sittings, by its streak, and for how many questions
// within one, by its step.
var (
	rests = [...]time.Duration{0, 10 * time.Minute, day / 2, 2 * day, 7 * day, 21 * day, 60 * day}
	gaps  = [len(rests)]float64{3, 20, 80, 250, 800, 1500, 3000}
)

// memory is how one fact has gone.
type memory struct {
	totals
	Streak int              `json:"streak"`
	Recent string           `json:"recent"` // "+" or "-" for each of the last answers, oldest first
	Last   time.Time        `json:"last"`
	Slip   blackjack.Action `json:"slip,omitempty"` // the last wrong answer
}

func (m memory) after(action blackjack.Action, answer totals, now time.Time) memory {
	mark := "+"
	switch {
	case answer.Correct == 0:
		mark, m.Streak, m.Slip = "-", 0, action
	case m.Streak < masteredStreak || m.due(now): // cramming earns no long rest
		m.Streak = min(m.Streak+1, len(rests)-1)
	}
	m.Recent += mark
	m.Recent = m.Recent[max(0, len(m.Recent)-recentAnswers):]
	m.totals, m.Last = m.plus(answer), now.UTC().Truncate(time.Second)
	return m
}

// due is also true after the clock was set back, which would else hide a fact for long.
func (m memory) due(now time.Time) bool {
	return now.Sub(m.Last) >= rests[m.Streak] || now.Before(m.Last)
}

func (m memory) errorRate() float64 {
	return float64(strings.Count(m.Recent, "-")) / float64(max(len(m.Recent), 1))
}

// need is how much a fact wants asking, beside one that was never asked.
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

// schedule orders one sitting's questions.
type schedule struct {
	topics   []*topic
	progress *Progress
	random   *rand.Rand
	inOrder  bool // new topics come weightiest first, and not by lot
	turn     int
	last     *topic
	reviews  int // since the last new topic
}

// next returns a review that is due, or else a topic new to this sitting, or else
// the review that is due soonest. While new topics last, every third question is one.
func (s *schedule) next(now time.Time) *topic {
	s.turn++
	const mostReviews = 2
	pick := s.review(s.turn)
	if s.reviews++; pick == nil || s.reviews > mostReviews {
		pick, s.reviews = cmp.Or(s.fresh(now), pick), 0
	}
	if pick == nil {
		pick = s.soonest()
	}
	s.last = pick
	return pick
}

// review returns the shakiest topic that is due by a turn.
func (s *schedule) review(turn int) (pick *topic) {
	for _, t := range s.topics {
		if t.due == 0 || t.due > turn || t == s.last {
			continue
		}
		if pick == nil || t.step < pick.step || (t.step == pick.step && t.due < pick.due) {
			pick = t
		}
	}
	return pick
}

func (s *schedule) fresh(now time.Time) (pick *topic) {
	best := -1.0
	for _, t := range s.topics {
		if t.due != 0 {
			continue
		}
		score := t.weight * s.progress.facts[t.fact].need(now)
		if !s.inOrder {
			score /= s.random.ExpFloat64() // the highest is then a draw by weight
		}
		if score > best {
			pick, best = t, score
		}
	}
	return pick
}

func (s *schedule) soonest() *topic {
	pick := s.last
	for _, t := range s.topics {
		if t != s.last && (pick == s.last || t.due < pick.due) {
			pick = t
		}
	}
	return pick
}

// rest sets when a topic comes back. One that was never missed rests longer,
// unless it is an index, where one answer shows only one side of the count.
func (s *schedule) rest(t *topic, m memory) {
	step := m.Streak
	if m.Correct == m.Asked && t.index == nil {
		step += 2
	}
	if m.Streak > 0 { // gaps must keep growing, or reviews would crowd out every new topic
		step = max(step, t.step+1)
	}
	t.step = min(step, len(gaps)-1)
	gap := gaps[t.step]
	if t.step >= masteredStreak {
		gap *= 0.5 + 1/(0.5+t.weight)
	}
	t.due = s.turn + int(gap*(1+0.7*s.random.Float64()))
}

// retire puts a topic behind all others, however it was answered.
func (s *schedule) retire(t *topic) { t.due = s.turn + len(s.topics) }
