package text

import (
	"strings"
	"testing"
)

func TestFittingAndWording(t *testing.T) {
	near, _ := Nearest("surender", []string{"stand", "surrender"})
	far, _ := Nearest("banana", []string{"stand", "surrender"})
	for got, want := range map[string]string{
		Pad("\x1b[31m山田\x1b[0m", 6) + "|":                 "\x1b[31m山田\x1b[0m  |",
		PadLeft("€5", 4):                                  "  €5",
		Truncate("山田太郎", 6):                               "山田…",
		strings.Join(Wrap("one two three", 7), "|"):       "one two|three",
		strings.Join(Wrap("in /a/long/path ok", 6), "|"):  "in|/a/lon|g/path|ok",
		Safe("a\x1b[2J\u202eb\xff"):                       "a\ufffd[2J\ufffdb\ufffd",
		Count(1, "round") + ", " + Count(-123456, "cent"): "1 round, -123,456 cents",
		List([]string{"a", "b", "c"}, "or"):               "a, b or c",
		Sentence("no funds"):                              "No funds.",
		near + "|" + far:                                  "surrender|",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNearestPrefersANameThatWasBegun(t *testing.T) {
	if got, _ := Nearest("gra", []string{"asa", "Grace Hopper"}); got != "Grace Hopper" {
		t.Errorf("got %q", got)
	}
}
