package screen

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// From roomyPoster rows on, a poster has blank rows between its parts.
const roomyPoster = 34

// posterHeader names the challenge and the player. It has no balance, which a challenge leaves alone.
func posterHeader(scene game.Scene, width int) string {
	p := scene.Poster.Opening
	if p == nil {
		p = &scene.Poster.Result.Progress
	}
	left := lang.Sprintf("Challenge %s", p.Code)
	if p.Replay {
		left = lang.Sprintf("%s of challenge %s", paint.Info(lang.Text("{challenge}Replay")), p.Code)
	}
	left = text.Clip(left, width)
	player := paint.Player(text.Truncate(text.Safe(scene.Player), max(width-text.Width(left)-2, 0)))
	return left + text.PadLeft(player, width-text.Width(left))
}

// drawPoster draws a challenge's opening or its result, above what is said and the answers.
func drawPoster(f *term.Frame, scene game.Scene, said []words.Line, keys string) {
	window := f.Bounds()
	inner := window.Inset(1, 0)
	f.Print(inner.X, 0, posterHeader(scene, inner.W))
	menu.DrawFooter(f, inner.Row(inner.H-1), "", keys)
	body := window.Inset(0, 1)
	if window.H >= roomyPoster {
		body = body.Inset(1, 1)
	}
	menu.DrawAnswers(f, takeBottom(&body, menu.AnswerRows(f, inner.W)).Inset(1, 0))
	printRows(f, &body, paint.Flow(said, max(inner.W, 1)))
	if window.W >= menu.NarrowWidth {
		takeBottom(&body, 1)
	}
	if p := scene.Poster.Opening; p != nil {
		drawOpening(f, body, *p)
	} else {
		drawResult(f, body, *scene.Poster.Result)
	}
}

// takeBottom cuts rows off the foot of an area, and returns them.
func takeBottom(area *canvas.Rect, rows int) canvas.Rect {
	rows = min(rows, area.H)
	area.H -= rows
	return canvas.Rect{X: area.X, Y: area.Bottom(), W: area.W, H: rows}
}

// printRows centres rows at the foot of an area, and cuts them off it.
func printRows(f *term.Frame, area *canvas.Rect, rows []string) {
	taken := takeBottom(area, len(rows))
	for i, row := range rows {
		f.PrintCentred(taken.Row(i), row)
	}
}

func drawOpening(f *term.Frame, area canvas.Rect, p challenge.Progress) {
	width := max(min(area.W-2, 100), 1)
	var long, short []string
	for stage := 1; stage <= challenge.Stages; stage++ {
		bets := paint.Info(game.StageBets(stage, "–"))
		last := stage * challenge.RoundsPerStage
		long = append(long, paint.Dim(lang.Sprintf("Rounds %d–%d", last-challenge.RoundsPerStage+1, last)+" ")+bets)
		short = append(short, bets)
	}
	chips := challenge.StartingChips.Short()
	rows := []string{
		firstThatFits(width,
			lang.Sprintf("%d rounds on %s of its own chips, and no hints. The bets rise twice:", challenge.Rounds, chips),
			lang.Sprintf("%d rounds on %s, and no hints.", challenge.Rounds, chips)),
		firstThatFits(width, strings.Join(long, "    "), strings.Join(short, paint.Dim(" → "))),
	}
	rows = slices.Concat(rows, menu.Evenly([]words.Line{words.Say(words.Neutral, "%s", text.Sentence(ruleset.Summary(p.Code.Rules())))}, width))
	for i := 2; i < len(rows); i++ {
		rows[i] = paint.Dim(rows[i])
	}
	if f.Bounds().H >= roomyPoster {
		rows = slices.Concat([]string{"", rows[0], "", rows[1], ""}, rows[2:])
	}
	printRows(f, &area, rows)

	showcase := felt.Showcase{Title: lang.Text("Challenge"), Subtitle: lang.Text("End with these chips for a medal")}
	for medal := challenge.Bronze; medal <= challenge.Gold; medal++ {
		showcase.Prizes = append(showcase.Prizes, felt.Prize{Metal: metals[medal], Name: medal.String(), Takes: medal.Chips().Short()})
	}
	showcase.Draw(f.Canvas, f.Theme, area)
}
