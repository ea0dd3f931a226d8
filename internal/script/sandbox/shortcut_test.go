package sandbox

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"go.starlark.net/starlark"
)

// scriptWriter writes random functions of all that a shortcut can do.
type scriptWriter struct{ *rand.Rand }

func (w scriptWriter) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

// expand replaces each E in a form with an expression.
func (w scriptWriter) expand(form string, depth int) string {
	for strings.Contains(form, "E") {
		form = strings.Replace(form, "E", w.expression(depth), 1)
	}
	return form
}

func (w scriptWriter) expression(depth int) string {
	switch {
	case w.IntN(20) == 0:
		return w.oneOf("None", "True", `"n"`, `""`, "huge", "nan", "d", "l", "unset", "9007199254740993", "9007199254740992.0", "-0.0")
	case depth == 0 || w.IntN(4) == 0:
		return w.oneOf("x", "x", "0", "1", "2", "-1", "7", "-7", "2147483647", "TAGS[x]", "0.5", "2.0", `d["n"]`, "l[0]", "l[-1]")
	}
	operator := w.oneOf("+", "-", "*", "/", "//", "%", "==", "!=", "<", "<=", ">", ">=", "and", "or")
	return w.expand(w.oneOf("(E "+operator+" E)", "(E "+operator+" E)", "(E "+operator+" E)", w.oneOf(
		"(not E)", "(-E)", "(+E)", "(E if E else E)", "min(E, E)", "max(E, E, E)", "abs(E)", "int(E)", "float(E)", "bool(E)", "len((E, E))",
		"d[E]", "TAGS[E]", "d.get(E)", "d.get((E, E), E)", "l[E]", "(E, E)[E]", "(E in d)", "(E not in [E, E])", "bump(E, E)", "bump(E, E)", "(E).get(1)",
	)), depth-1)
}

func (w scriptWriter) script() string {
	text := `d = {"n": 1, 1: 5, (1, 2): 3}
l = [3, 4]
TAGS = {0: -1, 1.0: 1, 2: 0.5, 7: 2, -1: 3, 99: 4}
huge = 1 << 70
nan = float("nan")
def bump(a, b):
  d["n"] += 1
  if a:
    return b
  l[0] = a
def f(x):
`
	for range 3 {
		update := w.oneOf("=", "+=", "-=", "*=", "/=", "//=", "%=")
		form := w.oneOf("x "+update+" E", `d["n"] `+update+" E", "l[E] "+update+" E", "d[E] = E", "E", "if E:\n    return E\n  else:\n    pass")
		text += "  " + w.expand(form, 2) + "\n"
	}
	return text + w.expand("  return E\n  unset = 1\n", 3)
}

// observe calls f, and writes down all that the host or the script could learn from the call.
func observe(p *Program, x int) string {
	value, err := p.Call(p.Function("f"), nil, starlark.Tuple{starlark.MakeInt(x)})
	return fmt.Sprint(value, err, p.guard.lastReturn, p.globals["d"], p.globals["l"])
}

func TestShortcutsAgreeWithTheInterpreter(t *testing.T) {
	const scripts = 1500
	writer := scriptWriter{rand.New(rand.NewPCG(1, 1))}
	completed := 0
	for range scripts {
		text := writer.script()
		quick, interpreted := mustCompile(t, text), mustCompile(t, text)
		interpreted.shortcuts[interpreted.Function("f")] = nil
		for x := range 3 {
			if got, want := observe(quick, x), observe(interpreted, x); got != want {
				t.Fatalf("f(%d) gave %s, want %s, in\n%s", x, got, want, text)
			}
		}
		if quick.shortcutFor(quick.Function("f")).run(starlark.Tuple{starlark.MakeInt(1)}) != nil {
			completed++
		}
	}
	if completed < scripts/10 || completed > scripts*9/10 {
		t.Errorf("%d of %d shortcuts ran to their end, so one of the two ways out is hardly tested", completed, scripts)
	}
}

func mustCompile(t *testing.T, text string) *Program {
	t.Helper()
	draw := starlark.NewBuiltin("draw", func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
		return starlark.None, nil
	})
	p, err := compile(text, starlark.StringDict{"draw": draw})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWhatCouldRunLongOrNotBeUndoneHasNoShortcut(t *testing.T) {
	doubling := "def g0(): pass\n"
	for i := range 12 {
		doubling += fmt.Sprintf("def g%d(): return g%d() or g%[2]d()\n", i+1, i)
	}
	for _, text := range []string{
		"def f():\n  while True: pass",
		"def f(): return [i for i in (1, 2)]",
		"def f(): return f()",
		doubling + "def f(): return g12()",
		"def f(): return draw()",
		"len = draw\ndef f(): return len(())",
		"def f(): print(1)",
		"l = []\ndef f(): l.append(1)",
		"def g(a = 1): pass\ndef f(): g(a = 2)",
		"def g(a): pass\ndef f(): g(*(1,))",
	} {
		if p := mustCompile(t, text); p.shortcutFor(p.Function("f")) != nil {
			t.Errorf("this has a shortcut:\n%s", text)
		}
	}
}

