// Package cli is the command line: flags in, and text or JSON out. Each command
// has a file, and leaves its work to the packages below. Start at [Main].
package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Main runs the command that args name, and returns the exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{args: args, stdin: stdin, stdout: stdout, stderr: stderr}
	return a.exit(a.execute(a.rootCommand()))
}

// Commands returns the tree of commands, to describe and not to run.
func Commands() *cobra.Command { return new(app).rootCommand() }

// execute runs root. Whatever fails before a command starts is a wrong call.
func (a *app) execute(root *cobra.Command) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicError(cause)
		}
	}()
	started := false
	walk(root, func(cmd *cobra.Command) {
		run := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return run(cmd, args)
		}
	})
	root.SetArgs(append([]string{}, a.args...)) // never nil, which cobra takes for os.Args
	cmd, err := root.ExecuteC()
	if err != nil && !started && fault.Hint(err) == "" {
		return fault.Input("%w", err).WithHint("%s", seeHelp(cmd))
	}
	if err != nil && !started {
		return fault.Input("%w", err)
	}
	return err
}

func (a *app) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // on Windows, a double click starts a game
	play := a.playCommand()
	root := &cobra.Command{
		Use:   "twentyone",
		Short: "Casino blackjack in the terminal, for play money",
		Long:  "Casino blackjack in the terminal, for play money. With no command it is `twentyone play`, and takes the same flags.",
		Example: `  twentyone
  twentyone --table vegas-strip
  twentyone account topup Ada 500
  twentyone --version`,
		Version:       version(),
		RunE:          play.RunE,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.Flags().AddFlagSet(play.Flags())
	root.Flags().Bool("version", false, "show the version and commit") // cobra's own would also take -v
	a.addGlobalFlags(root)

	addGroup(root, "Playing", play, a.dealCommand(), a.rulesCommand(), a.tablesCommand(), a.trainCommand())
	addGroup(root, "Shared tables", a.serveCommand(), a.joinCommand(), a.verifyCommand())
	addGroup(root, "Accounts", a.accountCommand(), a.historyCommand(), a.statsCommand(), a.replayCommand())
	addGroup(root, "Odds", a.edgeCommand(), a.adviseCommand(), a.chartCommand(), a.simCommand())
	addGroup(root, "Scripts", a.scriptCommand())
	a.setHelp(root)
	root.SetFlagErrorFunc(a.flagError)
	walk(root, a.setDefaults)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// setDefaults checks a command's arguments against its Use line, and makes a
// command that only holds others show its help.
func (a *app) setDefaults(cmd *cobra.Command) {
	cmd.Args = a.checkArgs
	if cmd.RunE == nil {
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	if cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
}

func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		walk(sub, visit)
	}
}
