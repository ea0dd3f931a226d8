package screen

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// isCramped reports whether a window is too small for a table to be read.
func isCramped(window canvas.Rect) bool { return window.W < 30 || window.H < 14 }

// drawCramped shows only what it takes to play on, and says what size the table needs.
func drawCramped(f *term.Frame, scene game.Scene, question []words.Line) {
	window := f.Bounds()
	state := words.Say(words.Info, "%s", scene.Balance)
	round, hands := scene.Round, scene.Mine().Hands
	if verdict := words.VerdictOf(round, scene.Own()); verdict.Fortune != 0 {
		state = words.Say(words.ToneOf(verdict.Net), "%s. Balance %s", verdict.Headline, scene.Balance)
	} else if slices.Contains(scene.Own(), round.Seat) && round.Hand < len(hands) {
		state = words.Say(words.Player, "%s v %d", words.Total(hands[round.Hand]), round.Dealer.Total)
	}
	rows := slices.Concat(
		paint.Flow([]words.Line{state}, window.W),
		menu.Paragraphs(append([]words.Line{words.Say(words.Neutral, "Enlarge to 40x20.")}, question...), window.W))
	rows = rows[:min(len(rows), max(window.H-menu.AnswerRows(f, window.W), 1))]
	for i, row := range rows {
		f.PrintCentred(window.Row(i), row)
	}
	menu.DrawAnswers(f, canvas.Rect{Y: len(rows), W: window.W, H: window.H - len(rows)})
}
