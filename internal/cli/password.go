package cli

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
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

// A passwordRequest has the words for asking for one password, and for not getting it.
type passwordRequest struct{ prompt, missing, tooLong string }

// verify checks an account's password, if it has one.
func (p *passwordReader) verify(store *account.Store, info account.Info) error {
	if info.PasswordID == "" {
		return nil
	}
	name := text.Safe(info.Name)
	password, err := p.read(passwordEnv, passwordRequest{
		prompt:  lang.Sprintf("Type the password for %s:", name),
		missing: lang.Sprintf("the password for %s was not given", name),
		tooLong: lang.Sprintf("the password for %s is too long", name),
	})
	if err != nil {
		return err
	}
	return store.Verify(info.ID, password)
}

// readNew reads a new password. One that is typed on a terminal is asked for twice.
func (p *passwordReader) readNew() (string, error) {
	password, err := p.read(newPasswordEnv, passwordRequest{
		prompt:  lang.Text("Type the new password:"),
		missing: lang.Text("the new password was not given"),
		tooLong: lang.Text("the new password is too long"),
	})
	if err != nil || !attended(p.console.stdin) || os.Getenv(newPasswordEnv) != "" {
		return password, err
	}
	again, err := p.read(newPasswordEnv, passwordRequest{
		prompt:  lang.Text("Type the new password again:"),
		missing: lang.Text("the new password was not repeated"),
		tooLong: lang.Text("the new password is too long"),
	})
	if err == nil && again != password {
		err = fault.Input("the two passwords differ").WithHint("nothing was changed: try again")
	}
	return password, err
}

// read returns the environment variable's value, or else asks.
func (p *passwordReader) read(variable string, request passwordRequest) (string, error) {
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
	password, err := p.typed.Secret(ctx, request.prompt)
	if errors.Is(err, io.EOF) {
		return "", fault.Input("%s", request.missing).WithHint("type it on a terminal, give it as a line of standard input, or set %s", variable)
	}
	if fault.IsInput(err) {
		return "", fault.Input("%s", request.tooLong).WithHint("%s", err)
	}
	return password, err
}
