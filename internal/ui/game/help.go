package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// listCommands is the help of plain mode.
func listCommands(g *game, _ call) error {
	if g.sitting != nil {
		var keys []string
		for _, move := range handMoves {
			keys = append(keys, string(words.Key(move)))
		}
		g.recite(lang.Sprintf("%s, or %s: play a hand.", strings.Join(notation.MoveWords(handMoves...), ", "), strings.Join(keys, ", ")))
	}
	for _, c := range commandsHere(g) {
		if c.word != "" {
			g.recite(fmt.Sprintf("%s: %s.", c.usage(), c.helpHere(g)))
		}
	}
	return nil
}

// helpHere says what a command does where the player is.
func (c *command) helpHere(g *game) lang.Phrase {
	if isAtExam(g) {
		return cmp.Or(c.examHelp, c.help)
	}
	return c.help
}

// keyGroup is a heading of the screen's help.
type keyGroup uint8

const (
	forAnyTime keyGroup = iota
	forHand
	forBet
	forAces
)

// helpSection is topics under a heading.
type helpSection struct {
	heading string
	topics  []ruleset.Topic
}

const (
	helpTitle lang.Phrase = "Help: the keys and the rules"
	// Sentences are hard to read in rows longer than widestHelp.
	widestHelp = 96
)

// showHelp is the help of the screen: the keys, the commonest first, then the rules and the More menu.
func showHelp(g *game, _ call) error {
	view := g.sitting.View()
	menuKeys := []ruleset.Topic{
		{Title: lang.Text("Arrows"), Text: lang.Text("move between the choices")},
		{Title: prompt.Enter.String(), Text: lang.Text("take the highlighted choice")},
		{Title: prompt.Esc.String(), Text: lang.Text("go back")},
	}
	sections := []helpSection{
		{lang.Text("Keys in a hand"), keyTopics(g, forHand)},
		{lang.Text("Keys for the bet, between rounds"), keyTopics(g, forBet)},
		{lang.Text("Keys at any time"), append(keyTopics(g, forAnyTime), menuKeys...)},
		{lang.Text("Keys for aces"), keyTopics(g, forAces)},
		{lang.Sprintf("How to play at %s", words.Title(view.Name)), howToPlay(view, words.Title, lang.Sprintf("the key %s", sidesKey))},
		{lang.Text("Under More"), menuTopics(g, moreMenu)},
	}
	title := helpTitle.String()
	draw := func(width, _ int) []string {
		width = min(width, widestHelp)
		rows := []string{text.PadLeft(paint.Accent(title), (width+text.Width(title))/2)}
		for _, section := range sections {
			rows = slices.Concat(rows, []string{"", figures.Heading(section.heading, "", width)}, drawTopics(section.topics, width))
		}
		return rows
	}
	return g.ask.aside(func() error { return g.ask.read(prompt.Page{Draw: draw}) })
}

// keyTopics explains each key of a group. Neighbours with the same help share a row.
func keyTopics(g *game, group keyGroup) []ruleset.Topic {
	var topics []ruleset.Topic
	for _, c := range commandsHere(g) {
		help := cmp.Or(c.keyHelp, c.helpHere(g)).String()
		if c.key == 0 || c.keyFor != group || help == "" {
			continue
		}
		name := c.key.String()
		if len(c.otherKeys) > 1 {
			name += "-" + c.otherKeys[len(c.otherKeys)-1].String()
		}
		if last := len(topics) - 1; last >= 0 && topics[last].Text == help {
			topics[last].Title += " " + name
		} else {
			topics = append(topics, ruleset.Topic{Title: name, Text: help})
		}
	}
	return topics
}

// menuTopics explains each item of a menu, whether or not it can be used now.
func menuTopics(g *game, menu menuID) []ruleset.Topic {
	var topics []ruleset.Topic
	for _, c := range commandsHere(g) {
		if c.menu == menu {
			topics = append(topics, ruleset.Topic{Title: c.label.String(), Text: cmp.Or(c.keyHelp, c.helpHere(g)).String()})
		}
	}
	return topics
}

// drawTopics sets titles in a column of their own. A title that would take half the width gets a row of its own.
func drawTopics(topics []ruleset.Topic, width int) []string {
	indent := 11
	for _, topic := range topics {
		if needed := text.Width(topic.Title) + 2; needed <= width/2 {
			indent = max(indent, needed)
		}
	}
	var rows []string
	for _, topic := range topics {
		label := paint.Player(topic.Title)
		if text.Width(label) >= indent {
			rows = append(rows, label)
			label = ""
		}
		for _, line := range text.Wrap(topic.Text, max(width-indent, 10)) {
			rows = append(rows, text.Pad(label, indent)+line)
			label = ""
		}
	}
	return rows
}

func sayRules(g *game, _ call) error {
	for _, topic := range howToPlay(g.sitting.View(), text.Safe, config.SidesOnAnyFront.String()) {
		g.recite(topic.Title + ": " + topic.Text)
	}
	return nil
}

// howToPlay explains the rules that the player faces now. Name and sides are as in [config.ScriptTopics].
func howToPlay(view table.View, name func(id string) string, sides string) []ruleset.Topic {
	t := view.Next
	t.Rules = view.Rules
	// A resumed round keeps the house rules that it began with.
	if !slices.Equal(view.HouseRules, config.ScriptNames(t.HouseRules)) {
		t.HouseRules = view.HouseRules
	}
	return append(ruleset.HowToPlay(t), config.ScriptTopics(t, name, sides)...)
}
