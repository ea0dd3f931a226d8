package sandbox

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

type noHints struct{}

func (noHints) ForSyntax(_, _ string) string { return "" }
func (noHints) ForUndefined(string) string   { return "" }
func (noHints) ForMessage(string) string     { return "" }
func (noHints) Fallback() string             { return "" }

func compile(text string, given starlark.StringDict) (*Program, error) {
	file, err := Parse(Source{File: "t.star", Text: text, Hints: noHints{}})
	if err != nil {
		return nil, err
	}
	return file.Compile(given)
}

func TestRunawaysAreStopped(t *testing.T) {
	const nested = "l = [0] * 100\nfor i in range(8):\n  l = [l] * 100\n"
	const doubled = "t = (1,)\nfor i in range(80):\n  t = (t, t)\n"
	for text, want := range map[string]error{
		"while True: pass":                                             ErrEndless,
		"list(range(10000000000))":                                     ErrEndless,
		"all(range(1, 10000000000))":                                   ErrEndless,
		"l = [0] * 900000\nwhile True: 1 in l":                         ErrEndless,
		"def f(): return f()\nf()":                                     ErrDeep,
		`"x" * 1000000000`:                                             errMemory,
		"1000000000 * [0]":                                             errMemory,
		"s = 'x'\nwhile True: s += s":                                  errMemory,
		"d = {0: 'x'}\nwhile True: d[0] += d[0]":                       errMemory,
		"l = [0]\nwhile True: l += l":                                  errMemory,
		"l = [0]\nwhile True: l.extend(l)":                             errMemory,
		"l = [0]\nwhile True: getattr(l, 'extend')(l)":                 errMemory,
		"l = []\nwhile True: l.append({})":                             errMemory,
		"s = 'x' * 99999\n[s[1:] for i in range(99999)]":               errMemory,
		"s = 'x' * 99999\n[s.upper() for c in s.elems()]":              errMemory,
		"s = 'x' * 99999\ns.replace('x', s)":                           errMemory,
		"s = 'x' * 99999\ns.join(s.elems())":                           errMemory,
		"('{0}' * 99999).format('x' * 99999)":                          errMemory,
		"set(range(2000000))":                                          errMemory,
		nested + "str(l)":                                              errMemory,
		nested + "'%s' % l":                                            errMemory,
		nested + "'{x}'.format(x = l)":                                 errMemory,
		nested + "print(l)":                                            errMemory,
		nested + "l == l":                                              errMemory,
		doubled + "{t: 1}":                                             errMemory,
		doubled + "{}.get(t)":                                          errMemory,
		"n = 3\nwhile True: n *= n":                                    errNumber,
		"n = 3\nwhile True: n = n << 500":                              errNumber,
		"n = 0x" + strings.Repeat("f", 16380) + "\nwhile True: n += n": errSum,
		"n = 0x" + strings.Repeat("f", 16000) + "\n[~n for i in range(200000)]": errCallMemory,
		"def f(**k): return k\n[(f(), f(), f()) for i in range(100000)]":        errCallMemory,
		"int('9' * 1000000)": errNumber,
	} {
		if !errors.Is(want, ErrEndless) {
			clock = func() time.Time { return time.Time{} }
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := compile(text, nil)
		clock = time.Now
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), want.Error()) || !fault.IsInput(err) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 300 {
			t.Errorf("%q allocated %d MB", text, used)
		}
	}
}

