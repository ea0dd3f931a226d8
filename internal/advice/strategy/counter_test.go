package strategy

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error()+" "+fault.Hint(err), want) {
		t.Errorf("got %v (%s), want bad input with %q", err, fault.Hint(err), want)
	}
}

func TestCount(t *testing.T) {
	for _, c := range []struct {
		counter             Counter
		running, left, want int
	}{
		{hiLo, 6, 104, 3}, {hiLo, 5, 104, 2}, {hiLo, -3, 104, -2}, {hiLo, 6, 110, 3}, {hiLo, 40, 1, MaxCount},
		{Counter{hiLo.System, ExactCards, Floor}, 6, 110, 2},
		{Counter{hiLo.System, HalfDeck, Truncate}, -3, 104, -1},
		{Counter{hiLo.System, WholeDeck, Nearest}, 5, 125, 3},
		{Counter{System: Systems()[1]}, -7, 104, -7},
	} {
		if got := c.counter.Count(c.running, c.left); got != c.want {
			t.Errorf("%+v: %d", c, got)
		}
	}
}

func TestParseSystem(t *testing.T) {
	for typed, want := range map[string]string{"HiLo": "hi-lo", "hi_lo": "hi-lo", "K-O": "ko", "Hi-Opt II": "hi-opt-2", "omega2": "omega-2"} {
		if got, err := ParseSystem(typed); err != nil || got.Name != want || got.Balanced() == (want == "ko") {
			t.Errorf("%q: %+v, %v", typed, got, err)
		}
	}
	got, err := ParseSystem("−1, +0.5 1 1 1.5 1 .5 0 -0.5 -1")
	if want := (System{"-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1", [11]int{0, -2, 1, 2, 2, 3, 2, 1, 0, -1, -2}, true}); err != nil || got != want {
		t.Errorf("halves: %+v, %v", got, err)
	}
	for typed, want := range map[string]string{
		"zenn": "did you mean zen", "": "hi-lo", "1,2,3": "not ten numbers", "1 1 x 1 1 1 1 1 1 1": "tag for 3",
		"nan 1 1 1 1 1 1 1 1 1": "not ten numbers", "11 1 1 1 1 1 1 1 1 1": "tag for A", "1 .3 1 1 1 1 1 1 1 1": "half points",
		"0 0 0 0 0 0 0 0 0 0": "all 0",
	} {
		_, err := ParseSystem(typed)
		refused(t, err, want)
	}
}

func TestParseRamp(t *testing.T) {
	for typed, want := range map[string][5]int{ // at -2 to +2
		"1:1,2:4": {1, 1, 1, 1, 4}, "-1 : 2, +1:3": {1, 2, 2, 3, 3}, "-1:0,1:2": {0, 0, 0, 2, 2}, "-1:2,0:0,2:5": {1, 2, 0, 0, 5},
	} {
		for range 2 {
			ramp, err := ParseRamp(typed)
			for i, units := range want {
				if err != nil || ramp.Units(i-2) != units {
					t.Errorf("%q at %d: %d, %v", typed, i-2, ramp.Units(i-2), err)
				}
			}
			typed = ramp.String()
		}
	}
	for typed, want := range map[string]string{
		"2:4,1:1": "out of order", "1:1,1:2": "repeats", "1:1001": "1001", "1:-1": "-1", "1.5:2": "1.5", "99:1": "99",
		"4": "COUNT:UNITS", "": "no step", "1:0": "no step", "1:4x2": `"4" spots`, "1:0x2": `"0" spots`,
		"1:x2": `"" spots`, "1:2x": `"" units`, "1:2x2x2": `"2x2" units`, "1:2x0": "no step",
	} {
		_, err := ParseRamp(typed)
		refused(t, err, want)
	}
}

func TestARampSpreadsToSpots(t *testing.T) {
	const written = "1:4,2:2x4,3:1x8,4:0,5:3x8,6:12"
	for _, typed := range []string{written, "1:4 2: 2 X 4; 3:1×8, 4:2x0, 5:3x8, 6:12"} {
		ramp, err := ParseRamp(typed)
		if err != nil || ramp.String() != written {
			t.Errorf("%q is read as %q, %v", typed, ramp, err)
		}
		for count, want := range []Wager{{1, 0}, {4, 0}, {4, 2}, {8, 1}, {0, 0}, {8, 3}, {12, 0}} {
			if got := ramp.At(count); got != want {
				t.Errorf("%q at %d bets %v, want %v", typed, count, got, want)
			}
		}
	}
}
