package cli

import (
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// keepCommandOrder lists commands as they were added. The setting is cobra's global, so it is written once.
var keepCommandOrder = sync.OnceFunc(func() { cobra.EnableCommandSorting = false })

// addHelp adds the help and completion commands, and lays out every --help.
func addHelp(root *cobra.Command, console *console) {
	keepCommandOrder()
	help := &cobra.Command{
		Use:     "help [COMMAND...]",
		Short:   "Explain a command",
		Example: "  twentyone help account create",

		ValidArgsFunction: completeCommand,
		RunE: func(_ *cobra.Command, args []string) error {
			cmd, rest, _ := root.Find(args)
			if len(rest) > 0 {
				return unknownCommand(cmd, rest[0])
			}
			return cmd.Help()
		},
	}
	addGroup(root, "More", help)
	root.SetHelpCommand(help)
	root.SetCompletionCommandGroupID(help.GroupID)
	addCompletion(root)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		lang.Use(lang.English)
		if err := console.print(helpLines(cmd, console.width())); err != nil {
			console.warn(err)
		}
	})
}

// addCompletion adds cobra's completion command, which comes without examples.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Example = "  twentyone completion bash"
	for _, shell := range completion.Commands() {
		shell.Long = "Write a script that makes " + shell.Name() + " complete commands, flags, and values such as accounts and tables. " +
			completionSetUps[shell.Name()]
		shell.Example = "  " + shell.CommandPath()
	}
}

// completionSetUps say, for each shell, how a user installs its script.
var completionSetUps = map[string]string{
	"bash":       "It needs the bash-completion package. Add this line to ~/.bashrc:\n\n  source <(twentyone completion bash)",
	"zsh":        "Add these lines to ~/.zshrc:\n\n  autoload -U compinit; compinit\n  source <(twentyone completion zsh)",
	"fish":       "Add this line to ~/.config/fish/config.fish:\n\n  twentyone completion fish | source",
	"powershell": "Add this line to your $PROFILE:\n\n  twentyone completion powershell | Out-String | Invoke-Expression",
}

func helpLines(cmd *cobra.Command, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(about(cmd)), "\n") {
		if text.Width(paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		lines = append(lines, text.Wrap(paragraph, width)...)
	}
	section := func(title, body string) {
		if body != "" {
			lines = append(lines, "", title+":", strings.TrimRight(body, "\n"))
		}
	}
	section("Usage", "  "+useLine(cmd))
	for _, group := range slices.Concat(cmd.Groups(), []*cobra.Group{{Title: "Commands"}}) {
		section(group.Title, commandList(cmd, group.ID))
	}
	section("Examples", cmd.Example)
	if cmd.HasParent() {
		section("Flags", flagList(cmd.LocalFlags(), width, func(f *pflag.Flag) bool { return !isRuleFlag(f) && f.Name != "help" }))
		section("Rules", flagList(cmd.LocalFlags(), width, isRuleFlag))
	}
	section("Global flags", flagList(cmd.Root().PersistentFlags(), width, func(*pflag.Flag) bool { return true }))
	if cmd.HasSubCommands() {
		lines = append(lines, "", "See `"+cmd.CommandPath()+" COMMAND --help` for more.")
	}
	return lines
}

func about(cmd *cobra.Command) string {
	if cmd.Long != "" {
		return cmd.Long
	}
	return text.Sentence(cmd.Short)
}

func useLine(cmd *cobra.Command) string {
	if cmd.HasSubCommands() {
		return cmd.CommandPath() + " [COMMAND] [flags]"
	}
	return cmd.UseLine()
}

func commandList(parent *cobra.Command, group string) string {
	var list strings.Builder
	for _, cmd := range parent.Commands() {
		if cmd.GroupID == group && !cmd.Hidden {
			list.WriteString("  " + text.Pad(cmd.Name(), 12) + cmd.Short + "\n")
		}
	}
	return list.String()
}

func flagList(flags *pflag.FlagSet, width int, keep func(*pflag.Flag) bool) string {
	const column = 27
	var lines []string
	flags.VisitAll(func(flag *pflag.Flag) {
		if !keep(flag) || flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		switch {
		case value != "" && flag.NoOptDefVal != "":
			value = "=BOOL"
		case value != "":
			value = " " + value
		}
		lines = append(lines, hangingIndent("  --"+flag.Name+value+"  ", column, usage, width)...)
	})
	return strings.Join(lines, "\n")
}
