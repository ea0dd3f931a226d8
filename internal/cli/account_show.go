package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func newAccountShowCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "show ACCOUNT",
		Short:             "Show an account's balance",
		Example:           "  twentyone account show ada",
		ValidArgsFunction: env.data.completeAccount,
	}
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		_, info, err := env.data.findAccount(args[0])
		return newAccountReport(info, ""), err
	})
}
