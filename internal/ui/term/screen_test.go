package term

import (
	"runtime"
	"slices"
	"testing"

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
		beginFrame + "\x1b[0m\x1b[2J\x1b[1;1Htop\x1b[2;1H\x1b[31mab李" + endFrame,
		beginFrame + "\x1b[2Gx" + endFrame,
		beginFrame + "\x1b[G\x1b[39m\ufffd\x1b[2G\ufffd\x1b[3G[2J" + endFrame,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestToASCII(t *testing.T) {
	const in, want = "╭─╮│░▸·…€♠♥♦♣▮▯↑−—× \x1b[1m李e\u0301", "+-+|#>-~Eshdc#.^--x \x1b[1m???"
	if got := ToASCII(in); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnicode(t *testing.T) {
	for locale, want := range map[[3]string]bool{
		{}: true, {"", "", "de_DE.utf8"}: true, {"", "UTF-8", "C"}: true, {"C", "", "en_GB.UTF-8"}: runtime.GOOS == "windows",
	} {
		for i, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
			t.Setenv(name, locale[i])
		}
		if Unicode() != want {
			t.Errorf("%q: want %t", locale, want)
		}
	}
}
