package cli

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (a *app) scriptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "script",
		Short: "Write and check strategies, side bets and house rules",
		Long:  "Write and check scripts: strategies, side bets and house rules, in Starlark, a small dialect of Python.",
		Example: `  twentyone script new mine.star
  twentyone script check mine.star`,
	}
	for _, sub := range []*cobra.Command{a.scriptNewCommand(), a.scriptEditCommand(), a.scriptCheckCommand()} {
		sub.ValidArgsFunction = cobra.FixedCompletions([]string{"star"}, cobra.ShellCompDirectiveFilterFileExt)
		cmd.AddCommand(sub)
	}
	return cmd
}

func (a *app) scriptNewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Write a commented script to start from",
		Example: `  twentyone script new mine.star
  twentyone script new pairs.star --kind side-bet`,
	}
	chosen := addOption(cmd.Flags(), "kind", "the `KIND` of script: strategy (the default), side-bet or house-rule", parseNamed[script.Kind])
	complete(cmd, "kind", oneOf(script.KindStrategy, script.KindSideBet, script.KindHouseRule))
	return a.reports(cmd, func(args []string) (result, error) {
		return newScript{args[0], chosen.value}, createScript(args[0], chosen.value.Template())
	})
}

type newScript struct {
	File string      `json:"file"`
	Kind script.Kind `json:"kind"`
}

func (s newScript) Text() []string {
	return []string{"Wrote " + text.Safe(s.File) + ", a " + s.Kind.Words() + ".", "Change it with `twentyone script edit " + text.Safe(s.File) + "`."}
}

func createScript(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	switch {
	case errors.Is(err, fs.ErrExist):
		return fault.Input("%s exists already", path).WithHint("choose another name, or change it with `twentyone script edit`")
	case errors.Is(err, fs.ErrNotExist):
		return fault.Input("there is no folder for %q", path).WithHint("make the folder, or choose another path")
	case err != nil:
		return disk.WriteError(path, err)
	}
	_, err = file.WriteString(content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // half a template is of no use, and the error says why it is gone
	}
	return disk.WriteError(path, err)
}

func (a *app) scriptCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE [RULES]",
		Short: "Run a script on sample hands",
		Long:  "Run a script on sample hands, and show some of its answers. A strategy plays under the rules given. What it prints goes to standard error.",
		Example: `  twentyone script check mine.star
  twentyone script check perfect-pairs`,
	}
	rules := a.addRuleFlags(cmd)
	return a.reports(cmd, func(args []string) (result, error) { return a.checkScript(args[0], rules) })
}

type checkedScript struct {
	File    string      `json:"file"`
	Kind    script.Kind `json:"kind"`
	Samples []string    `json:"samples"`

	width int
}

func (s checkedScript) Text() []string {
	lines := text.Wrap(text.Safe(s.File)+" is a "+s.Kind.Words()+", and ran without a fault.", s.width)
	for _, sample := range s.Samples {
		if sample = text.Safe(sample); text.Width(sample)+2 <= s.width {
			lines = append(lines, "  "+sample)
		} else {
			lines = append(lines, hang("", 2, sample, s.width)...)
		}
	}
	return lines
}

func (a *app) checkScript(nameOrFile string, rules *ruleFlags) (result, error) {
	choice, err := rules.resolve("")
	if err != nil {
		return nil, err
	}
	source, err := script.Read(nameOrFile)
	if err != nil {
		return nil, err
	}
	kind, samples, err := script.Check(source, choice.Table.Rules, a.stderr)
	return checkedScript{source.File, kind, append([]string{}, samples...), a.width()}, err
}
