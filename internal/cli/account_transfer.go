package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

func newAccountTopUpCommand(env environment) *cobra.Command {
	cmd := newTransferCommand(env, "topup", "{funds}Added %s.", (*account.Account).Deposit)
	cmd.Short = "Add play money to an account"
	return cmd
}

func newAccountWithdrawCommand(env environment) *cobra.Command {
	cmd := newTransferCommand(env, "withdraw", "Withdrew %s.", (*account.Account).Withdraw)
	cmd.Short = "Take play money out of an account"
	return cmd
}

// newTransferCommand makes a command that moves money with transfer, and says so with the format done.
func newTransferCommand(env environment, name string, done lang.Phrase, transfer func(*account.Account, money.Cents) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:               name + " ACCOUNT AMOUNT",
		Example:           "  twentyone account " + name + " Ada 12.50",
		ValidArgsFunction: env.data.completeAccount,
	}
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		amount, err := money.Parse(args[1])
		if err != nil {
			return nil, err
		}
		return changeAccount(env, args[0], func(open *account.Account) (string, error) {
			return lang.Sprintf(string(done), amount), transfer(open, amount)
		})
	})
}
