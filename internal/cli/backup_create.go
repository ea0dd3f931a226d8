package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/backup"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newBackupCreateCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "create FILE",
		Short:             "Save the data folder as a zip archive",
		Long:              "Save the data folder as a zip archive. That is safe while people play, and while a server runs.",
		Example:           "  twentyone backup create monday.zip",
		ValidArgsFunction: completeFile,
	}
	force := cmd.Flags().Bool("force", false, "replace FILE if it is an earlier backup")
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		if args[0] == "" || args[0] == "-" {
			return nil, fault.Input("a backup goes to a file").WithHint("name one, as in: twentyone backup create monday.zip")
		}
		dir, err := env.data.path()
		if err != nil {
			return nil, err
		}
		create := backup.Create
		if *force {
			create = backup.Overwrite
		}
		created, err := create(dir, args[0])
		for _, path := range created.Skipped {
			env.console.warn(fault.New("%s is left out: it is no ordinary file, or its name would not work on every system", text.Safe(path)))
		}
		return backupReport{
			File:     args[0],
			Folder:   dir,
			Created:  created.Time,
			Accounts: created.Accounts,
			Files:    created.Files,
			Size:     created.Size,
			Skipped:  append([]string{}, created.Skipped...),
		}, err
	})
}

type backupReport struct {
	File     string    `json:"file"`
	Folder   string    `json:"folder"`
	Created  time.Time `json:"created"`
	Accounts int       `json:"account_count"`
	Files    int       `json:"file_count"`
	Size     int64     `json:"bytes"`
	Skipped  []string  `json:"skipped"`
}

func (r backupReport) Text() []string {
	return []string{fmt.Sprintf("Saved %s, with %s, in %s.", text.Safe(r.Folder), text.Count(r.Accounts, "account"), text.Safe(r.File))}
}
