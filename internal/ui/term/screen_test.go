package term

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

func TestFrameIsOneWriteOfWhatChanged(t *testing.T) {
	var got writes
	s := screen{out: &got, options: Options{Color: true}}
	for _, last := range []string{"\x1b[31mab李李", "\x1b[31mab李李", "\a\x1b[2J"} {
		if err := s.show(frame{lines: []string{"top", last}, width: 5}); err != nil {
			t.Fatal(err)
		}
	}
	want := writes{
		beginFrame + "\x1b[1;1Htop\x1b[K\x1b[2;1H\x1b[31mab李\x1b[0m\x1b[K" + endFrame,
		beginFrame + "\x1b[2;1H\ufffd\ufffd[2J" + endFrame,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTallPageKeepsTheMenu(t *testing.T) {
	var layout Layout = func(Size, int) Page { return Page{Top: []string{"1", "2", "3"}, Bottom: []string{"b"}} }
	for height, want := range map[int]string{10: "123mmmmmb", 8: "123mmmmb", 6: "13mmmb", 5: "3mmmb", 3: "mmm", 1: "m"} {
		page := layout.fit(Size{10, height}, 5)
		if got := strings.Join(page.frame(slices.Repeat([]string{"m"}, page.rows)).lines, ""); got != want {
			t.Errorf("height %d: got %s, want %s", height, got, want)
		}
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
