package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// accountFlag is --account for a command that only reads. It may be left out
// where there is only one account.
type accountFlag struct {
	ref         *option[string]
	data        dataFolder
	commandName string
}

func addAccountFlag(cmd *cobra.Command, data dataFolder) accountFlag {
	ref := addOption(cmd.Flags(), "account", "whose: an `ACCOUNT`'s name or ID", notEmpty)
	return accountFlag{ref: ref, data: data, commandName: cmd.Name()}
}

func (f accountFlag) find() (*account.Store, account.Info, error) {
	if f.ref.given {
		return f.data.findAccount(f.ref.value)
	}
	store, err := f.data.store()
	if err != nil {
		return nil, account.Info{}, err
	}
	all, err := store.List()
	switch {
	case err != nil:
		return nil, account.Info{}, err
	case len(all) == 0:
		return nil, account.Info{}, fault.Input("there are no accounts yet").WithHint("run twentyone to create one and play")
	case len(all) > 1:
		return nil, account.Info{}, fault.Input("%s needs --account", f.commandName).WithHint("twentyone account list shows the names")
	}
	return store, all[0], all[0].Err
}
