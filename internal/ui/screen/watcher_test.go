//go:build unix

package screen_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// moment is the page at one point of a game. It holds only until the game goes on.
type moment struct {
	scene game.Scene
	// question is empty while cards are dealt.
	question prompt.List
	layout   term.Layout
	// moving says that a card may be on its way.
	moving bool
}

func (m moment) draw(size termtest.Size, look *theme.Theme) *term.Frame {
	f := term.NewFrame(size.Width, size.Height, look)
	f.Cursor = m.question.Cursor
	for _, item := range m.question.Items {
		f.Items = append(f.Items, term.Item{Label: item.Label, ShortNote: item.ShortNote, About: item.About, Note: item.Note, Key: item.Key, Chip: item.Chip})
	}
	m.layout(f)
	return f
}

// watcher is the screen's front without a terminal, so that a moment can be drawn at any size.
type watcher struct {
	game.Front
	window *menu.Window
	clock  *clockwork.FakeClock
	scene  game.Scene
	see    func(moment)
	// answer returns the item that it takes, or -1 to leave.
	answer func(moment) int
}

// watch plays a game, and hands every moment to see.
func watch(t *testing.T, o game.Options, answer func(moment) int, see func(moment)) {
	t.Helper()
	w := &watcher{clock: clockwork.NewFakeClock(), see: see, answer: answer}
	w.Front, w.window = screen.WithoutTerminal(w.clock)
	o.Pace, o.Clock = config.PaceQuick, w.clock
	if err := game.Run(t.Context(), w, o); err != nil && !errors.Is(err, prompt.ErrLeave) {
		t.Fatal(err)
	}
}

// pressing answers with those keys, and then leaves.
func pressing(t *testing.T, keys ...term.Key) func(moment) int {
	return func(m moment) int {
		if len(keys) == 0 {
			return -1
		}
		item := slices.IndexFunc(m.question.Items, func(item prompt.Item) bool { return item.Key == keys[0] })
		if item < 0 {
			t.Fatalf("no answer has the key %v: %+v", keys[0], m.question.Items)
		}
		keys = keys[1:]
		return item
	}
}

func (w *watcher) Show(scene game.Scene) {
	w.scene = scene
	w.Front.Show(scene)
}

func (w *watcher) Ask(question *game.Question) (game.Input, error) {
	choice, err := w.Choose(&question.List)
	return game.Input{Choice: choice}, err
}

func (w *watcher) Choose(list *prompt.List) (prompt.Choice, error) {
	m := moment{scene: w.scene, question: *list, layout: w.window.PageFor(list, list.Lines)}
	w.see(m)
	item := w.answer(m)
	if item < 0 {
		return prompt.Choice{}, prompt.ErrLeave
	}
	return prompt.Choice{Item: item}, nil
}

// Deal passes on one beat at a time, and so takes the place of the pauses between them.
func (w *watcher) Deal(deal game.Deal) error {
	if len(deal.Beats) == 0 {
		return w.Front.Deal(deal)
	}
	w.scene = deal.Before
	for i, beat := range deal.Beats {
		if beat.Event.Kind == blackjack.EventReveal {
			beat.Pause = 0 // It is the one beat that waits even when it comes first.
		}
		one := game.Deal{Before: w.scene, Beats: []game.Beat{beat}, Fresh: deal.Fresh && i == 0, Over: deal.Over && i == len(deal.Beats)-1}
		if err := w.Front.Deal(one); err != nil {
			return err
		}
		w.scene = beat.After
		m := moment{scene: w.scene, layout: w.window.Backdrop.Table("", nil), moving: true}
		if beat.Pause > 0 {
			w.see(m)
		}
		w.clock.Advance(time.Second)
		m.moving = false
		w.see(m)
	}
	return nil
}
