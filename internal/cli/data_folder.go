package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/config"
)

// dataFolder is where accounts and settings are kept, as --data chooses it.
type dataFolder struct{ flag *option[string] }

func addDataFlag(root *cobra.Command) dataFolder {
	flag := addOption(root.PersistentFlags(), "data", "keep accounts and settings in this `FOLDER` (or $TWENTYONE_DATA)", notEmpty)
	complete(root, "data", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
	return dataFolder{flag}
}

// path returns the folder, which may not exist yet.
func (d dataFolder) path() (string, error) { return config.DataDir(d.flag.value) }

// store returns the accounts. Its Dir is the data folder.
func (d dataFolder) store() (*account.Store, error) {
	dir, err := d.path()
	if err != nil {
		return nil, err
	}
	return account.NewStore(dir)
}

// findAccount looks an account up by its name, old number or ID.
func (d dataFolder) findAccount(ref string) (*account.Store, account.Info, error) {
	store, err := d.store()
	if err != nil {
		return nil, account.Info{}, err
	}
	info, err := store.Find(ref)
	return store, info, err
}

// completeAccount completes a command's first argument with the accounts' names.
func (d dataFolder) completeAccount(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if store, err := d.store(); err == nil && len(args) == 0 {
		infos, _ := store.List() // A completion has nowhere to show an error.
		for _, info := range infos {
			names = append(names, info.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completeTable leaves the shell to offer files when no name fits.
func (d dataFolder) completeTable(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	dir, err := d.path()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	tables, _ := config.Tables(dir)
	var names []string
	for _, t := range tables {
		names = append(names, t.Name)
	}
	return names, cobra.ShellCompDirectiveDefault
}
