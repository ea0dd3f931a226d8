package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

func newAccountCreateCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "create NAME",
		Short:   "Create an account",
		Example: `  twentyone account create "Ada Lovelace" --deposit 500`,
	}
	deposit := addOption(cmd.Flags(), "deposit", "start with this `AMOUNT` of play money (default "+defaultFunds.Short()+")", money.Parse)
	withPassword := cmd.Flags().Bool("password", false, "ask for a password (or $"+newPasswordEnv+"), which "+passwordPromise)
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		store, err := env.data.store()
		if err != nil {
			return nil, err
		}
		if *withPassword {
			return createWithPassword(store, env.passwords, args[0], deposit.or(defaultFunds))
		}
		info, err := store.Create(args[0], deposit.or(defaultFunds))
		return newAccountReport(info, lang.Text("Created the account.")), err
	})
}

// createWithPassword checks the name first, so that no password is typed in vain.
func createWithPassword(store *account.Store, passwords *passwordReader, name string, deposit money.Cents) (result, error) {
	if _, err := account.CheckName(name); err != nil {
		return nil, err
	}
	password, err := passwords.readNew()
	if err != nil {
		return nil, err
	}
	info, err := store.CreateWithPassword(name, deposit, password)
	return newAccountReport(info, lang.Text("Created the account. Its password "+passwordPromise+".")), err
}
