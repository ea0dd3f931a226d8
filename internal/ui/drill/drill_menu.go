package drill

import (
	"context"
	"errors"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// drillMenu lets the pupil choose among the drills.
type drillMenu struct {
	screen
	// leftInDrill says that the pupil left the program from a drill, and so has not seen its score.
	leftInDrill bool
}

// menuEntry is an item of the menu, and what choosing it does.
type menuEntry struct {
	label, note, about lang.Phrase
	do                 func() error
}

func (m *drillMenu) entries() []menuEntry {
	testMode := lang.Phrase("Test mode: off")
	if m.session.Test {
		testMode = "Test mode: on"
	}
	return []menuEntry{
		{"Strategy", "play hands", "Choose the best move for each hand.", m.startStrategy},
		{"Count", "follow cards", "Keep the running count as cards go by.", m.startCount},
		{"True count", "size your bet", "Turn a running count into a true count, and a bet.", func() error { return m.start(train.DrillTrueCount) }},
		{"Indices", "play by count", "Learn the moves that change with the count.", func() error { return m.start(train.DrillIndices) }},
		{"Progress", "what you know", "See which hands you know, and which you miss.", m.showProgress},
		{testMode, "score hidden", "When on, you see what was wrong only at the end.", m.toggleTest},
	}
}

// run offers the menu again after each entry, until the pupil goes back from it or leaves.
func (m *drillMenu) run() error {
	list := prompt.List{Title: lang.Text("Free drills")}
	for {
		entries := m.entries()
		list.Lines = append(prompt.ExplainAll(m.session.Warnings), unsavedNotice(m.session))
		list.Items = nil
		for _, entry := range entries {
			list.Items = append(list.Items, prompt.Item{Label: entry.label.String(), Note: entry.note.String(), About: entry.about.String()})
		}
		prompt.Numbered(list.Items)
		choice, err := m.window.Choose(&list)
		if err != nil {
			return err
		}
		if err := prompt.IgnoreBack(entries[choice.Item].do()); err != nil {
			return err
		}
	}
}

func (m *drillMenu) toggleTest() error {
	m.session.Test = !m.session.Test
	return nil
}

func (m *drillMenu) startStrategy() error {
	parts := []prompt.Value[train.Only]{
		{Value: train.All, Word: "all", Note: "the whole chart"},
		{Value: train.Hard, Word: "hard", Note: "no ace counts 11"},
		{Value: train.Soft, Word: "soft", Note: "an ace counts 11"},
		{Value: train.Pairs, Word: "pairs", Note: "to split or not"},
	}
	choice, err := m.window.Choose(prompt.Values(lang.Text("Which hands?"), m.session.Only, parts))
	if err != nil {
		return err
	}
	m.session.Only = parts[choice.Item].Value
	return m.start(train.DrillStrategy)
}

func (m *drillMenu) startCount() error {
	deals := []prompt.Value[train.Deal]{
		{Value: train.DealSingle, Word: "single", Note: "a card at a time"},
		{Value: train.DealPairs, Word: "pairs", Note: "two at a time"},
		{Value: train.DealTable, Word: "table", Note: "whole rounds"},
		{Value: train.DealCountdown, Word: "countdown", Note: "a deck, timed"},
	}
	choice, err := m.window.Choose(prompt.Values(lang.Text("How are the cards dealt?"), m.session.Deal, deals))
	if err != nil {
		return err
	}
	m.session.Deal = deals[choice.Item].Value
	return m.start(train.DrillCount)
}

// start runs a drill and shows its summary, for as long as the pupil asks for it again.
func (m *drillMenu) start(drill train.Drill) error {
	for {
		err := m.runDrill(drill)
		switch {
		case fault.IsInput(err):
			return m.showError("Train", err)
		case err != nil && !errors.Is(err, prompt.ErrBack):
			m.leftInDrill = true
			return err
		case m.session.Score.Asked == 0:
			return nil
		}
		if err := m.offerAgain(drill); err != nil {
			return err
		}
	}
}

// offerAgain shows the score, and returns nil if the pupil wants the drill again.
// More mistakes than the smallest panel holds get a page of their own.
func (m *drillMenu) offerAgain(drill train.Drill) error {
	const again, back = 0, 1
	const mostLines = 3
	list := prompt.List{
		Title: lang.Sprintf("%s: your score", drillTitles[drill]),
		Items: []prompt.Item{again: {Label: lang.Text("{drill}Again"), Key: 'a'}, back: {Label: lang.Text("Back"), Key: 'b'}},
	}
	for _, line := range m.session.Score.Summary() {
		list.Lines = append(list.Lines, words.Say(line.Tone, "%s", strings.TrimSpace(line.Full)))
	}
	if len(list.Lines) > mostLines {
		list.Lines = list.Lines[:1]
		list.Items = append(list.Items, prompt.Item{Label: lang.Text("Your mistakes"), Key: 'm'})
	}
	for {
		choice, err := m.window.Choose(&list)
		switch {
		case err != nil:
			return err
		case choice.Item == again:
			return nil
		case choice.Item == back:
			return prompt.ErrBack
		}
		if err := prompt.IgnoreBack(m.window.Read(&prompt.Page{Draw: m.drawSummary})); err != nil {
			return err
		}
	}
}

func (m *drillMenu) drawSummary(width, _ int) []string {
	rows := []string{""}
	for _, line := range m.session.Score.Summary() {
		for _, row := range menu.Hang(line.Full, width) {
			rows = append(rows, paint.Tone(line.Tone)(row))
		}
	}
	return rows
}

func (m *drillMenu) showProgress() error {
	report, err := m.session.Report(context.Background())
	if err != nil {
		return m.showError("Progress", err)
	}
	return m.window.Read(&prompt.Page{Draw: func(width, _ int) []string { return DrawProgress(report, width) }})
}

func (m *drillMenu) showError(title string, failure error) error {
	_, err := m.window.Choose(&prompt.List{Title: lang.Text(title), Lines: prompt.ExplainAll([]error{failure}), Items: []prompt.Item{{Label: lang.Text("Back")}}})
	return err
}
