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

func TestPlainRemovesOnlyWholeColorCodes(t *testing.T) {
	for coloured, want := range map[string]string{
		"\x1b[31;1ma\x1b[mb\x1b[0m": "ab",
		"\x1b[2J\x1b[1mm":           "\x1b[2Jm",
		"\x1b[\x1b[3\x1b[4ma":       "\x1b[\x1b[3a",
		"a\x1b[31":                  "a\x1b[31",
		"\x1b":                      "\x1b",
	} {
		if got := Plain(coloured); got != want {
			t.Errorf("Plain(%q) = %q, want %q", coloured, got, want)
		}
	}
}
