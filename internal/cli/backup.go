package cli

import "github.com/spf13/cobra"

func newBackupCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup",
		Short: "Save the data folder in one file, or put it back",
		Example: `  twentyone backup create monday.zip
  twentyone backup restore monday.zip`,
	}
	cmd.AddCommand(newBackupCreateCommand(env), newBackupRestoreCommand(env))
	return cmd
}
