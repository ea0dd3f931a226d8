package term

import (
	"io"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

const (
	// enterScreen turns on the alternate screen and bracketed paste, and turns off
	// the cursor and autowrap. leaveScreen undoes that. It first opens a new last
	// row, for a terminal that has no alternate screen.
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
	leaveScreen = "\x1b[0m\x1b[9999;1H\r\n" + mouseOff + "\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"

	// These turn reports of clicks and the wheel on and off, in the SGR form where it is known.
	mouseOn  = "\x1b[?1000h\x1b[?1006h"
	mouseOff = "\x1b[?1006l\x1b[?1000l"

	// A terminal that knows synchronized output shows the frame between these at once.
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"

	showCursor = "\x1b[?25h"
	hideCursor = "\x1b[?25l"
	// eraseAll goes home and erases downward, since ESC [ 2 J ignores the pen in some terminals.
	eraseAll   = "\x1b[H\x1b[J"
	eraseRight = "\x1b[K"

	// A run of blanks this long is cheaper to erase than to write.
	longRun = 10
	// unknown is a column that the terminal's cursor is never taken to be in.
	unknown = -1
)

// screen shows each frame in one write, of only the cells that changed.
type screen struct {
	out     io.Writer
	options Options
	mouse   bool
	// erasesInColor is false for a terminal that erases to its own background, whatever the pen's.
	erasesInColor bool

	// shown is the cells that the terminal has, row after row, in bounds. It is empty if they are not known.
	shown  []canvas.Cell
	bounds canvas.Rect
	caret  canvas.Rect
	// x and y are where the terminal's cursor is.
	x, y   int
	pen    pen
	buffer []byte
}

func (s *screen) enter() error {
	s.forget()
	s.caret = canvas.Rect{}
	if s.mouse {
		return s.write(enterScreen + mouseOn)
	}
	return s.write(enterScreen)
}

func (s *screen) leave() error { return s.write(leaveScreen) }

func (s *screen) useMouse(on bool) error {
	if on == s.mouse {
		return nil
	}
	s.mouse = on
	if on {
		return s.write(mouseOn)
	}
	return s.write(mouseOff)
}

func (s *screen) write(codes string) error {
	_, err := io.WriteString(s.out, codes)
	return err
}

// forget makes the next frame draw every cell.
func (s *screen) forget() { s.shown = s.shown[:0] }

func (s *screen) show(f *Frame) error {
	s.buffer = append(s.buffer[:0], beginFrame...)
	if !s.caret.Empty() {
		s.buffer = append(s.buffer, hideCursor...)
	}
	opening := len(s.buffer)
	if len(s.shown) == 0 || f.Bounds() != s.bounds {
		s.clear(f)
	}
	for y := range s.bounds.H {
		s.drawRow(y, f.Row(y))
	}
	if len(s.buffer) == opening && f.caret == s.caret {
		return nil
	}
	s.caret = f.caret
	if !s.caret.Empty() {
		s.moveTo(s.caret.X, s.caret.Y)
		s.buffer = append(s.buffer, showCursor...)
	}
	s.buffer = append(s.buffer, endFrame...)
	_, err := s.out.Write(s.buffer)
	return err
}

// clear erases the window to the theme's background, so that blanks need not be sent.
func (s *screen) clear(f *Frame) {
	blank := canvas.Cell{Glyph: " "}
	if s.erasesInColor {
		blank.Style = f.Theme.Inks.Plain
	}
	if s.options.Color {
		s.buffer = s.pen.reset(s.buffer)
	}
	s.use(blank)
	s.buffer = append(s.buffer, eraseAll...)
	s.x, s.y = 0, 0
	s.bounds = f.Bounds()
	s.shown = slices.Grow(s.shown[:0], s.bounds.W*s.bounds.H)[:s.bounds.W*s.bounds.H]
	for i := range s.shown {
		s.shown[i] = blank
	}
	// Each coloured row is ended by a cell that is written: see drawBlanks.
	for end := s.bounds.W - 1; blank.Bg != 0 && end < len(s.shown); end += s.bounds.W {
		s.shown[end] = canvas.Cell{}
	}
}

func (s *screen) drawRow(y int, row []canvas.Cell) {
	shown := s.shown[y*len(row):][:len(row)]
	for x := 0; x < len(row); {
		// The second half of a wide glyph has no glyph, and is drawn with the first.
		if row[x] == shown[x] || row[x].Glyph == "" {
			x++
			continue
		}
		s.moveTo(x, y)
		s.use(row[x])
		if s.canErase(row[x]) {
			x += s.drawBlanks(row[x:], shown[x:])
		} else {
			s.drawGlyph(row[x].Glyph)
			x++
		}
	}
	copy(shown, row)
}

func (s *screen) canErase(cell canvas.Cell) bool {
	return cell.Glyph == " " && !cell.Reverse && (s.erasesInColor || cell.Bg == 0)
}

// drawBlanks draws the run of like blanks that row starts with, and returns its length.
func (s *screen) drawBlanks(row, shown []canvas.Cell) (length int) {
	for length < len(row) && row[length] == row[0] {
		length++
	}
	// tmux leaves erased cells at a row's end out of a captured screen, so a coloured last cell is written.
	if row[0].Bg != 0 && length == len(row) && length > 1 {
		length--
	}
	changed := length
	for changed > 1 && shown[changed-1] == row[0] {
		changed--
	}
	switch {
	case length == len(row) && changed > len(eraseRight):
		s.buffer = append(s.buffer, eraseRight...)
	case changed >= longRun:
		s.control(changed, 'X')
	default:
		for range changed {
			s.drawGlyph(" ")
		}
	}
	return length
}

func (s *screen) drawGlyph(glyph string) {
	// Terminals agree on the width of the glyphs up to here: letters, lines, blocks and suits.
	const firstDoubtful = '⺀'
	first, size := utf8.DecodeRuneInString(glyph)
	if s.options.Charset != Unicode && len(glyph) > 1 {
		s.buffer = append(s.buffer, s.options.Charset.Rewrite(glyph)...)
	} else {
		s.buffer = append(s.buffer, glyph...)
	}
	s.x++
	// The next cell is sought anew after a doubtful glyph, so that a disagreement does not shift the row.
	wide := size > 1 && text.Width(glyph) != 1
	if wide || first >= firstDoubtful || size < len(glyph) || s.x >= s.bounds.W {
		s.x = unknown
	}
}

func (s *screen) use(cell canvas.Cell) {
	if s.options.Color {
		s.buffer = s.pen.change(s.buffer, cell)
	}
}

func (s *screen) moveTo(x, y int) {
	switch {
	case y == s.y && x == s.x:
	case y == s.y && s.x != unknown && x > s.x:
		s.control(x-s.x, 'C')
	case y == s.y:
		s.control(x+1, 'G')
	default:
		s.buffer = strconv.AppendInt(append(s.buffer, "\x1b["...), int64(y+1), 10)
		s.buffer = strconv.AppendInt(append(s.buffer, ';'), int64(x+1), 10)
		s.buffer = append(s.buffer, 'H')
	}
	s.x, s.y = x, y
}

// control adds a control sequence with one parameter, which goes unsaid if it is 1.
func (s *screen) control(parameter int, final byte) {
	s.buffer = append(s.buffer, "\x1b["...)
	if parameter != 1 {
		s.buffer = strconv.AppendInt(s.buffer, int64(parameter), 10)
	}
	s.buffer = append(s.buffer, final)
}
