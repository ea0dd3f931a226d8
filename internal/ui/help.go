package ui

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

var keyHelp = []ruleset.Topic{
	{Title: "h s d p r", Text: "hit, stand, double, split, surrender"},
	{Title: "y n", Text: "yes, no"},
	{Title: "c", Text: "the coach: a hint on your turn, and otherwise its settings"},
	{Title: "Enter", Text: "take the marked item, such as Bet again"},
	{Title: "b + - 0-9", Text: "change the bet, next chip up or down, type a bet"},
	{Title: "x", Text: "side bets, at a table that has them"},
	{Title: "a", Text: "value aces yourself, on or off"},
	{Title: "o e l", Text: "your ace counts one, eleven, or is valued later"},
	{Title: "t m w", Text: "top up; between rounds, more and switch account"},
	{Title: "Esc q", Text: "back, leave (an open round waits for you)"},
}

// howToPlay explains the rules that the player faces now.
func howToPlay(view table.View) []ruleset.Topic {
	t := view.Next
	t.Rules = view.Rules
	if !slices.Equal(view.HouseRules, config.ScriptNames(t.HouseRules)) { // a resumed round keeps its own
		t.HouseRules = view.HouseRules
	}
	return append(ruleset.HowToPlay(t), config.ScriptTopics(t)...)
}

func (s *screen) help() error { return s.aside(s.readHelp) }

func (s *screen) readHelp() error {
	keys := keyHelp
	if s.seat != nil && s.seat.remote != nil {
		keys = slices.Concat(keyHelp[:len(keyHelp)-2], remoteKeyHelp)
	}
	return s.read(func(width int) []string {
		lines := append([]string{paint.Bold("Keys")}, topics(keys, width)...)
		lines = append(lines, "", paint.Bold("How to play at "+s.shown.Name))
		return append(lines, topics(howToPlay(s.shown), width)...)
	})
}

func topics(all []ruleset.Topic, width int) []string {
	const indent = 11
	var lines []string
	for _, topic := range all {
		label := paint.Player(topic.Title)
		for _, line := range text.Wrap(topic.Text, max(width-indent, 10)) {
			lines, label = append(lines, text.Pad(label, indent)+line), ""
		}
	}
	return lines
}

// read shows text that may be longer than the screen, and ends in [term.ErrBack].
func (s *screen) read(content func(width int) []string) error {
	top, rows, last := 0, 1, 0
	layout := func(size term.Size, _ int) term.Page {
		const headerAndFooter = 3
		f := newFrame(size)
		lines := content(f.inner())
		rows = max(size.Height-headerAndFooter, 1)
		last = max(len(lines)-rows, 0)
		top = max(min(top, last), 0)
		end := min(top+rows, len(lines))
		if last == 0 {
			return s.page(f, lines, "", backKeys)
		}
		return s.page(f, lines[top:end], paint.Dim(fmt.Sprintf("%d%%", 100*end/len(lines))), "↑↓ scroll   "+backKeys)
	}
	scroll := func(by func() int) func() error {
		return func() error {
			top += by()
			return nil
		}
	}
	m := menu{layout: layout, keys: map[term.Key]func() error{
		term.Up: scroll(func() int { return -1 }), term.Down: scroll(func() int { return 1 }),
		term.PageUp: scroll(func() int { return -rows }), term.PageDown: scroll(func() int { return rows }),
		' ': scroll(func() int { return rows }), term.Home: scroll(func() int { return -top }), term.End: scroll(func() int { return last }),
		'?': goBack,
		term.Enter: func() error {
			if top == last {
				return term.ErrBack
			}
			top += rows
			return nil
		},
	}}
	for {
		if err := s.ask(&m); err != nil {
			return err
		}
		m.repeat = true
	}
}
