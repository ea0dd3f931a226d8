package cli

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui"
)

const (
	passwordEnv     = "TWENTYONE_PASSWORD"     //nolint:gosec // a variable's name
	newPasswordEnv  = "TWENTYONE_NEW_PASSWORD" //nolint:gosec // a variable's name
	passwordPromise = "keeps others out of the game, and does not encrypt the account's file"
)

func (a *app) passwordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "password ACCOUNT",
		Short: "Set, change or remove an account's password",
		Long: "Set, change or remove an account's password. It " + passwordPromise + ". " +
			"The current password comes from $" + passwordEnv + " and the new one from $" + newPasswordEnv + ". " +
			"What is not there is asked for on the terminal, or read from standard input, a line each: the current one first.",
		Example:           "  twentyone account password Ada\n  twentyone account password Ada --remove",
		ValidArgsFunction: a.completeAccount,
	}
	remove := cmd.Flags().Bool("remove", false, "leave the account without a password")
	return a.reports(cmd, func(args []string) (_ result, err error) {
		open, err := a.openAccount(args[0])
		if err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, open.Close()) }()
		if *remove && open.Info().PasswordID == "" {
			return newAccountReport(open.Info(), "The account has no password, so nothing was changed."), nil
		}
		if *remove {
			err = open.RemovePassword()
			return newAccountReport(open.Info(), "The account has no password now."), err
		}
		password, err := a.newPassword()
		if err == nil {
			err = open.SetPassword(password)
		}
		return newAccountReport(open.Info(), "Set the password. It "+passwordPromise+"."), err
	})
}

func (a *app) createGuarded(store *account.Store, name string, deposit money.Cents) (result, error) {
	if _, err := account.CheckName(name); err != nil {
		return nil, err
	}
	password, err := a.newPassword()
	if err != nil {
		return nil, err
	}
	info, err := store.CreateWithPassword(name, deposit, password)
	return newAccountReport(info, "Created the account. Its password "+passwordPromise+"."), err
}

// admit checks an account's password, if it has one.
func (a *app) admit(store *account.Store, info account.Info) error {
	if info.PasswordID == "" {
		return nil
	}
	password, err := a.password(passwordEnv, "password for "+text.Safe(info.Name))
	if err != nil {
		return err
	}
	return store.Verify(info.ID, password)
}

func (a *app) newPassword() (string, error) {
	password, err := a.password(newPasswordEnv, "new password")
	if err != nil || terminal(a.stdin) == nil || os.Getenv(newPasswordEnv) != "" {
		return password, err
	}
	again, err := a.password(newPasswordEnv, "new password again")
	if err == nil && again != password {
		err = fault.Input("the two passwords differ").WithHint("nothing was changed: try again")
	}
	return password, err
}

// password reads the environment variable env, or else standard input.
func (a *app) password(env, what string) (string, error) {
	if password := os.Getenv(env); password != "" {
		return password, nil
	}
	if a.passwords == nil {
		prompts := io.Discard
		if terminal(a.stdin) != nil {
			prompts = a.stderr
		}
		a.passwords = new(ui.NewPasswords(a.stdin, prompts))
	}
	ctx, stop := untilSignal()
	defer stop()
	password, err := a.passwords.Read(ctx, "Type the "+what+":")
	if errors.Is(err, io.EOF) {
		return "", fault.Input("the %s was not given", what).WithHint("type it on a terminal, give it as a line of standard input, or set %s", env)
	}
	if fault.IsInput(err) {
		return "", fault.Input("the %s is too long", what).WithHint("%s", err)
	}
	return password, err
}
