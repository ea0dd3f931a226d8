package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/backup"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newBackupRestoreCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in place of the data folder",
		Long: "Put a backup in place of the data folder. What was there is kept, in a folder inside it. " +
			"Leave any game and stop the server first. Everyone must log in to the server again.",
		Example:           "  twentyone backup restore monday.zip",
		ValidArgsFunction: completeFile,
	}
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		dir, err := env.data.path()
		if err != nil {
			return nil, err
		}
		restored, err := backup.Restore(dir, args[0])
		for _, info := range restored.Accounts {
			if info.Err != nil {
				env.console.warn(info.Err)
			}
		}
		return restoreReport{File: args[0], Folder: dir, Created: restored.Time, Kept: restored.Kept, Accounts: newAccountList(restored.Accounts)}, err
	})
}

type restoreReport struct {
	File     string      `json:"file"`
	Folder   string      `json:"folder"`
	Created  time.Time   `json:"created"`
	Kept     string      `json:"kept,omitempty"`
	Accounts accountList `json:"accounts"`
}

func (r restoreReport) Text() []string {
	lines := []string{fmt.Sprintf("Restored %s from the backup of %s.", text.Safe(r.Folder), r.Created.Local().Format("2006-01-02 15:04"))}
	if r.Kept != "" {
		lines = append(lines, fmt.Sprintf("What was there is kept in %s.", text.Safe(r.Kept)))
	}
	return append(append(lines, ""), r.Accounts.Text()...)
}
