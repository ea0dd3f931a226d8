package screen

import (
	"cmp"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var metals = [...]felt.Metal{
	challenge.NoMedal: felt.NoMetal, challenge.Bronze: felt.Bronze, challenge.Silver: felt.Silver, challenge.Gold: felt.Gold,
}

// challengeIn returns how the scene's challenge stands, or nil if it is of another table.
func challengeIn(scene game.Scene) *game.ChallengeStanding {
	if scene.Standing == nil {
		return nil
	}
	return scene.Standing.Challenge
}

// stageMarks returns a row for each stage, with a mark for each round. A wide mark is a tile of three cells.
func stageMarks(c game.ChallengeStanding, wide bool) []string {
	rows := make([]string, challenge.Stages)
	for i := range challenge.Rounds {
		glyph, ink, tile := "·", paint.Dim, paint.Dim
		switch {
		case i == len(c.Nets) && !c.Finished:
			glyph, ink, tile = "○", paint.Player, paint.Player
		case i >= len(c.Nets):
		case c.Nets[i] > 0:
			glyph, ink, tile = fortuneLetters[words.Won].String(), paint.Win, paint.GreenTile
		case c.Nets[i] < 0:
			glyph, ink, tile = fortuneLetters[words.Lost].String(), paint.Loss, paint.RedTile
		default:
			glyph, ink, tile = fortuneLetters[words.Pushed].String(), paint.Info, paint.YellowTile
		}
		if wide {
			glyph, ink = " "+glyph+" ", tile
		}
		rows[i/challenge.RoundsPerStage] += ink(glyph)
	}
	return rows
}

// drawChallengeFooter keeps the rounds' marks in view, at the cost of the first hints.
func drawChallengeFooter(f *term.Frame, row canvas.Rect, c game.ChallengeStanding, keys string) {
	const hintGap = "   "
	marks := strings.Join(stageMarks(c, false), " ")
	hints := strings.Split(keys, hintGap)
	// The last two hints are for help and for leaving.
	for len(hints) > 2 && text.Width(marks+hintGap+strings.Join(hints, hintGap)) > row.W {
		hints = hints[1:]
	}
	keys = strings.Join(hints, hintGap)
	if text.Width(marks)+1+menu.TightWidth(keys) > row.W {
		marks = strings.Join(stageMarks(c, false), "")
	}
	if text.Width(marks)+1+menu.TightWidth(keys) > row.W {
		keys = hints[len(hints)-1]
	}
	menu.DrawFooter(f, row, marks, keys)
}

// drawChallengePanel shows the stages, the medals and the way so far, at the side of a wide window.
func drawChallengePanel(f *term.Frame, area canvas.Rect, c game.ChallengeStanding) {
	if area.Empty() {
		return
	}
	f.Paint(area, f.Theme.Panel)
	p := panel{f, area.Inset(2, 1)}
	p.heading(lang.Text("The rounds"))
	for i, marks := range stageMarks(c, true) {
		p.figure(lang.Sprintf("Stage %d", i+1), game.StageBets(i+1, "–"))
		f.PrintCentred(p.take(1), text.Pad(marks, p.rest.W))
		if area.H >= 30 && i+1 < challenge.Stages {
			p.take(1)
		}
	}
	p.take(1)
	p.heading(lang.Text("The medals"))
	for medal := challenge.Gold; medal > challenge.NoMedal; medal-- {
		state := paint.Win("✓")
		if lacking := medal.Chips() - c.Chips; lacking > 0 {
			state = paint.Dim(lang.Sprintf("{chips}%s to go", lacking.Short()))
		}
		if row := p.take(1); !row.Empty() {
			end := f.Text(row.X, row.Y, "● "+medal.Chips().Short(), metals[medal].Style(f.Theme))
			if x := row.Right() - text.Width(state); x > end {
				f.Print(x, row.Y, state)
			}
		}
	}
	p.take(1)
	p.figure(lang.Text("Chance of gold"), paint.Bold(game.Chance(c.GoldChance)))
	f.PrintCentred(p.take(1), gauge(c.GoldChance, p.rest.W, paint.Info))
	p.take(1)
	if rows := min(p.rest.H-2, 12); rows >= 3 {
		p.heading(lang.Text("Net, round by round"))
		drawGraph(f, p.take(rows), tallyOf(c.Nets))
	}
}

// gauge is a bar that is filled to a share from 0 to 1.
func gauge(share float64, width int, ink paint.Ink) string {
	width = max(width, 0)
	full := int(share*float64(width) + 0.5)
	return ink(strings.Repeat("▮", full)) + paint.Dim(strings.Repeat("▯", width-full))
}

func tallyOf(nets []money.Cents) *tally {
	t := new(tally)
	for _, net := range nets {
		t.add(words.Verdict{Fortune: [...]words.Fortune{words.Lost, words.Pushed, words.Won}[1+cmp.Compare(net, 0)], Net: net})
	}
	return t
}

// firstThatFits returns the first form that is no wider than width, or else the last.
func firstThatFits(width int, forms ...string) string {
	for _, form := range forms {
		if text.Width(form) <= width {
			return form
		}
	}
	return forms[len(forms)-1]
}
