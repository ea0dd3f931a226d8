//go:build unix

package term_test

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"

	tt "github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func start(t *testing.T, steps string, env ...string) *tt.Session {
	t.Helper()
	s := tt.Start(t, tt.Size{Width: 40, Height: 8}, env, tt.Build(t, "testdata/demo"), strings.Fields(steps)...)
	s.WaitFor("40x8")
	return s
}

func finish(t *testing.T, s *tt.Session, want string) {
	t.Helper()
	if code := s.Wait(); code != 0 || !strings.Contains(s.Raw(), "final "+want) {
		t.Errorf("exit %d, want 0 and %q:\n%s", code, want, s.Screen())
	}
	if !s.Restored() {
		t.Error("the terminal was not restored")
	}
	if strings.Contains(s.Raw(), "\a") {
		t.Error("the bell rang")
	}
}

func pasted(s string) string { return "\x1b[200~" + s + "\x1b[201~" }

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ name, steps, keys, want string }{
		{"typed ahead", "menu menu menu", "hSd", "[Hit Stand Double]"},
		{"arrows stop at the ends", "menu", tt.Up + tt.Down + tt.Down + tt.Down + tt.Up + tt.Enter, "[Stand]"},
		{"each menu has its own cursor", "menu menu", tt.Down + tt.Enter + tt.CtrlL + tt.Enter, "[Stand Hit]"},
		{"other keys", "menu empty", "q" + tt.Enter + tt.Esc, "[q Esc]"},
		{"keys that mean nothing", "menu", "jjl/\t\x00\x12" + tt.Left + tt.Delete + "\x1bd\x1b[1;5D" + tt.Enter, "[Hit]"},
		{"doubled key", "menu menu", "hHs", "[Hit Stand]"},
		{"the same question", "menu again again", "hhh", "[Hit Hit Hit]"},
		{"CR LF", "menu again", "\r\ns", "[Hit Stand]"},
		{"doubled Enter after an input", "input menu", "a\r\rs", "[a Stand]"},
		{"paste into a menu", "menu", pasted("d\r") + "s", "[Stand]"},
		{"paste into an input", "input", pasted("Ada\r\n L\x03") + "!\r", "[Ada L!]"},
		{"editing", "input", "xЖ李c" + tt.Left + tt.Backspace + tt.Home + tt.Delete + "A" + tt.End + tt.Delete + "z\r", "[AЖcz]"},
		{"Ctrl-U", "input", "abc" + tt.CtrlU + tt.Backspace + "d\r", "[d]"},
		{"limit", "pin", "123456\r", "[1234]"},
		{"back", "input", "a" + tt.Esc, "[back]"},
		{"a digit starts an amount", "menu amount", "55\r", "[5 55]"},
		{"hurrying", "pause menu", "hhs", "[true Stand]"},
		{"time-out and wake", "menu beat wake", "h", "[Hit false woken]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := start(t, c.steps)
			s.Send(c.keys)
			finish(t, s, c.want+" <nil>")
		})
	}
}

