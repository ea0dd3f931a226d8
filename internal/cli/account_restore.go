package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

func newAccountRestoreCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "restore [ACCOUNT]",
		Short:             "Bring back a deleted account, or list the trash",
		Example:           "  twentyone account restore\n  twentyone account restore Ada --as \"Old Ada\"",
		ValidArgsFunction: env.data.completeDeletedAccount,
	}
	name := addOption(cmd.Flags(), "as", "give it this `NAME`, if its own is taken", notEmpty)
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		store, err := env.data.store()
		switch {
		case err != nil:
			return nil, err
		case len(args) == 0 && name.given:
			return nil, fault.Input("ACCOUNT is missing").WithHint("usage: twentyone account restore ACCOUNT --as NAME")
		case len(args) == 0:
			infos, err := store.Trash()
			copies, _ := store.TrashCopies() // Listing the trash has met the same failure.
			for _, c := range copies {
				env.console.warn(c.Warning())
			}
			return trashList(newAccountList(infos)), err
		}
		info, err := store.Restore(args[0], name.value)
		if errors.Is(err, account.ErrExists) {
			return nil, fault.Input("%w", err).WithHint("restore it under a free name, with --as NAME")
		}
		if info.Err != nil {
			env.console.warn(info.Err)
		}
		return newAccountReport(info, lang.Text("Restored the account.")), err
	})
}

type trashList accountList

func (l trashList) Text() []string {
	if len(l) == 0 {
		return []string{lang.Text("The trash is empty.")}
	}
	return append(accountList(l).Text(), "", lang.Text("Bring one back with `twentyone account restore ACCOUNT`."))
}
