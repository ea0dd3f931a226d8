package cli

import (
	"context"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newRulesCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [RULES]",
		Short: "Explain how to play, at this table",
		Example: `  twentyone rules
  twentyone rules --table european --das=false`,
	}
	rules := addRuleFlags(cmd, env.data)
	rules.addScriptFlags(cmd)
	return reporting(cmd, env.console, func(context.Context, []string) (result, error) {
		choice, err := rules.resolveChecked("")
		if err != nil {
			return nil, err
		}
		colored, err := env.color.enabled()
		return howToPlay{
			Table:       choice.Table.Name,
			tableReport: newTableReport(choice.Table),
			Topics:      append(ruleset.HowToPlay(choice.Table), config.ScriptTopics(choice.Table, text.Safe, config.SidesOnAnyFront.String())...),
			changed:     choice.Changed,
			heading:     headingStyle(colored),
			width:       env.console.width(),
		}, err
	})
}

// headingStyle is bold where colour is wanted.
func headingStyle(colored bool) *color.Color {
	bold := color.New(color.Bold)
	if colored {
		bold.EnableColor()
	} else {
		bold.DisableColor()
	}
	return bold
}

type howToPlay struct {
	Table string `json:"table"`
	tableReport
	Topics []ruleset.Topic `json:"topics"`

	changed bool
	heading *color.Color
	width   int
}

func (h howToPlay) Text() []string {
	title := lang.Sprintf("How to play at the %s table", h.Table)
	if h.changed {
		title = lang.Sprintf("How to play at the %s table, with your changes", h.Table)
	}
	indent := 0
	for _, topic := range h.Topics {
		indent = max(indent, text.Width(topic.Title)+2)
	}
	lines := append(text.Wrap(title, h.width), "")
	for _, topic := range h.Topics {
		lines = append(lines, hangingIndent(h.heading.Sprint(topic.Title), indent, topic.Text, h.width)...)
	}
	return lines
}