func TestMenuIsDrawnInItsPage(t *testing.T) {
	s := start(t, "menu")
	want := "menu []\ntyped <>\n   ▸ Hit h     Stand s     Double d\n\n\n\n\n40x8" + strings.Repeat(" ", 29) + "q leave"
	if got := s.Screen(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	s.Send(tt.Right)
	s.WaitFor("▸ Stand")
	s.Resize(tt.Size{Width: 20, Height: 5})
	want = "menu []\ntyped <>\n  Hit h  ▸Stand s\n      Double d\n20x5         q leave"
	s.WaitUntil(func(screen string) bool { return screen == want })
}

func TestLongMenuKeepsItsCursorInView(t *testing.T) {
	s := start(t, "long")
	s.WaitFor("▸Item30")
	s.Send(tt.End + tt.Up + tt.Enter)
	finish(t, s, "[Item48]")
}

func TestTickRedraws(t *testing.T) { start(t, "tick").WaitFor("ticked true") }

func TestPlainTerminal(t *testing.T) {
	s := start(t, "menu", "NO_COLOR=1", "LC_ALL=C")
	s.WaitFor("> Hit h")
	if raw := s.Raw(); strings.Contains(raw, "36m") || strings.ContainsFunc(raw, func(r rune) bool { return r > '~' }) {
		t.Errorf("colour or non-ASCII in %q", raw)
	}
}

func TestInputIsDrawn(t *testing.T) {
	s := start(t, "input pin")
	s.Send("start" + strings.Repeat("李", 40) + "end")
	s.WaitFor("李李李end")
	s.Send(tt.Home)
	s.WaitFor("Name:  start李")
	s.Send(tt.CtrlL + tt.Enter + "123")
	s.WaitFor("typed <123>")
	s.WaitFor("Name:  ***")
}

func TestEveryWayOutRestores(t *testing.T) {
	keys := map[string]string{tt.CtrlC: "interrupted", tt.CtrlD: "input was closed"}
	signals := map[syscall.Signal]string{
		syscall.SIGINT: "interrupted", syscall.SIGTERM: "ended by signal: terminated",
		syscall.SIGHUP: "ended by signal: hangup", syscall.SIGQUIT: "ended by signal: quit",
	}
	for _, step := range []string{"menu", "input", "pause"} {
		for key, want := range keys {
			s := start(t, step)
			s.Send(key)
			finish(t, s, "[] "+want+", then "+want)
		}
		for signal, want := range signals {
			s := start(t, step)
			s.Signal(signal)
			finish(t, s, "[] "+want+", then "+want)
		}
	}
}

func TestPanicRestores(t *testing.T) {
	s := start(t, "menu panic")
	if s.Restored() {
		t.Error("restored while a menu is up")
	}
	s.Send("h")
	if code := s.Wait(); code != 2 || !s.Restored() || !strings.Contains(s.Raw(), "panic: in the layout") {
		t.Errorf("exit %d, restored %t:\n%s", code, s.Restored(), s.Screen())
	}
}

func TestSuspendWithNoShell(t *testing.T) {
	s := start(t, "input")
	s.Send("Ad" + tt.CtrlZ)
	s.WaitUntil(func(screen string) bool { return s.Restored() && strings.Contains(screen, "Paused") })
	s.Send(tt.Enter)
	s.WaitFor("Name:  Ad")
	s.Signal(syscall.SIGTSTP)
	s.WaitUntil(func(string) bool { return s.Restored() })
	s.Signal(syscall.SIGCONT)
	s.WaitFor("Name:  Ad")
	s.Send("a\r")
	finish(t, s, "[Ada]")
}

func TestSuspendUnderAShell(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("needs bash")
	}
	// The subshell stands for `go run`: a parent that has to stop too.
	const script = `set -m; ("$0" menu; true); echo in the shell; read; fg`
	s := tt.Start(t, tt.Size{Width: 80, Height: 24}, nil, bash, "-c", script, tt.Build(t, "testdata/demo"))
	s.WaitFor("▸ Hit")
	s.Send(tt.Down + tt.CtrlZ)
	s.WaitFor("in the shell")
	if !s.Restored() {
		t.Error("the terminal was not restored")
	}
	s.Send(tt.Enter)
	s.WaitFor("▸ Stand")
	s.Send(tt.Enter)
	finish(t, s, "[Stand]")
}

func TestMouse(t *testing.T) {
	s := start(t, "menu menu menu menu")
	stand := s.ClickOn("Stand")
	s.Send(s.ClickOn("typed") + stand + stand)
	s.WaitFor("[Stand]")
	s.Send(s.ClickOn("leave"))
	s.WaitFor("[Stand q]")
	// The bytes of an old terminal's report are not the keys d and s, and the wheel does not move along buttons.
	s.Send("\x1b[M ds" + tt.WheelDown + tt.Enter)
	s.WaitFor("[Stand q Hit]")
	s.Send(s.ClickOn("Double"))
	finish(t, s, "[Stand q Hit Double]")
}

func TestEachDepthSendsItsOwnCodes(t *testing.T) {
	for env, want := range map[string]string{"COLORTERM=truecolor": "48;2;", "TERM=xterm-256color": "48;5;", "TERM=xterm": "36m"} {
		raw := start(t, "menu", env).Raw()
		for _, code := range []string{"48;2;", "48;5;", want} {
			if strings.Contains(raw, code) != (code == want) {
				t.Errorf("%s: wrong about %s in %q", env, code, raw)
			}
		}
	}
}