func TestOnlyMemoryThatIsKeptAddsUp(t *testing.T) {
	for text, stops := range map[string]bool{
		"l = []\ndef f(): l.append('x' * 100000)":                              true,
		"def g():\n  l = []\n  return lambda: l.append('x' * 100000)\nf = g()": true,
		"l = []\ndef f(): l.append(('x' * 100000)[0])":                         true,
		"l = []\ndef f(): l.append((b'x' * 100000)[:1])":                       true,
		"l = []\ndef f():\n  l.append([0] * 10000)\n  l[-1].clear()":           true,
		"l = []\ndef f(): l.append(('x' * 100000)[:1])":                        false,
		"l = [0]\ndef f(): l[0] = 'x' * 100000":                                false,
	} {
		p, err := compile(text, nil)
		for i := 0; i < 1000 && err == nil; i++ {
			_, err = p.Call(p.Function("f"), nil, nil)
		}
		if (err != nil) != stops || stops && !strings.Contains(err.Error(), errKept.Error()) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestGuardsKeepTheMeaning(t *testing.T) {
	for _, text := range []string{
		"a = 3\nx = [a * (a + a * a) - a, a % 2, a << a, a ^ 1, a | 4, a & a, -a, 1.5 * a, '%d-%s' % (a, 'b'), a * 'ab']",
		"a = [1]\nb = a\na += a\n(a) += (2,)\nx = b",
		"n = []\ndef k():\n  n.append(1)\n  return 0\nd = {0: [1]}\nd[k()] += [2]\nd[k()][k()] *= 5\nx = (n, d)",
		"def f(a, b = 2 * 3, *c, **d): return a + b, c, d\nx = f(*[1, 2, 3], **{'z': 1}), f(a = 2)",
		"x = sorted({k: k * k for k in range(9) if k not in (2, 3)}.items(), key = lambda p: -p[1])[1:4]",
		"def f(n): return 1 if n < 2 else n * f(n - 1)\nx = f(30), ','.join('a b'.split()), set([1]) | set([2])",
		"l = list(range(999))\nx = [n in c for n in (5, 5.0, -1) for c in (l, tuple(l), set(l), range(999))], -1 not in l, 'a' in str(l)",
		"l = [[i, (i, {i: 0})] for i in range(99)]\nx = [(a == b, a != b, a < b, a >= b) for a in (l, l[1:]) for b in (l[:], l[:-1], l + l)], l == tuple(l)",
		"d = {i: [i] for i in range(999)}\nx = d == dict(d), d != dict(d), d == d | {0: 1}, d != {-k: 0 for k in d}, d == 1 + 1",
		"s = 'x' * 9999\nt = s\ns += 'y'\nd = {0: s}\nd[0] += s\nd[0] *= 2\nf = '%d'\nf %= 3\nx = s, t, d, f",
		"s, c = 'éa' * 3000 + 'b' + 'é' * 9, 'ü' * 3000 + 'aé'\nx = s.strip(c), s.lstrip(c), s.rstrip(c), 'a b c'.rsplit(None, 99)",
		"l = ['a' * 99999] * 9999 + ['b']\nx = l.index(l[0], 5, -2), l.index(l[0], -3), l.remove(l[0]), len(l)",
		"l = list(range(999))\ns = set(l)\ns.update(l, [-1])\nx = s, s.issuperset(l), s.difference(l), dict(zip(l, l), a = 1)",
		"x = sorted([3, 1.5, 2], lambda n: n), sorted(['bb', 'a', 'cc'], key = len, reverse = True), max(1, 2.5, key = lambda n: -n)",
		"x = [1, 2, 3]\ni = 0\nx[i + i], x[-1] = x[-1], x[i]\nfor x[1] in (7, 8): pass",
	} {
		want, err := starlark.ExecFileOptions(dialect, new(starlark.Thread), "t.star", text, nil)
		if err != nil {
			t.Fatal(err)
		}
		if p, err := compile(text, nil); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if p.globals["x"].String() != want["x"].String() {
			t.Errorf("%q: got %v, want %v", text, p.globals["x"], want["x"])
		}
	}
}

func TestAStoppedScriptCanBeCalledAgain(t *testing.T) {
	p, err := compile("def f(x):\n  while x: pass\n  return 7", nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := p.Call(p.Function("f"), nil, starlark.Tuple{starlark.True}); err == nil {
		t.Fatal("the loop ended")
	}
	if got, err := p.Call(p.Function("f"), nil, starlark.Tuple{starlark.False}); err != nil || got.String() != "7" {
		t.Errorf("got %v, %v", got, err)
	}
}

// bulky is a host's value of a megabyte.
type bulky struct{ ReadOnly }

func (bulky) String() string         { return "bulky" }
func (bulky) Type() string           { return "bulky" }
func (bulky) Size() int              { return 1 << 20 }
func (bulky) ComparisonError() error { return errors.New("it is too bulky") }

func TestAHostsValuesAreCountedAndNotCompared(t *testing.T) {
	for text, want := range map[string]string{
		"l = [b] * 40\ns = 'x' * 9000000\nt = s.upper()": errKept.Error(),
		"l = [b] * 4\ns = 'x' * 9000000\nt = s.upper()":  "",
		"b == 1":          "it is too bulky",
		"b in ('x', 'y')": "it is too bulky",
		"b == b":          "",
	} {
		_, err := compile(text, starlark.StringDict{"b": bulky{}})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
