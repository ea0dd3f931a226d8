package train

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A forgetter's recall of a cell fades with the questions since it was asked, and
// fades more slowly after each review. It finds some cells harder, unknown to the drill.
type forgetter struct {
	random   *rand.Rand
	turn     float64
	seen     map[*topic]float64
	halfLife map[*topic]float64
}

func (f *forgetter) recall(t *topic) float64 {
	if f.halfLife[t] == 0 {
		return 0
	}
	return math.Exp2(-(f.turn - f.seen[t]) / f.halfLife[t])
}

func (f *forgetter) answer(t *topic) (right bool) {
	f.turn++
	if right = f.random.Float64() < f.recall(t); right {
		f.halfLife[t] = 2*f.halfLife[t] + 4*(f.turn-f.seen[t]) // a spaced review is worth more
	} else {
		f.halfLife[t] = max(f.halfLife[t], 20+180*f.random.Float64())
	}
	f.seen[t] = f.turn
	return right
}

// questionsToMaster counts the questions until the pupil would recall 95% of the chart.
func questionsToMaster(d *HandDrill, seed uint64, pick func() *topic) int {
	f := forgetter{random: rand.New(rand.NewPCG(seed, 1)), seen: map[*topic]float64{}, halfLife: map[*topic]float64{}} //nolint:gosec // seeded
	for known := 0.0; known < 0.95*float64(len(d.basic.topics)) && f.turn < 50_000; {
		for range 20 {
			d.open = pick()
			d.record(blackjack.Hit, Grade{Right: f.answer(d.open)}, time.Second)
		}
		known = 0
		for _, t := range d.schedule.topics {
			known += f.recall(t)
		}
	}
	return int(f.turn)
}

func TestAPupilWhoForgetsNeedsFewerQuestionsThanWithRandomDrilling(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		o := HandOptions{Rules: blackjack.Classic(), Seed: seed}
		d, plain := startDrill(t, NewStrategy, o), startDrill(t, NewStrategy, o)
		spaced := questionsToMaster(d, seed, func() *topic { return d.schedule.next(noon) })
		uniform := questionsToMaster(plain, seed, func() *topic { return plain.schedule.topics[plain.random.IntN(len(plain.basic.topics))] })
		t.Logf("seed %d: %d questions spaced, %d at random", seed, spaced, uniform)
		if spaced > uniform*3/4 {
			t.Error("spacing saved less than a quarter")
		}
	}
}

func TestAMissComesBackEarlyInTheNextSitting(t *testing.T) {
	t.Parallel()
	o := HandOptions{Rules: blackjack.Classic(), Progress: NewProgress()}
	d := startDrill(t, NewStrategy, o)
	askCell(d, hardCell(16, 7))
	reply(t, d, blackjack.Stand)
	o.Clock = clockwork.NewFakeClockAt(noon.Add(day))
	d = startDrill(t, NewStrategy, o)
	var asked []strategy.Cell
	for range 15 {
		action := byChart(d)
		asked = append(asked, d.open.cell)
		if d.open.cell == hardCell(16, 7) {
			return
		}
		reply(t, d, action)
	}
	t.Errorf("asked %v", asked)
}

func TestAPupilWhoAlwaysMissesStillSeesNewHands(t *testing.T) {
	t.Parallel()
	d := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic()})
	seen := map[*topic]bool{}
	for range 81 {
		d.Next()
		seen[d.open] = true
		d.record(blackjack.Hit, Grade{}, time.Second)
	}
	if len(seen) < 27 {
		t.Errorf("saw %d cells in 81 questions", len(seen))
	}
}
