package term

import (
	"os"
	"runtime"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// A Charset is the characters that a terminal shows as the layouts expect.
type Charset uint8

const (
	// Unicode is every character.
	Unicode Charset = iota
	// Unambiguous leaves out the drawing glyphs, and whatever else a terminal that is
	// set up for East Asian text draws two cells wide where others draw one.
	Unambiguous
	// ASCII is the first 128 characters.
	ASCII
)

// LocaleCharset returns Unicode if the locale is UTF-8 or is not set, and otherwise ASCII.
//
//lang:english These are names of variables.
func LocaleCharset() Charset {
	if runtime.GOOS == "windows" {
		return Unicode // A console is written to in UTF-16, whatever its code page.
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		locale := strings.ToLower(os.Getenv(name))
		switch {
		case strings.Contains(locale, "utf-8"), strings.Contains(locale, "utf8"):
			return Unicode
		case locale != "":
			return ASCII
		}
	}
	return Unicode
}

// Rewrite puts stand-ins for the characters of s that are not in the set, one cell for one cell.
func (c Charset) Rewrite(s string) string {
	switch c {
	case Unicode:
		return s
	case ASCII:
		return ToASCII(s)
	}
	var b strings.Builder
	for glyph := range text.Characters(s) {
		// Every drawing glyph goes, so that a diamond is not left among three lettered suits.
		_, isDrawing := asciiFor[glyph]
		if isDrawing || runewidth.IsAmbiguousWidth([]rune(glyph)[0]) {
			glyph = ToASCII(glyph)
		}
		b.WriteString(glyph)
	}
	return b.String()
}
