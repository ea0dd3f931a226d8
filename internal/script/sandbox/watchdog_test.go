package sandbox

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"
)

// stuckScript returns a script whose f(True) is stuck in one step until release
// is closed. Its clock runs fast. What it prints is added to printed.
func stuckScript(t *testing.T, onStuck func(error), release chan struct{}, printed *[]string) *Program {
	t.Helper()
	const text = "def f(stuck):\n  if stuck:\n    hang('x' * 9999)\n    print('late')\n  return 7"
	file, err := Parse(Source{File: "t.star", Text: text, Hints: noHints{}, OnStuck: onStuck, Print: func(line string) { *printed = append(*printed, line) }})
	if err != nil {
		t.Fatal(err)
	}
	start := time.Now()
	clock = func() time.Time { return start.Add(5 * time.Since(start)) }
	defer func() { clock = time.Now }()
	hang := starlark.NewBuiltin("hang", func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
		<-release
		return starlark.None, nil
	})
	p, err := file.Compile(starlark.StringDict{"hang": hang})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantAbandoned(t *testing.T, err error) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "t.star:3:") || !strings.Contains(err.Error(), ErrSlow.Error()) {
		t.Errorf("got %v, want %v on line 3", err, ErrSlow)
	}
}

func TestAStuckCallIsAbandoned(t *testing.T) {
	release := make(chan struct{})
	var printed []string
	p := stuckScript(t, nil, release, &printed)
	_, err := p.Call(p.Function("f"), nil, starlark.Tuple{starlark.True})
	wantAbandoned(t, err)
	_, err = p.Call(p.Function("f"), nil, starlark.Tuple{starlark.False})
	wantAbandoned(t, err)

	close(release)
	for p.Busy() != nil {
		runtime.Gosched()
	}
	if got, err := p.Call(p.Function("f"), nil, starlark.Tuple{starlark.False}); err != nil || got.String() != "7" {
		t.Errorf("once the step has ended, got %v, %v", got, err)
	}
	if len(printed) > 0 {
		t.Errorf("the abandoned call printed %q", printed)
	}
}

func TestAStuckInlineCallIsReported(t *testing.T) {
	release := make(chan struct{})
	onStuck := func(err error) {
		wantAbandoned(t, err)
		close(release)
	}
	p := stuckScript(t, onStuck, release, new([]string))
	_, err := p.Call(p.Function("f"), nil, starlark.Tuple{starlark.True})
	wantAbandoned(t, err)
}

func TestTheHostsWorkIsNotTimed(t *testing.T) {
	now := time.Now()
	w := &watchdog{now: func() time.Time { return now }}
	w.state.Store(phases + running)
	w.judge()
	for range 10 {
		w.untimed(func() { now = now.Add(time.Minute) })
		w.judge()
	}
	if w.phase() != running {
		t.Error("the call ran out of time")
	}
}
