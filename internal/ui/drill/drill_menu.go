package drill

import (
	"context"
	"errors"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// drillMenu lets the pupil choose among the drills.
type drillMenu struct {
	screen
	// leftInDrill says that the pupil left the program from a drill, and so has not seen its score.
	leftInDrill bool
}

// menuEntry is an item of the menu, and what choosing it does.
type menuEntry struct {
	label, note string
	do          func() error
}

func (m *drillMenu) entries() []menuEntry {
	testMode := "Test mode: off"
	if m.session.Test {
		testMode = "Test mode: on"
	}
	return []menuEntry{
		{"Strategy", "play hands", m.startStrategy},
		{"Count", "follow cards", m.startCount},
		{"True count", "convert, bet", func() error { return m.start(train.DrillTrueCount) }},
		{"Indices", "play by count", func() error { return m.start(train.DrillIndices) }},
		{"Progress", "", m.showProgress},
		{testMode, "marks at end", m.toggleTest},
	}
}

// run offers the menu again after each entry, until the pupil goes back from it or leaves.
func (m *drillMenu) run() error {
	list := prompt.List{Title: "Train"}
	for {
		entries := m.entries()
		list.Lines = append(prompt.ExplainAll(m.session.Warnings), unsavedNotice(m.session))
		list.Items = nil
		for _, entry := range entries {
			list.Items = append(list.Items, prompt.Item{Label: entry.label, Note: entry.note})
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
		{Value: train.All, Note: "the whole chart"},
		{Value: train.Hard, Note: "no ace counts 11"},
		{Value: train.Soft, Note: "an ace counts 11"},
		{Value: train.Pairs, Note: "to split or not"},
	}
	choice, err := m.window.Choose(prompt.Values("Which hands?", m.session.Only, parts))
	if err != nil {
		return err
	}
	m.session.Only = parts[choice.Item].Value
	return m.start(train.DrillStrategy)
}

func (m *drillMenu) startCount() error {
	deals := []prompt.Value[train.Deal]{
		{Value: train.DealSingle, Note: "a card at a time"},
		{Value: train.DealPairs, Note: "two at a time"},
		{Value: train.DealTable, Note: "whole rounds"},
		{Value: train.DealCountdown, Note: "a deck, timed"},
	}
	choice, err := m.window.Choose(prompt.Values("How are the cards dealt?", m.session.Deal, deals))
	if err != nil {
		return err
	}
	m.session.Deal = deals[choice.Item].Value
	return m.start(train.DrillCount)
}

// start runs a drill, and then shows its summary.
func (m *drillMenu) start(drill train.Drill) error {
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
	return m.window.Read(&prompt.Page{Draw: m.drawSummary})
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
	_, err := m.window.Choose(&prompt.List{Title: title, Lines: prompt.ExplainAll([]error{failure}), Items: []prompt.Item{{Label: "Back"}}})
	return err
}
