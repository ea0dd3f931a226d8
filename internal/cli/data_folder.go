package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/backup"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// dataFolder is where accounts and settings are kept, as --data chooses it.
type dataFolder struct {
	flag    *option[string]
	console *console
}

func addDataFlag(root *cobra.Command, console *console) dataFolder {
	flag := addOption(root.PersistentFlags(), "data", "keep accounts and settings in this `FOLDER` (or $TWENTYONE_DATA)", notEmpty)
	complete(root, "data", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
	return dataFolder{flag, console}
}

// path returns the folder, which may not exist yet. It first finishes a restore
// that was interrupted there.
func (d dataFolder) path() (string, error) {
	dir, err := config.DataDir(d.flag.value)
	if err != nil {
		return "", err
	}
	finished, err := backup.Finish(dir)
	if err == nil && finished.Interrupted {
		note := fault.New("a restore of %s was interrupted, and is now finished", text.Safe(dir))
		if finished.Kept != "" {
			note = note.WithHint("what was there before is kept in %s", text.Safe(finished.Kept))
		}
		d.console.note(note)
	}
	return dir, err
}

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
