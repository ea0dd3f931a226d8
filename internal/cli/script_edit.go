package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

type scriptEditCommand struct {
	console *console
	rules   *ruleFlags
}

func newScriptEditCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edit FILE [RULES]",
		Short: "Open a script in your editor, then check it",
		Long:  "Open a script in $VISUAL or $EDITOR, and check it when the editor closes.",
		Example: `  twentyone script edit mine.star
  EDITOR="code --wait" twentyone script edit mine.star`,
	}
	c := &scriptEditCommand{console: env.console, rules: addRuleFlags(cmd, env.data)}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(args[0]) }
	return cmd
}

func (c *scriptEditCommand) run(file string) error {
	if _, err := c.rules.resolve(""); err != nil {
		return err
	}
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		return fault.Input("there is no file %s", file).WithHint("start one with `twentyone script new FILE`")
	}
	// With "./" before it, the name is neither an editor's option nor a shipped script's name.
	if filepath.Base(file) == file || strings.IndexAny(file, "-+") == 0 {
		file = "." + string(filepath.Separator) + file
	}
	for {
		if err := c.runEditor(file); err != nil {
			return err
		}
		checked, err := checkScript(c.console, file, c.rules)
		if err == nil {
			return c.console.print(checked.Text())
		}
		if !attended(c.console.stdin) || !attended(c.console.stderr) {
			return err
		}
		c.console.warn(err)
		if !c.editAgain() {
			return fault.Input("%s is saved, but still has a fault", file).WithHint("`twentyone script check FILE` shows it again")
		}
	}
}

func (c *scriptEditCommand) editAgain() bool {
	_, _ = fmt.Fprint(c.console.stderr, "Edit it again? [Y/n] ") // A prompt that is lost can still be answered.
	answer, err := bufio.NewReader(c.console.typed()).ReadString('\n')
	return err == nil && slices.Contains([]string{"", "y", "ye", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}

func (c *scriptEditCommand) runEditor(file string) error {
	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")))
	if editor == "" && !attended(c.console.stdin) {
		return fault.Input("no editor is set").WithHint("set $EDITOR, or edit the file yourself and run `twentyone script check FILE`")
	}
	words := editorWords(cmp.Or(editor, defaultEditor()))
	cmd := exec.Command(words[0], append(words[1:], file)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = c.console.stdin, c.console.stdout, c.console.stderr
	interrupts := make(chan os.Signal, 1) // Ctrl-C is for the editor, and must not stop this program.
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	if err := cmd.Run(); err != nil {
		return fault.New("the editor %s failed: %w", words[0], err).WithHint("set $VISUAL or $EDITOR to an editor that works, such as nano")
	}
	return nil
}

func defaultEditor() string {
	if runtime.GOOS == "windows" {
		return "notepad"
	}
	if _, err := exec.LookPath("nano"); err == nil {
		return "nano"
	}
	return "vi"
}

var (
	editorWord = lazy.Regexp(`(?:"[^"]*"|'[^']*'|\\ |\S)+`)
	quotedPart = lazy.Regexp(`"([^"]*)"|'([^']*)'|\\( )`)
)

// editorWords splits a command at the spaces that are not quoted. No shell reads it.
func editorWords(command string) []string {
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}
	}
	words := editorWord().FindAllString(command, -1)
	for i, word := range words {
		words[i] = quotedPart().ReplaceAllString(word, "$1$2$3")
	}
	return words
}
