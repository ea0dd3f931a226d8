package game_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Two lines of a script are no answers.
const (
	// wait lets the work behind a question finish, if there is any.
	wait = "(wait)"
	// crowd makes the front report that a card found no room.
	crowd = "(crowd)"
)

// menuFront is a screen without a terminal. It prints brief lines and every list, with
// ▸ at the cursor, and takes a line as the start of a label, a key, "Enter" or "Esc".
type menuFront struct {
	scriptedFront
	scene game.Scene
	hid   bool
	// waiting says that the script's next line is not read until the question has nothing to wait for.
	waiting bool
}

// onScreen plays a script on a menuFront, and returns the scene of the last question too.
func onScreen(t *testing.T, o game.Options, input ...string) (transcript, game.Scene) {
	t.Helper()
	var out strings.Builder
	front := &menuFront{scriptedFront: scriptedFront{Console: lines.New(t.Context(), typed(input), &out, false), medium: game.Screen}}
	if err := game.Run(t.Context(), front, o); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	return transcript{t, out.String()}, front.scene
}

func (f *menuFront) Show(scene game.Scene) {
	if scene.Player != "" {
		f.scene = scene
	}
}

func (f *menuFront) HidCards() bool {
	hid := f.hid
	f.hid = false
	return hid
}

func (f *menuFront) Say(_ game.Occasion, said ...words.Line) {
	for _, line := range said {
		if line.Brief != "" {
			f.Print(line.Brief)
		}
	}
}

func (f *menuFront) Deal(deal game.Deal) error {
	for _, beat := range deal.Beats {
		f.Say(game.Remark, beat.Line)
	}
	return nil
}

func (f *menuFront) Ask(question *game.Question) (game.Input, error) {
	choice, err := f.Choose(&question.List)
	return game.Input{Choice: choice}, err
}

func (f *menuFront) Choose(list *prompt.List) (prompt.Choice, error) {
	f.printList(list)
	for {
		if f.waiting && list.Wake != nil {
			<-list.Wake
			return prompt.Choice{}, prompt.ErrWoken
		}
		line, err := f.Line(nil)
		f.waiting = line == wait
		switch {
		case errors.Is(err, io.EOF):
			return prompt.Choice{}, prompt.ErrLeave
		case line == crowd:
			f.hid = true
		case line != wait && line != "":
			f.Print("> " + line)
			return answer(list, line)
		}
	}
}

func (f *menuFront) printList(list *prompt.List) {
	f.Say(game.Remark, list.Lines...)
	row := list.Title
	for i, item := range list.Items {
		label := strings.Join(strings.Fields(item.Label+" "+item.Note), " ")
		if i == list.Cursor {
			label = "▸" + label
		}
		row += " [" + label + "]"
	}
	if list.Repeat {
		row += " (repeats)"
	}
	f.Print(row)
}

func answer(list *prompt.List, line string) (prompt.Choice, error) {
	keys := []prompt.Key(line)
	item := slices.IndexFunc(list.Items, func(item prompt.Item) bool { return len(keys) == 1 && item.Key == keys[0] })
	switch chip, clicked := strings.CutPrefix(line, "chip "); {
	case line == "Esc":
		return prompt.Choice{}, prompt.ErrBack
	case line == "Enter":
		item = list.Cursor
	case line == "Tab":
		keys = []prompt.Key{prompt.Tab}
	case clicked:
		keys = []prompt.Key{prompt.ChipKey(int(chip[0] - '0'))}
	case len(keys) > 1:
		item = slices.IndexFunc(list.Items, func(item prompt.Item) bool { return strings.HasPrefix(item.Label, line) })
	}
	switch {
	case item >= 0:
		list.Cursor = item
		return prompt.Choice{Item: item}, nil
	case len(keys) == 1 && slices.Contains(list.Keys, keys[0]):
		return prompt.Choice{Item: -1, Key: keys[0]}, nil
	}
	return prompt.Choice{}, errors.New(line + " is no answer")
}
