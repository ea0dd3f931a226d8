package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

func newAccountPasswordCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "password ACCOUNT",
		Short: "Set, change or remove an account's password",
		Long: "Set, change or remove an account's password. It " + passwordPromise + ". " +
			"The current password comes from $" + passwordEnv + " and the new one from $" + newPasswordEnv + ". " +
			"What is not there is asked for on the terminal, or read from standard input, a line each: the current one first.",
		Example:           "  twentyone account password Ada\n  twentyone account password Ada --remove",
		ValidArgsFunction: env.data.completeAccount,
	}
	remove := cmd.Flags().Bool("remove", false, "leave the account without a password")
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		if *remove {
			return changeAccount(env, args[0], removePassword)
		}
		return changeAccount(env, args[0], func(open *account.Account) (string, error) {
			password, err := env.passwords.readNew()
			if err != nil {
				return "", err
			}
			return lang.Text("Set the password. It " + passwordPromise + "."), open.SetPassword(password)
		})
	})
}

func removePassword(open *account.Account) (done string, err error) {
	if open.Info().PasswordID == "" {
		return lang.Text("The account has no password, so nothing was changed."), nil
	}
	return lang.Text("The account has no password now."), open.RemovePassword()
}
