package cli

import (
	"github.com/spf13/cobra"
)

func newScriptCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "script",
		Short: "Write and check strategies, side bets and house rules",
		Long:  "Write and check scripts: strategies, side bets and house rules, in Starlark, a small dialect of Python.",
		Example: `  twentyone script new mine.star
  twentyone script check mine.star`,
	}
	for _, sub := range []*cobra.Command{newScriptNewCommand(env), newScriptEditCommand(env), newScriptCheckCommand(env)} {
		sub.ValidArgsFunction = cobra.FixedCompletions([]string{"star"}, cobra.ShellCompDirectiveFilterFileExt)
		cmd.AddCommand(sub)
	}
	return cmd
}
