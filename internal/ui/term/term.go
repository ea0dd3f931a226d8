// Package term runs full-screen menus and text inputs on a terminal, and puts
// the terminal back as it was afterwards. It knows no game.
//
// Start at [Open]. promptui drives each [Menu] and [Input]: this package
// chooses the keys it sees, and gives its cursor and text to the caller's
// [Layout] to draw. A [Terminal] belongs to one goroutine, on which every callback runs.
package term

import (
	"cmp"
	"os"
	"os/signal"
	"time"

	"github.com/jonboulle/clockwork"
	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// The ways a question ends without an answer. After any of them but ErrBack,
// and after a [SignalError], every later call returns the same error.
var (
	// ErrBack is Esc in an Input.
	ErrBack = lang.NewError("went back")
	// ErrInterrupt is Ctrl-C or SIGINT.
	ErrInterrupt = lang.NewError("interrupted")
	// ErrClosed is Ctrl-D, or a terminal that is gone.
	ErrClosed = lang.NewError("input was closed")
)

// SignalError reports a SIGTERM, SIGHUP or SIGQUIT.
type SignalError struct{ Signal os.Signal }

func (e SignalError) Error() string { return lang.Sprintf("ended by signal: %s", e.Signal) }

// Options says what the terminal can show, and whose time it keeps.
type Options struct {
	// Without Color, colour codes are dropped.
	Color bool
	// All text goes through [Charset.Rewrite].
	Charset Charset
	// Clock dates the keys and times the pauses. If it is nil, it is the real one.
	Clock clockwork.Clock
}

// Terminal is a terminal in raw mode, showing its alternate screen.
type Terminal struct {
	in, out  *os.File
	clock    clockwork.Clock
	screen   screen
	keyboard *keyboard
	signals  chan os.Signal
	// unwatch stops watching signals and the size.
	unwatch func()
	// restore leaves raw mode. It is nil while raw mode is off.
	restore func() error

	theme *theme.Theme
	// frame is the one on show.
	frame *Frame
	// redraw fires when that frame is out of date. It is nil if time alone will not outdate it.
	redraw clockwork.Timer

	selects selectPool
	// field is the text of the Input in progress, if there is one.
	field *field

	guard repeatGuard
	// Keys that were pressed before settled answer nothing.
	settled time.Time
	// ended is why no more questions can be asked, or nil.
	ended  error
	closed bool
}

// Open takes over the terminal, in outlines and with no mouse. The caller defers [Terminal.Close].
func Open(in, out *os.File, o Options) (*Terminal, error) {
	t := &Terminal{
		in:      in,
		out:     out,
		clock:   cmp.Or(o.Clock, clockwork.NewRealClock()),
		screen:  screen{out: out, options: o, erasesInColor: !inMultiplexer()},
		theme:   theme.New(theme.Outline),
		signals: make(chan os.Signal, 16),
	}
	lang.SpellInASCII(o.Charset != Unicode)
	t.frame = NewFrame(0, 0, t.theme)
	t.unwatch = t.watchSignals()
	err := t.enter()
	if err == nil {
		t.keyboard, err = openKeyboard(in, t.clock)
	}
	if err != nil {
		t.Close()
		return nil, lang.Errorf("cannot use the terminal: %w", err)
	}
	return t, nil
}

// SetDepth chooses the theme of the frames to come. Without colour, or without all of Unicode, it stays outlines.
func (t *Terminal) SetDepth(depth theme.Depth) {
	if !t.screen.options.Color || t.Charset() != Unicode {
		depth = theme.Outline
	}
	if depth != t.theme.Depth {
		t.theme = theme.New(depth)
		t.screen.forget()
	}
}

// Charset returns the characters that frames are sent in.
func (t *Terminal) Charset() Charset { return t.screen.options.Charset }

// SetCharset chooses the characters of the frames to come, which may take the theme back to outlines.
func (t *Terminal) SetCharset(charset Charset) {
	if charset != t.Charset() {
		t.screen.options.Charset = charset
		lang.SpellInASCII(charset != Unicode)
		t.screen.forget()
		t.SetDepth(t.theme.Depth)
	}
}

// UseMouse turns the mouse on or off. While it is on, most terminals select text only with Shift.
func (t *Terminal) UseMouse(on bool) {
	if t.ended == nil && t.screen.useMouse(on) != nil {
		t.end(ErrClosed)
	}
}

// Close restores the terminal. It may be called more than once.
func (t *Terminal) Close() {
	if t.closed {
		return
	}
	t.closed = true
	t.end(ErrClosed)
	if t.keyboard != nil {
		t.keyboard.close()
	}
	t.leave()
	t.unwatch()
	signal.Stop(t.signals)
}

func (t *Terminal) enter() error {
	restore, err := makeRaw(t.in, t.out)
	if err != nil {
		return err
	}
	if t.restore == nil {
		t.restore = restore
	}
	return t.screen.enter()
}

// leave ignores errors: a terminal that refuses to be restored is gone.
func (t *Terminal) leave() {
	// As it stops, each promptui widget puts back the mode it found, which is raw.
	if t.field != nil {
		t.field.stop()
	}
	t.selects.stop()
	if t.restore != nil {
		_ = t.screen.leave()
		_ = t.restore()
		t.restore = nil
	}
}

// end records why no more questions can be asked. The first reason stands.
func (t *Terminal) end(reason error) {
	if t.ended == nil {
		t.ended = reason
	}
}

// size is a terminal's size in cells.
type size struct{ width, height int }

func (t *Terminal) size() size {
	// No screen is this large, and a frame takes memory for every cell.
	const widest, tallest = 1000, 500
	width, height, err := xterm.GetSize(int(t.out.Fd()))
	if err != nil || width < 1 || height < 1 {
		return size{80, 24} // It is a serial line, or a pseudo-terminal that nobody sized.
	}
	return size{min(width, widest), min(height, tallest)}
}

// newFrame starts the next frame, which is drawn again after tick unless that is 0.
func (t *Terminal) newFrame(tick time.Duration) *Frame {
	window := t.size()
	t.frame.reset(window.width, window.height, t.theme)
	t.frame.Charset = t.Charset()
	if tick > 0 {
		t.frame.RedrawIn(tick)
	}
	return t.frame
}

// show has a layout draw the frame, and sends it.
func (t *Terminal) show(layout Layout) {
	if layout != nil {
		layout(t.frame)
	}
	// The time counts from before the frame is sent, however long that takes.
	if t.redraw != nil {
		t.redraw.Stop()
		t.redraw = nil
	}
	if t.frame.redrawIn > 0 {
		t.redraw = t.clock.NewTimer(t.frame.redrawIn)
	}
	if err := t.screen.show(t.frame); err != nil {
		t.end(ErrClosed)
	}
}
