// Package cli is the command line: flags in, and text or JSON out. Each command
// has a file, and leaves its work to the packages below. Start at [Main].
package cli

import (
	"io"
	"sync"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// Main runs the command that args name, and returns the exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	console := &console{stdin: stdin, stdout: stdout, stderr: stderr}
	root, env := newRootCommand(console, args)
	env.language.useEarly(root, args)
	return console.exit(execute(root, args))
}

// Commands returns the tree of commands, to describe and not to run.
func Commands() *cobra.Command {
	root, _ := newRootCommand(new(console), nil)
	return root
}

// An environment is what the commands share. Each command's constructor is given it.
type environment struct {
	console   *console
	data      dataFolder
	language  languageChoice
	color     colorChoice
	passwords *passwordReader
}

// newEnvironment declares the global flags on root.
func newEnvironment(root *cobra.Command, console *console) environment {
	data := addDataFlag(root, console)
	console.charset = func() term.Charset { return charsetOfReports(data) }
	return environment{
		console:   console,
		data:      data,
		language:  addLangFlag(root, console, data),
		color:     addColorFlag(root, console, data),
		passwords: &passwordReader{console: console},
	}
}

// allowDoubleClick lets a double click start a game on Windows. The setting is cobra's
// global, so it is written once, however many commands run side by side.
var allowDoubleClick = sync.OnceFunc(func() { cobra.MousetrapHelpText = "" })

func newRootCommand(console *console, args commandLine) (*cobra.Command, environment) {
	allowDoubleClick()
	root := &cobra.Command{
		Use:   "twentyone",
		Short: "Casino blackjack in the terminal, for play money",
		Long:  "Casino blackjack in the terminal, for play money. With no command it is `twentyone play`, and takes the same flags.",
		Example: `  twentyone
  twentyone --table vegas-strip
  twentyone account topup Ada 500
  twentyone --version`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(console.stdin)
	root.SetOut(console.stdout)
	root.SetErr(console.stderr)
	env := newEnvironment(root, console)

	play := newPlayCommand(env)
	root.PreRun = play.PreRun
	root.RunE = play.RunE
	translated(root) // It has no commands below it yet.
	root.Flags().AddFlagSet(play.Flags())
	root.Flags().Bool("version", false, "show the version and commit") // Cobra's own flag would also take -v.

	addGroup(root, "Playing", translated(play), translated(newChallengeCommand(env)), newDealCommand(env),
		translated(newRulesCommand(env)), translated(newTablesCommand(env)), translated(newTrainCommand(env)))
	addGroup(root, "Shared tables", newServeCommand(env), translated(newJoinCommand(env)), newVerifyCommand(env))
	addGroup(root, "Accounts", translated(newAccountCommand(env)), translated(newHistoryCommand(env)), translated(newStatsCommand(env)),
		translated(newRecordsCommand(env)), translated(newReplayCommand(env)), newBackupCommand(env))
	addGroup(root, "Odds", newEdgeCommand(env), newAdviseCommand(env), newChartCommand(env), newSimCommand(env))
	addGroup(root, "Scripts", newScriptCommand(env))
	addHelp(root, console)
	root.SetFlagErrorFunc(args.flagError)
	walk(root, func(cmd *cobra.Command) {
		setDefaults(cmd, args)
		completeTheRest(cmd, env.data)
	})
	return root, env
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
func setDefaults(cmd *cobra.Command, args commandLine) {
	cmd.Args = args.checkArgs
	if cmd.RunE == nil {
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
}

// execute runs root. Whatever fails before a command starts is bad input.
func execute(root *cobra.Command, args []string) (err error) {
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
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	cmd, err := root.ExecuteC()
	switch {
	case err == nil || started:
		return err
	case fault.Hint(err) == "":
		return fault.Input("%w", err).WithHint("%s", seeHelp(cmd))
	default:
		return fault.Input("%w", err)
	}
}

func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		walk(sub, visit)
	}
}
