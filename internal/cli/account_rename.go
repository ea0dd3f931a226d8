package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

func newAccountRenameCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "rename ACCOUNT NAME",
		Short:             "Give an account another name",
		Example:           `  twentyone account rename Ada "Ada Lovelace"`,
		ValidArgsFunction: env.data.completeAccount,
	}
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		return changeAccount(env, args[0], func(open *account.Account) (string, error) {
			return lang.Text("Renamed the account."), open.Rename(args[1])
		})
	})
}
