package cli

import (
	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (a *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [RULES]",
		Short: "Explain how to play, at this table",
		Example: `  twentyone rules
  twentyone rules --table european --das=false`,
	}
	rules := a.addRuleFlags(cmd)
	rules.addScriptFlags(cmd)
	return a.reports(cmd, func([]string) (result, error) {
		choice, err := rules.resolveChecked("")
		if err != nil {
			return nil, err
		}
		heading, err := a.headingStyle()
		return howToPlay{
			Table: choice.Table.Name, tableReport: newTableReport(choice.Table),
			Topics:  append(ruleset.HowToPlay(choice.Table), config.ScriptTopics(choice.Table)...),
			changed: choice.Changed, heading: heading, width: a.width(),
		}, err
	})
}

// headingStyle is bold where colour is wanted.
func (a *app) headingStyle() (*color.Color, error) {
	colored, err := a.savedColor()
	bold := color.New(color.Bold)
	if bold.DisableColor(); colored {
		bold.EnableColor()
	}
	return bold, err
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
	title := "How to play at the " + h.Table + " table"
	if h.changed {
		title += ", with your changes"
	}
	indent := 0
	for _, topic := range h.Topics {
		indent = max(indent, text.Width(topic.Title)+2)
	}
	lines := append(text.Wrap(title, h.width), "")
	for _, topic := range h.Topics {
		lines = append(lines, hang(h.heading.Sprint(topic.Title), indent, topic.Text, h.width)...)
	}
	return lines
}
