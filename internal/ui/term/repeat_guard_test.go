package term

import (
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
)

// answers presses keys at the given milliseconds, at one question after another,
// and returns the times of the presses that answered.
func answers(keys string, times []int, again bool, settled int) []int {
	at := func(ms int) time.Time { return time.Unix(0, 0).Add(time.Duration(ms) * time.Millisecond) }
	t := &Terminal{keyboard: &keyboard{clock: clockwork.NewRealClock(), presses: make(chan press, len(times))}, settled: at(settled)}
	for i, ms := range times {
		t.keyboard.presses <- press{key: Key(keys[i%len(keys)]), at: at(ms)}
	}
	var answered []int
	for _, ms := range times {
		if p, e := t.wait(nil, nil); e == pressed && t.isMeant(p, stakes{again: again, chooses: true}) {
			t.guard.answered()
			answered = append(answered, ms)
		}
	}
	return answered
}

func TestGuard(t *testing.T) {
	for _, c := range []struct {
		name, keys  string
		again       bool
		settled     int
		times, want []int
	}{
		{"doubled", "h", false, 0, []int{0, 120}, []int{0}},
		{"the window slides", "h", false, 0, []int{0, 250, 500, 750, 1100}, []int{0, 1100}},
		{"deliberate", "h", false, 0, []int{0, 400, 800, 2000}, []int{0, 400, 800, 2000}},
		{"deliberate, in time", "h", true, 0, []int{0, 400, 800, 1200, 1600}, []int{0, 400, 800, 1200, 1600}},
		{"held, short delay", "h", false, 0, []int{0, 250, 280, 310, 340}, []int{0}},
		{"held, long delay, released", "h", false, 0, []int{0, 660, 700, 740, 1200}, []int{0, 1200}},
		{"different keys", "hsh", false, 0, []int{0, 0, 0}, []int{0, 0, 0}},
		{"a different key follows", "hhs", false, 0, []int{0, 500, 510}, []int{0, 500, 510}},
		{"Ctrl-L clears it", "h\fh", false, 0, []int{0, 1, 2}, []int{0, 2}},
		{"again, fast", "h", true, 0, []int{0, 0, 40, 160, 420}, []int{0, 0, 40, 160, 420}},
		{"again, held", "h", true, 0, []int{0, 250, 280, 310, 420, 450, 800}, []int{0, 800}},
		{"again, held with no delay", "h", true, 0, []int{0, 100, 200, 300, 400}, []int{0, 100}},
		{"settling", "hsd", false, 150, []int{0, 149, 151}, []int{151}},
		{"held through settling", "h", true, 550, []int{0, 500, 530, 560, 590}, nil},
	} {
		if got := answers(c.keys, c.times, c.again, c.settled); !slices.Equal(got, c.want) {
			t.Errorf("%s: answered at %v, want %v", c.name, got, c.want)
		}
	}
}

func TestOnlyTheFirstRepeatOfAHeldKeyCanPass(t *testing.T) {
	for _, delay := range []int{250, 500, 660, 750, 1000} {
		for rate := 4; rate <= 30; rate++ {
			times := []int{0}
			for i := range 8 {
				times = append(times, delay+i*1000/rate+i%2*4)
			}
			for _, again := range []bool{true, false} {
				if got := answers("h", times, again, 0); slices.Max(got) > delay {
					t.Errorf("%d a second after %d ms, again %t: answered at %v", rate, delay, again, got)
				}
			}
		}
	}
}

func TestASlipCountsFromWhenTheQuestionShowed(t *testing.T) {
	at := time.UnixMilli
	for _, c := range []struct {
		name   string
		second press
		want   bool
	}{
		{"a key before it could be read", press{key: 's', at: at(500)}, false},
		{"a key after", press{key: 's', at: at(600)}, true},
		{"a double click", press{key: click, x: 1, at: at(700)}, false},
		{"a later click", press{key: click, at: at(800)}, true},
		{"a click elsewhere", press{key: click, x: 9, at: at(300)}, true},
		{"a click at the last question", press{key: click, x: 9, at: at(200)}, false},
	} {
		var g repeatGuard
		g.judge(press{key: c.second.key, at: at(0)}, stakes{})
		g.answered()
		g.asked(at(250))
		if got := g.judge(c.second, stakes{chooses: true}).meant; got != c.want {
			t.Errorf("%s: meant is %t", c.name, got)
		}
	}
}
