package cli

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A flag with no completion of its own would have the shell offer file names for it.
func TestEveryFlagSaysHowItsValueCompletes(t *testing.T) {
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			takesValue := flag.NoOptDefVal == ""
			if _, completes := cmd.GetFlagCompletionFunc(flag.Name); takesValue && !completes {
				t.Errorf("%s --%s has no completion", cmd.CommandPath(), flag.Name)
			}
		})
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(Commands())
}