func TestAShortcutLeavesAFrozenScriptAsItIs(t *testing.T) {
	p := mustCompile(t, "d = {0: 0}\ndef f(): d[0] += 1")
	if err := p.Freeze(); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Call(p.Function("f"), nil, nil); err == nil || !strings.Contains(err.Error(), "frozen") {
		t.Errorf("got %v, want an error about a frozen dict", err)
	}
}

func TestAShortcutSeesEveryChangeToADict(t *testing.T) {
	for _, change := range []string{
		"T = {1: 1}\ndef change(): T[1] = 2",
		"T = {1: 1}\ndef change(): (T[1]) += 1",
		"T = {1: 1}\ndef change(): [T[1], x] = 2, 0",
		"T = {1: 1}\ndef change():\n  for T[1] in [2]: pass",
		"T = {1: 1}\ndef change(): return [0 for T[1] in [2]]",
		"T = {1: 1}\ndef change(): T.update({1: 2})",
		"T = {1: 1}\nother = T\ndef change(): other[1] = 2",
		"other = {1: 1}\nT = other\ndef change(): other[1] = 2",
		"T = {1: 1}\ndef change(other = T): other[1] = 2",
	} {
		p := mustCompile(t, change+"\ndef f(): return T[1]")
		var got []string
		for _, name := range []string{"f", "change", "f"} {
			value, err := p.Call(p.Function(name), nil, nil)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, value.String())
		}
		if got[0] != "1" || got[2] != "2" {
			t.Errorf("T[1] was %s and then %s, want 1 and then 2, in\n%s", got[0], got[2], change)
		}
	}
}

// firstFailure calls f until it fails, and returns the number of that call and its error.
func firstFailure(p *Program, most int) (call int, err error) {
	for ; call < most && err == nil; call++ {
		_, err = p.Call(p.Function("f"), nil, nil)
	}
	return call, err
}

func TestAShortcutMeetsALimitWhereTheInterpreterDoes(t *testing.T) {
	for text, limit := range map[string]error{
		"d = {0: 3}\ndef f(): d[0] *= d[0]":             errNumber,
		"d = {0: 'ab'}\ndef f(): d[0] += d[0]":          errValueMemory,
		"d = {0: 1 << 40}\ndef f(): return 'ab' * d[0]": errValueMemory,
	} {
		quick, interpreted := mustCompile(t, text), mustCompile(t, text)
		interpreted.shortcuts[interpreted.Function("f")] = nil
		if quick.shortcutFor(quick.Function("f")) == nil {
			t.Fatalf("this has no shortcut:\n%s", text)
		}
		call, err := firstFailure(quick, 100)
		wantCall, wantErr := firstFailure(interpreted, 100)
		if call != wantCall || fmt.Sprint(err) != fmt.Sprint(wantErr) || !strings.Contains(fmt.Sprint(err), limit.Error()) {
			t.Errorf("call %d gave %v, want call %d to give %v, in\n%s", call, err, wantCall, limit, text)
		}
	}
}

func TestWhatAScriptKeepsIsCountedThoughItRunsOnlyShortcuts(t *testing.T) {
	p := mustCompile(t, "d = {0: 0}\ndef f(): d[0] += 1")
	p.globals["kept"] = starlark.String(strings.Repeat("x", maxKeptBytes+1))
	if call, err := firstFailure(p, bytesPerAudit/bytesPerStep); !strings.Contains(fmt.Sprint(err), errKept.Error()) {
		t.Errorf("call %d gave %v, want %v", call, err, errKept)
	}
}

func TestAShortcutThatCallsTheHostIsTimed(t *testing.T) {
	p := mustCompile(t, "def f(): return draw()")
	p.src.Pure = []string{"draw"}
	p.env["draw"] = starlark.NewBuiltin("draw", func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
		return starlark.Bool(p.guard.watchdog.phase() == running), nil
	})
	if timed, err := p.Call(p.Function("f"), nil, nil); timed != starlark.True || p.shortcutFor(p.Function("f")) == nil {
		t.Errorf("got %v, %v, want a shortcut that runs under the watchdog", timed, err)
	}
}
