// Package lines is the prompter of screen readers and pipes: it prints whole
// lines, never redraws, and reads a line for each answer. It knows no game.
// Start at [New].
package lines

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Console is an input and an output that are used a line at a time. It is a [prompt.Prompter].
type Console struct {
	ctx context.Context
	// file is the input, if that is a file, and device is what it leads to.
	file   *os.File
	device term.Device
	out    io.Writer
	color  bool
	reader reader
	// failure is the first write that failed, after which nobody is there to read more.
	failure error
}

// New returns a console that reads until ctx ends.
func New(ctx context.Context, in io.Reader, out io.Writer, color bool) *Console {
	c := &Console{ctx: ctx, out: out, color: color}
	if file, ok := in.(*os.File); ok {
		c.file = file
		c.device = term.DeviceOf(file)
		in = term.Typed(file)
	}
	c.reader = newReader(in)
	return c
}

// AtTerminal reports whether a person types the input.
func (c *Console) AtTerminal() bool { return c.device != term.NoTerminal }

// Say prints the full form of each line that has one.
func (c *Console) Say(lines ...words.Line) {
	for _, line := range lines {
		if line.Full == "" || c.failure != nil {
			continue
		}
		printed := paint.Tone(line.Tone)(line.Full)
		if !c.color {
			printed = text.Plain(printed)
		}
		if _, err := fmt.Fprintln(c.out, printed); err != nil {
			c.failure = fault.New("cannot write the game's output: %w", err).WithHint("every move so far is saved")
		}
	}
}

// Print is [Console.Say] for sentences without a tone.
func (c *Console) Print(sentences ...string) {
	for _, sentence := range sentences {
		c.Say(words.Line{Full: sentence})
	}
}

// Err returns why the output cannot be written, or nil.
func (c *Console) Err() error { return c.failure }

// Line returns the next line, trimmed, or [io.EOF]. One that is too long is
// skipped, as bad input. If wake receives first, it ends in [prompt.ErrWoken],
// and the line is kept for the next call.
func (c *Console) Line(wake <-chan struct{}) (string, error) {
	if c.failure != nil {
		return "", c.failure
	}
	return c.reader.trimmed(c.ctx, wake)
}

// Wait reads nothing, and ends in [prompt.ErrWoken] when wake receives.
func (c *Console) Wait(wake <-chan struct{}) error {
	if c.failure != nil {
		return c.failure
	}
	_, err := await(c.ctx, nil, wake)
	return err
}
