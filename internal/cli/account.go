package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// defaultFunds is what an account or a single round starts with unless told.
const defaultFunds = 1000 * money.Euro

func newAccountCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "account",
		Short: "Create and list accounts, and move play money",
		Long:  "Create and list accounts, and move play money. ACCOUNT is a name in any letter case, an imported account's old number, an ID, or the start of an ID.",
		Example: `  twentyone account create Ada --deposit 500
  twentyone account list`,
	}
	cmd.AddCommand(
		newAccountCreateCommand(env),
		newAccountShowCommand(env),
		newAccountListCommand(env),
		newAccountTopUpCommand(env),
		newAccountWithdrawCommand(env),
		newAccountRenameCommand(env),
		newAccountPasswordCommand(env),
		newAccountDeleteCommand(env),
		newAccountRestoreCommand(env),
		newAccountImportCommand(env),
		newAccountCheckCommand(env),
	)
	return cmd
}

// changeAccount opens an account once its password is given, changes it, and
// reports it under the sentence that change returns.
func changeAccount(env environment, ref string, change func(*account.Account) (done string, err error)) (result, error) {
	store, info, err := env.data.findAccount(ref)
	if err != nil {
		return nil, err
	}
	if err := env.passwords.verify(store, info); err != nil {
		return nil, err
	}
	open, err := store.Open(info.ID)
	if err != nil {
		return nil, err
	}
	if torn := game.TornRecord(open); torn != nil {
		env.console.warn(torn)
	}
	done, err := change(open)
	report := newAccountReport(open.Info(), done)
	return report, cmp.Or(err, open.Close())
}
