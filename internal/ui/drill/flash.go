package drill

import (
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// flashTimer returns a channel that is closed when a flash has had its time. The caller stops the timer.
func flashTimer(s *train.Session, flash train.Flash) (<-chan struct{}, clockwork.Timer) {
	timeUp := make(chan struct{})
	return timeUp, s.Clock.AfterFunc(s.FlashTime(flash), func() { close(timeUp) })
}

// drawFlash draws the flash with that index in its run. It moves every other one
// aside, so that two like cards are seen as two.
func drawFlash(f *term.Frame, area canvas.Rect, flash train.Flash, index int) {
	const gap, shift = 2, 2
	cloth := felt.DrawCloth(f.Canvas, f.Theme, area)
	count := max(len(flash.Cards), 1)
	size := felt.LargestCard((cloth.W-2*shift)/count-gap, cloth.H-2)
	at := cloth.Centred(count*(size.Width+gap)-gap, size.Height)
	for i, card := range flash.Cards {
		felt.DrawCard(f.Canvas, f.Theme, at.X+i*(size.Width+gap)+(index%2*2-1)*shift, at.Y, size, card)
	}
}

func drawFaceDown(f *term.Frame, area canvas.Rect) {
	drawFlash(f, area, train.Flash{Cards: make([]deck.Card, 1)}, 0)
}

// drawRound draws a round without its totals. If a card finds no room at its seat, it
// writes them all out instead, as each of them is counted.
func drawRound(f *term.Frame, area canvas.Rect, round blackjack.View, rules blackjack.Rules) {
	scene := felt.Scene{Round: round, Rules: rules, Bare: true}
	// No hand is in turn, so that none is dimmed.
	scene.Round.Phase = blackjack.PhaseDeal
	cards := slices.Clone(round.Dealer.Cards)
	for i, seat := range round.Seats {
		scene.Own = append(scene.Own, i)
		for _, hand := range seat.Hands {
			cards = append(cards, hand.Cards...)
		}
	}
	if scene.Draw(f.Canvas, f.Theme, area).HidCards {
		drawRows(f, area, text.Wrap(words.Faces(cards), max(area.W-2, 1)))
	}
}

// drawRows clears an area, and writes rows as a block in its middle.
func drawRows(f *term.Frame, area canvas.Rect, rows []string) {
	f.Paint(area, f.Theme.Inks.Plain.Bg)
	width := 0
	for _, row := range rows {
		width = max(width, text.Width(row))
	}
	block := area.Centred(width, len(rows))
	for i, row := range rows[:block.H] {
		f.Print(block.X, block.Y+i, text.Clip(row, block.W))
	}
}

// drawDiscards stands the tray of discards on the felt.
func drawDiscards(f *term.Frame, area canvas.Rect, tray train.Tray) {
	const width = 28
	cloth := felt.DrawCloth(f.Canvas, f.Theme, area)
	rows := drawTray(tray, min(cloth.H, 30))
	drawRows(f, cloth.Centred(width, len(rows)+2), rows)
}
