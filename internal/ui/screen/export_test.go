package screen

import (
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
)

// TrophyTable lays out a page of records.
var TrophyTable = trophyTable

// WithoutTerminal returns a front, and the window that lays out its pages. It can
// be told and shown things, but it cannot ask or pause.
func WithoutTerminal(clock clockwork.Clock) (game.Front, *menu.Window) {
	s := &stage{clock: clock}
	window := &menu.Window{Backdrop: s}
	return &front{Window: window, stage: s}, window
}
