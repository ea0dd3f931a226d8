package ui

import (
	"context"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// Passwords reads passwords, a line each.
type Passwords struct {
	in    io.Reader
	out   io.Writer
	lines lineReader
}

// NewPasswords reads from in, and writes its prompts to out.
func NewPasswords(in io.Reader, out io.Writer) Passwords {
	return Passwords{in, out, newLineReader(in)}
}

// Read returns the next line as it was typed, or [io.EOF]. A terminal does not
// echo it, and is restored however the reading ends.
func (p Passwords) Read(ctx context.Context, prompt string) (string, error) {
	file, ok := p.in.(*os.File)
	if !ok || !term.IsTerminal(file) {
		fmt.Fprintln(p.out, prompt)
		return p.lines.exact(ctx)
	}
	before, err := xterm.MakeRaw(int(file.Fd()))
	if err != nil {
		return "", fault.New("cannot hide what is typed: %w", err).WithHint("give the password in the environment")
	}
	defer func() {
		_ = xterm.Restore(int(file.Fd()), before) // It fails only if the terminal is gone.
		fmt.Fprintln(p.out)
	}()
	fmt.Fprint(p.out, prompt+" ")
	return await(ctx, func() (string, error) { return editRaw(p.lines.in) })
}

// editRaw does for a terminal in raw mode what its own line editing would.
func editRaw(in io.ByteReader) (string, error) {
	const ctrlC, ctrlD, ctrlU, del = 0x03, 0x04, 0x15, 0x7f
	var line []byte
	for {
		switch b, err := in.ReadByte(); {
		case err != nil:
			return "", err
		case b == ctrlC:
			return "", term.ErrInterrupt
		case b == ctrlD:
			return "", io.EOF
		case b == '\r' || b == '\n':
			return string(line), nil
		case b == ctrlU:
			line = nil
		case b == del || b == '\b':
			_, size := utf8.DecodeLastRune(line)
			line = line[:len(line)-size]
		case len(line) < 4*maxLineBytes: // enough to be refused as too long
			line = append(line, b)
		}
	}
}
