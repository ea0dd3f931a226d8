package lines

import (
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const passwordTries = 3

const (
	echoWarning = "This terminal cannot hide what you type, so the password will show."
	echoWayOut  = "To hide it, press Ctrl-C and run twentyone in Windows Terminal or PowerShell."
)

// Password asks for a password. After a wrong one a terminal is asked again,
// because otherwise the password that is typed next would show.
func (c *Console) Password(p prompt.Password) error {
	for tried := 1; ; tried++ {
		password, err := c.Secret(c.ctx, lang.Sprintf("Password for %s:", p.Name))
		if errors.Is(err, io.EOF) {
			return fault.Input("%s needs a password, and none was given", p.Name).
				WithHint("give it on the next line, or in TWENTYONE_PASSWORD")
		}
		if err == nil && password == "" && c.AtTerminal() {
			return prompt.ErrBack
		}
		if err == nil && p.New && c.AtTerminal() {
			err = c.repeatPassword(password)
		}
		if err != nil {
			return err
		}
		err = p.Accept(password)
		if !errors.Is(err, account.ErrPassword) || !c.AtTerminal() || tried == passwordTries {
			return err
		}
		c.Say(prompt.Explain(err))
		c.Print(lang.Text("An empty line goes back."))
	}
}

func (c *Console) repeatPassword(password string) error {
	again, err := c.Secret(c.ctx, lang.Text("Once more:"))
	if err == nil && again != password {
		return fault.Input("the two passwords differ")
	}
	return err
}

// Secret prints a question, and returns the next line exactly as it was typed, or
// [io.EOF]. A terminal does not echo it, and is restored however the reading ends.
// Where the echo cannot be turned off, that is said first.
func (c *Console) Secret(ctx context.Context, question string) (string, error) {
	if c.device == term.PipedTerminal {
		c.Print(lang.Text(echoWarning), lang.Text(echoWayOut))
	}
	if c.device != term.FullTerminal {
		fmt.Fprintln(c.out, question)
		return c.reader.exact(ctx, nil)
	}
	before, err := xterm.MakeRaw(int(c.file.Fd()))
	if err != nil {
		return "", fault.New("cannot hide what is typed: %w", err).WithHint("give the password in the environment")
	}
	defer func() {
		// Restoring fails only if the terminal is gone.
		_ = xterm.Restore(int(c.file.Fd()), before)
		fmt.Fprintln(c.out)
	}()
	fmt.Fprint(c.out, question+" ")
	got, err := await(ctx, inBackground(func() (string, error) { return editRaw(c.reader.in) }), nil)
	if err != nil {
		return "", err
	}
	return got.line, got.err
}

// editRaw does for a terminal in raw mode what its own line editing would.
func editRaw(in io.ByteReader) (string, error) {
	const ctrlC, ctrlD, ctrlU, del = 0x03, 0x04, 0x15, 0x7f
	// This much is kept, which is enough to be refused as too long.
	const mostBytes = 4 * maxLineBytes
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
		case len(line) < mostBytes:
			line = append(line, b)
		}
	}
}
