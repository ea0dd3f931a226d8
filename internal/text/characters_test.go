package text

import (
	"slices"
	"testing"
)

func TestCharacters(t *testing.T) {
	want := []string{"a", "e\u0301", "🇮🇹", "\r\n"}
	if got := slices.Collect(Characters("ae\u0301🇮🇹\r\n")); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClipKeepsColoursAndWholeCharacters(t *testing.T) {
	const red, reset = "\x1b[31m", "\x1b[0m"
	for width, want := range []string{
		red + reset,
		"€" + red + reset,
		"€" + red + "♠" + reset,
		"€" + red + "♠" + reset,
		"€" + red + "♠李" + reset,
		"€" + red + "♠李" + reset + "e\u0301",
		"€" + red + "♠李" + reset + "e\u0301",
	} {
		if got := Clip("€"+red+"♠李"+reset+"e\u0301", width); got != want {
			t.Errorf("width %d: got %q, want %q", width, got, want)
		}
	}
}
