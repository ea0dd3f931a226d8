package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newScriptCheckCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE [RULES]",
		Short: "Run a script on sample hands",
		Long:  "Run a script on sample hands, and show some of its answers. A strategy plays under the rules given. What it prints goes to standard error.",
		Example: `  twentyone script check mine.star
  twentyone script check perfect-pairs`,
	}
	rules := addRuleFlags(cmd, env.data)
	return reporting(cmd, env.console, func(_ context.Context, args []string) (result, error) {
		return checkScript(env.console, args[0], rules)
	})
}

func checkScript(console *console, nameOrFile string, rules *ruleFlags) (result, error) {
	choice, err := rules.resolve("")
	if err != nil {
		return nil, err
	}
	source, err := script.Read(nameOrFile)
	if err != nil {
		return nil, err
	}
	kind, samples, err := script.Check(source, choice.Table.Rules, console.stderr)
	return checkedScript{File: source.File, Kind: kind, Samples: append([]string{}, samples...), width: console.width()}, err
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
		sample = text.Safe(sample)
		if text.Width(sample)+2 <= s.width {
			lines = append(lines, "  "+sample)
		} else {
			lines = append(lines, hangingIndent("", 2, sample, s.width)...)
		}
	}
	return lines
}
