// Package menu is the prompter of the full screen: it asks each question with a
// promptui menu or input, on a page with a header and a footer. It knows no game.
// Start at [Open].
package menu

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"
	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Window is a terminal that has been taken over. It is a [prompt.Prompter].
type Window struct {
	Term *term.Terminal
	// Backdrop, if not nil, draws the header and the table.
	Backdrop Backdrop
	// Tick, if not 0, is how often a question is drawn again, as for a clock.
	Tick time.Duration

	out      *os.File
	color    bool
	farewell []words.Line
}

// Backdrop is what stands behind the questions.
type Backdrop interface {
	// Header returns the first row of every page, which may hold colour codes.
	Header(width int) string
	// Table returns the page for a question that is asked at the table.
	Table(footer string, lines []words.Line) term.Layout
}

// Open takes over the terminal. The caller defers [Window.Close]. A nil clock is the real one.
func Open(in, out *os.File, color bool, display config.Display, clock clockwork.Clock) (*Window, error) {
	terminal, err := term.Open(in, out, term.Options{Color: color, Clock: clock})
	if err != nil {
		return nil, err
	}
	w := &Window{Term: terminal, out: out, color: color}
	w.SetDisplay(display)
	return w, nil
}

// SetDisplay changes the characters, the theme and the use of the mouse, from the next frame.
func (w *Window) SetDisplay(display config.Display) {
	w.Term.SetCharset(CharsetOf(display.Characters))
	depth := term.AnnouncedDepth()
	switch display.Theme {
	case config.ThemeOutline:
		depth = theme.Outline
	case config.ThemeFelt:
		depth = max(depth, theme.Colors256)
	case config.ThemeAuto:
	}
	w.Term.SetDepth(depth)
	w.Term.UseMouse(display.Mouse == config.MouseOn)
}

// CharsetOf returns the characters that a choice comes to.
func CharsetOf(chosen config.Characters) term.Charset {
	switch chosen {
	case config.CharactersUnicode:
		return term.Unicode
	case config.CharactersWide:
		return term.Unambiguous
	case config.CharactersASCII:
		return term.ASCII
	default:
		return term.LocaleCharset()
	}
}

// Farewell keeps lines to print once the terminal is restored, so that they stay in its scrollback.
func (w *Window) Farewell(lines ...words.Line) { w.farewell = append(w.farewell, lines...) }

// Close restores the terminal, and prints the farewell.
func (w *Window) Close() {
	w.Term.Close()
	// The width is 0 if the terminal is gone.
	width, _, _ := xterm.GetSize(int(w.out.Fd()))
	for _, line := range w.farewell {
		rows := []string{line.Full}
		if width > 0 && text.Width(line.Full) > width {
			rows = Hang(line.Full, width)
		}
		fmt.Fprintln(w.out, w.printable(paint.Tone(line.Tone)(strings.Join(rows, "\n"))))
	}
	w.farewell = nil
}

func (w *Window) printable(line string) string {
	if !w.color {
		line = text.Plain(line)
	}
	return w.Term.Charset().Rewrite(line)
}

// Header returns the first row of a page.
func (w *Window) Header(width int) string {
	if w.Backdrop == nil {
		return TitleBar(width)
	}
	return w.Backdrop.Header(width)
}

// DrawBorders draws the header, and a footer with status at its left and keys at its
// right. It returns the area between them.
func (w *Window) DrawBorders(f *term.Frame, status, keys string) canvas.Rect {
	// A window this low has room only for its question.
	const fewestRows = 4
	window := f.Bounds()
	if window.H < fewestRows {
		return window
	}
	inner := window.Inset(1, 0)
	if !inner.Empty() {
		f.Print(inner.X, 0, text.Clip(w.Header(inner.W), inner.W))
		DrawFooter(f, inner.Row(inner.H-1), status, keys)
	}
	return window.Inset(0, 1)
}
