package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// complete tells shells how to complete the value of a flag that cmd has.
func complete(cmd *cobra.Command, flag string, values cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, values); err != nil {
		panic(err)
	}
}

func oneOf[T any](values ...T) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		var names []string
		for _, value := range values {
			names = append(names, fmt.Sprint(value))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

var completeFile = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

// completeTheRest gives a completion to whatever a command has left without one.
// Otherwise a shell would offer the names of files for an amount or a seed.
func completeTheRest(cmd *cobra.Command, data dataFolder) {
	if cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		takesValue := flag.NoOptDefVal == ""
		if _, completes := cmd.GetFlagCompletionFunc(flag.Name); takesValue && !completes {
			complete(cmd, flag.Name, usualCompletion(flag, data))
		}
	})
}

// usualCompletion goes by a flag's name, or by what its help calls its value.
func usualCompletion(flag *pflag.Flag, data dataFolder) cobra.CompletionFunc {
	valueName, _ := pflag.UnquoteUsage(flag)
	switch {
	case valueName == "FILE":
		return completeFile
	case valueName == "ACCOUNT":
		return func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return data.completeAccount(cmd, nil, typed)
		}
	case flag.Name == "bots":
		return completeBots
	case flag.Name == "house-rule":
		return completeScript(script.KindHouseRule)
	case flag.Name == "side-bet":
		return completeScript(script.KindSideBet)
	case flag.Name == "spots":
		return oneOf(1, 2, 3)
	case flag.Name == "vary":
		return completeVariation
	}
	return cobra.NoFileCompletions
}

// completeBots completes the last level of a list.
func completeBots(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return afterLastComma(typed, strategy.Levels()), cobra.ShellCompDirectiveNoSpace
}

// afterLastComma returns a typed list with each of the values in the place of its last one.
func afterLastComma(typed string, values []string) []string {
	start := typed[:strings.LastIndex(typed, ",")+1]
	var lists []string
	for _, value := range values {
		lists = append(lists, start+value)
	}
	return lists
}

// completeScript leaves the shell to offer files when no shipped script fits.
func completeScript(kind script.Kind) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return kind.Shipped(), cobra.ShellCompDirectiveDefault
	}
}

// completeVariation completes the FLAG of FLAG=A,B.
func completeVariation(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	var starts []string
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if canVary(flag.Name) && !flag.Hidden {
			starts = append(starts, flag.Name+"=")
		}
	})
	return starts, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

// completeAccount completes a command's first argument with the accounts' names.
func (d dataFolder) completeAccount(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return d.accountNames(args, typed, (*account.Store).List), cobra.ShellCompDirectiveNoFileComp
}

// completeDeletedAccount is completeAccount for the trash.
func (d dataFolder) completeDeletedAccount(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return d.accountNames(args, typed, (*account.Store).Trash), cobra.ShellCompDirectiveNoFileComp
}

func (d dataFolder) accountNames(args []string, typed string, list func(*account.Store) ([]account.Info, error)) []string {
	store, err := d.store()
	if err != nil || len(args) > 0 {
		return nil
	}
	infos, _ := list(store) // A completion has nowhere to show an error.
	var names []string
	for _, info := range infos {
		names = append(names, inTypedCase(info.Name, typed))
	}
	return names
}

// inTypedCase begins a name as it was typed, if only the letter case differs. Shells
// match letter case, and accounts do not.
func inTypedCase(name, typed string) string {
	if len(typed) <= len(name) && strings.EqualFold(name[:len(typed)], typed) {
		return typed + name[len(typed):]
	}
	return name
}

// completeCommand completes the name of a command below those that have been typed.
func completeCommand(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if parent, rest, _ := cmd.Root().Find(args); len(rest) == 0 {
		for _, sub := range parent.Commands() {
			if sub.IsAvailableCommand() {
				names = append(names, sub.Name())
			}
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
