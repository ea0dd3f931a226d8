package cli

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
)

const (
	passwordEnv     = "TWENTYONE_PASSWORD"     //nolint:gosec // a variable's name
	newPasswordEnv  = "TWENTYONE_NEW_PASSWORD" //nolint:gosec // a variable's name
	passwordPromise = "keeps others out of the game, and does not encrypt the account's file"
)

// A passwordReader takes passwords from the environment, or else from standard input.
type passwordReader struct {
	console *console
	// typed is made at the first password, and kept because it reads ahead of a line.
	typed *lines.Console
}

// verify checks an account's password, if it has one.
func (p *passwordReader) verify(store *account.Store, info account.Info) error {
	if info.PasswordID == "" {
		return nil
	}
	password, err := p.read(passwordEnv, "password for "+text.Safe(info.Name))
	if err != nil {
		return err
	}
	return store.Verify(info.ID, password)
}

// readNew reads a new password. One that is typed on a terminal is asked for twice.
func (p *passwordReader) readNew() (string, error) {
	password, err := p.read(newPasswordEnv, "new password")
	if err != nil || !attended(p.console.stdin) || os.Getenv(newPasswordEnv) != "" {
		return password, err
	}
	again, err := p.read(newPasswordEnv, "new password again")
	if err == nil && again != password {
		err = fault.Input("the two passwords differ").WithHint("nothing was changed: try again")
	}
	return password, err
}

// read returns the environment variable's value, or else asks for what.
func (p *passwordReader) read(variable, what string) (string, error) {
	if password := os.Getenv(variable); password != "" {
		return password, nil
	}
	if p.typed == nil {
		prompts := io.Discard
		if attended(p.console.stdin) {
			prompts = p.console.stderr
		}
		p.typed = lines.New(context.Background(), p.console.stdin, prompts, false)
	}
	ctx, stop := untilSignal()
	defer stop()
	password, err := p.typed.Secret(ctx, "Type the "+what+":")
	if errors.Is(err, io.EOF) {
		return "", fault.Input("the %s was not given", what).WithHint("type it on a terminal, give it as a line of standard input, or set %s", variable)
	}
	if fault.IsInput(err) {
		return "", fault.Input("the %s is too long", what).WithHint("%s", err)
	}
	return password, err
}
