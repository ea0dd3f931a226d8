package train

import (
	"cmp"
	"math/rand/v2"
	"time"
)

// gaps are the numbers of questions for which a topic rests within one drill, as it gets better known.
var gaps = [len(rests)]float64{3, 20, 80, 250, 800, 1500, 3000}

// schedule orders the questions of one drill.
type schedule struct {
	topics   []*topic
	progress *Progress
	random   *rand.Rand
	// byWeight takes new topics from the weightiest down. Otherwise they are drawn by lot.
	byWeight bool

	turn int
	last *topic
	// reviews counts the questions since the last new topic.
	reviews int
}

// next returns a review that is due, or else a topic new to this drill, or else
// the review that is due soonest. While new topics last, every third question is one.
func (s *schedule) next(now time.Time) *topic {
	s.turn++
	const mostReviews = 2
	pick := s.review(s.turn)
	s.reviews++
	if pick == nil || s.reviews > mostReviews {
		pick = cmp.Or(s.unasked(now), pick)
		s.reviews = 0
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
		if t.dueTurn == 0 || t.dueTurn > turn || t == s.last {
			continue
		}
		if pick == nil || t.gapStep < pick.gapStep || (t.gapStep == pick.gapStep && t.dueTurn < pick.dueTurn) {
			pick = t
		}
	}
	return pick
}

// unasked picks a topic that this drill has not asked yet, or returns nil.
func (s *schedule) unasked(now time.Time) (pick *topic) {
	best := -1.0
	for _, t := range s.topics {
		if t.dueTurn != 0 {
			continue
		}
		score := t.weight * s.progress.facts[t.fact].need(now)
		if !s.byWeight {
			// Divided so, each topic comes out highest with a chance in proportion to its score.
			score /= s.random.ExpFloat64()
		}
		if score > best {
			pick, best = t, score
		}
	}
	return pick
}

// soonest returns the topic that is due first, but the last one only if there is no other.
func (s *schedule) soonest() *topic {
	pick := s.last
	for _, t := range s.topics {
		if t != s.last && (pick == s.last || t.dueTurn < pick.dueTurn) {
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
	if m.Streak > 0 {
		// The gaps must keep growing, or reviews would crowd out every new topic.
		step = max(step, t.gapStep+1)
	}
	t.gapStep = min(step, len(gaps)-1)
	gap := gaps[t.gapStep]
	if t.gapStep >= masteredStreak {
		gap *= 0.5 + 1/(0.5+t.weight)
	}
	t.dueTurn = s.turn + int(gap*(1+0.7*s.random.Float64()))
}

// retire puts a topic behind all others, however it was answered.
func (s *schedule) retire(t *topic) { t.dueTurn = s.turn + len(s.topics) }
