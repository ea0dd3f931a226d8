package term

import (
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

func TestFrameIsOneWriteOfWhatChanged(t *testing.T) {
	var got writes
	s := screen{out: &got, options: Options{Color: true}}
	for _, last := range []string{"\x1b[31mab李李", "\x1b[31mab李李", "\x1b[31max李", "\a\x1b[2J"} {
		f := NewFrame(5, 2, theme.New(theme.Outline))
		f.Print(0, 0, "top")
		f.Print(0, 1, last)
		if err := s.show(f); err != nil {
			t.Fatal(err)
		}
	}
	want := writes{
		beginFrame + "\x1b[0m\x1b[H\x1b[Jtop\x1b[2;1H\x1b[31mab李" + endFrame,
		beginFrame + "\x1b[2Gx" + endFrame,
		beginFrame + "\x1b[G\x1b[39m\ufffd\x1b[2G\ufffd\x1b[3G[2J" + endFrame,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestToASCII(t *testing.T) {
	const in, want = "╭─╮│░▸·…€♠♥♦♣▮▯↑−—× \x1b[1m李e\u0301ÈùЖ≠", "+-+|#>-~Eshdc#.^--x \x1b[1m??eEu??"
	if got := ToASCII(in); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLocaleCharset(t *testing.T) {
	for locale, want := range map[[3]string]bool{
		{}: true, {"", "", "de_DE.utf8"}: true, {"", "UTF-8", "C"}: true, {"C", "", "en_GB.UTF-8"}: runtime.GOOS == "windows",
	} {
		for i, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
			t.Setenv(name, locale[i])
		}
		if (LocaleCharset() == Unicode) != want {
			t.Errorf("%q: want %t", locale, want)
		}
	}
}

func TestATerminalEndsUpWithEveryFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 3).Draw(t, "height")
		terminal := vt.NewEmulator(width, height)
		s := screen{out: terminal, options: Options{Color: true}, erasesInColor: rapid.Bool().Draw(t, "erases")}
		_ = s.enter()
		look := theme.New(theme.TrueColor)
		for range 4 {
			f := NewFrame(width, height, look)
			for range 3 {
				x, y := rapid.IntRange(-2, width).Draw(t, "x"), rapid.IntRange(0, height-1).Draw(t, "y")
				f.Text(x, y, rapid.SampledFrom([]string{"ab", "♠ ─", "李李", strings.Repeat(" ", 25)}).Draw(t, "text"),
					rapid.SampledFrom([]canvas.Style{{}, look.Button, look.Chosen}).Draw(t, "style"))
			}
			_ = s.show(f)
			for i := range width * height {
				want, got := f.Row(i / width)[i%width], terminal.CellAt(i%width, i/width)
				if want.Glyph == "" {
					continue
				}
				if got.Content != want.Glyph || exactly(got.Style.Bg) != want.Bg || want.Glyph != " " && exactly(got.Style.Fg) != want.Fg {
					t.Fatalf("cell %d is %+v, want %+v", i, got, want)
				}
			}
		}
	})
}

func exactly(c color.Color) canvas.Color {
	if c == nil {
		return 0
	}
	r, g, b, _ := c.RGBA()
	return canvas.RGB(r>>8<<16 | g>>8<<8 | b>>8)
}

func TestLeavingOpensAFreshRowWithoutAnAlternateScreen(t *testing.T) {
	terminal := vt.NewEmulator(20, 2)
	_, _ = terminal.WriteString("\x1b[2;1Hq leave\x1b[1;5H" + strings.Replace(leaveScreen, "\x1b[?1049l", "", 1) + "Goodbye")
	if got := strings.Fields(terminal.String()); !slices.Equal(got, []string{"q", "leave", "Goodbye"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnnouncedDepth(t *testing.T) {
	for env, want := range map[string]theme.Depth{
		"TERM=xterm": theme.Outline, "TERM=xterm-256color": theme.Colors256, "TERM=xterm-kitty": theme.TrueColor,
		"TERM=xterm COLORTERM=24bit": theme.TrueColor, "WT_SESSION=1": theme.TrueColor,
		"TERM=xterm-256color TERM_PROGRAM=Apple_Terminal": theme.Colors256,
		"TERM=screen-256color COLORTERM=truecolor":        theme.Colors256,
		"TERM=screen-256color COLORTERM=truecolor TMUX=1": theme.TrueColor,
	} {
		for _, name := range []string{"TERM", "COLORTERM", "TERM_PROGRAM", "WT_SESSION", "TMUX"} {
			t.Setenv(name, "")
		}
		for setting := range strings.FieldsSeq(env) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		if got := AnnouncedDepth(); got != want {
			t.Errorf("%s: got %d, want %d", env, got, want)
		}
	}
}

func TestRewriteKeepsEveryCell(t *testing.T) {
	const in = "╭─╮ A♠ 9♦ €5 Niccolò Åsa 李明"
	for charset, want := range map[Charset]string{
		Unicode:     in,
		Unambiguous: "+-+ As 9d E5 Niccolo Åsa 李明",
		ASCII:       "+-+ As 9d E5 Niccolo Asa ????",
	} {
		if got := charset.Rewrite(in); got != want {
			t.Errorf("set %d: got %q, want %q", charset, got, want)
		}
	}
}
