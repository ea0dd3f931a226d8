// Package paint holds the game's colours, each with one meaning. They are the
// terminal's own, so they read on light and dark backgrounds.
//
// Everything here always writes colour codes. Whoever prints drops them where
// they are not wanted: see text.Plain.
package paint

import (
	"strings"

	"github.com/fatih/color"

	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Ink colours a piece of text.
type Ink func(string) string

// New returns an ink with these attributes.
func New(attributes ...color.Attribute) Ink {
	c := color.New(attributes...)
	c.EnableColor()
	return func(s string) string {
		if s == "" {
			return ""
		}
		return c.Sprint(s)
	}
}

// The inks.
var (
	None   Ink = func(s string) string { return s }
	Bold       = New(color.Bold)
	Dim        = New(color.Faint)
	Player     = New(color.FgCyan)
	Dealer     = New(color.FgMagenta)
	Win        = New(color.FgGreen, color.Bold)
	Loss       = New(color.FgRed, color.Bold)
	Info       = New(color.FgYellow)
)

// The inks of figures. Green and Red are a win and a loss, where there are too many to be bold.
var (
	Accent = New(color.FgYellow, color.Bold)
	Green  = New(color.FgGreen)
	Red    = New(color.FgRed)
)

// The inks of a graph's areas, which would glare in the colours of text.
var (
	GreenArea = New(color.FgGreen, color.Faint)
	RedArea   = New(color.FgRed, color.Faint)
	// These draw such an area on a tile of its own colour.
	GreenAreaOnTile = New(color.FgGreen, color.Faint, color.BgGreen)
	RedAreaOnTile   = New(color.FgRed, color.Faint, color.BgRed)
)

// The tiles are black text on a colour.
var (
	WhiteTile   = New(color.FgBlack, color.BgWhite)
	YellowTile  = New(color.FgBlack, color.BgYellow)
	GreenTile   = New(color.FgBlack, color.BgGreen)
	RedTile     = New(color.FgBlack, color.BgRed)
	CyanTile    = New(color.FgBlack, color.BgCyan)
	MagentaTile = New(color.FgBlack, color.BgMagenta)
)

// RedCard is a heart or a diamond, beside cards on a [WhiteTile].
var RedCard = New(color.FgRed, color.BgWhite)

// Tone returns the ink for a tone.
func Tone(t words.Tone) Ink {
	return [...]Ink{
		words.Neutral: None, words.Player: Player, words.Dealer: Dealer,
		words.Win: Win, words.Loss: Loss, words.Info: Info,
	}[t]
}

// Net writes a gain in green and a loss in red, each with its sign.
func Net(net money.Cents) string {
	if net == 0 {
		return Dim("±" + net.String())
	}
	return Tone(words.ToneOf(net))(net.Signed())
}

// Flow runs the brief form of lines together as a paragraph of this width.
func Flow(lines []words.Line, width int) []string {
	var rows []string
	used := width
	for _, line := range lines {
		ink := Tone(line.Tone)
		run := "" // This is the line's text on the last row, not yet coloured.
		flush := func() {
			if run != "" {
				rows[len(rows)-1] += ink(run)
			}
			run = ""
		}
		for _, word := range wordsOf(line.Brief, width) {
			if used+1+text.Width(word) > width {
				flush()
				rows = append(rows, "")
				used = 0
			} else {
				word = " " + word
			}
			run += word
			used += text.Width(word)
		}
		flush()
	}
	return rows
}

var totalPattern = lazy.Regexp(`^\d+\.$`)

// wordsOf cuts a sentence where a row may end. A total stays with the word before
// it, since at the start of a row it reads like an item of a list.
func wordsOf(sentence string, width int) (all []string) {
	for word := range text.Words(strings.Join(text.Wrap(sentence, width), " ")) {
		if last := len(all) - 1; last >= 0 && totalPattern().MatchString(word) && text.Width(all[last]+word) < width {
			all[last] += " " + word
		} else {
			all = append(all, word)
		}
	}
	return all
}
