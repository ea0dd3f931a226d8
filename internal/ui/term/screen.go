package term

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	// enterScreen turns on the alternate screen and bracketed paste, and turns off
	// the cursor and autowrap. leaveScreen undoes that.
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
	leaveScreen = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"

	// A terminal that knows synchronized output shows the frame between these at once.
	beginFrame = "\x1b[?2026h\x1b[?25l"
	endFrame   = "\x1b[?2026l"

	moveTo     = "\x1b[%d;%dH"
	showCursor = "\x1b[?25h"
	eraseRight = "\x1b[K"
	plainStyle = "\x1b[0m"
)

// cell is a place on the screen, counted from 1.
type cell struct{ row, column int }

// frame is a whole screen: a line for every row.
type frame struct {
	lines []string
	width int
	// cursor is hidden if it is zero.
	cursor cell
}

// screen shows each frame in one write, of only the rows that changed.
type screen struct {
	out     io.Writer
	options Options
	shown   frame
	buffer  bytes.Buffer
}

func (s *screen) enter() error {
	s.forget()
	_, err := io.WriteString(s.out, enterScreen)
	return err
}

func (s *screen) leave() error {
	_, err := io.WriteString(s.out, leaveScreen)
	return err
}

// forget makes the next frame draw every row.
func (s *screen) forget() { s.shown = frame{} }

func (s *screen) show(f frame) error {
	resized := f.width != s.shown.width || len(f.lines) != len(s.shown.lines)
	s.buffer.Reset()
	s.buffer.WriteString(beginFrame)
	for i, line := range f.lines {
		if resized || line != s.shown.lines[i] {
			s.drawRow(i+1, line, f.width)
		}
	}
	if s.buffer.Len() == len(beginFrame) && f.cursor == s.shown.cursor {
		return nil
	}
	if f.cursor != (cell{}) {
		fmt.Fprintf(&s.buffer, moveTo+showCursor, f.cursor.row, f.cursor.column)
	}
	s.buffer.WriteString(endFrame)
	s.shown = f
	_, err := s.out.Write(s.buffer.Bytes())
	return err
}

func (s *screen) drawRow(row int, line string, width int) {
	line = s.sanitize(line)
	used := text.Width(line)
	if used > width {
		line = text.Clip(line, width)
		used = text.Width(line)
	}
	fmt.Fprintf(&s.buffer, moveTo, row, 1)
	s.buffer.WriteString(line)
	if strings.Contains(line, "\x1b") {
		s.buffer.WriteString(plainStyle)
	}
	// On a full row, erasing would take the last cell.
	if used < width {
		s.buffer.WriteString(eraseRight)
	}
}

// sanitize leaves in line only text that the terminal can show, and colours if they are on.
func (s *screen) sanitize(line string) string {
	var b strings.Builder
	for run, code := range text.ColorRuns(line) {
		b.WriteString(text.Safe(run))
		if s.options.Color {
			b.WriteString(code)
		}
	}
	if s.options.ASCII {
		return ToASCII(b.String())
	}
	return b.String()
}
