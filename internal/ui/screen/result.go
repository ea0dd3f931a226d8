package screen

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// drawResult draws a finished challenge: its medal on the cloth, and under that its figures in panels.
func drawResult(f *term.Frame, area canvas.Rect, r challenge.Result) {
	const widest, forGraph, forAir, skillRows = 150, 120, 13, 5
	roomy := f.Bounds().H >= roomyPoster
	standing := game.ChallengeStanding{Progress: r.Progress}
	for _, round := range r.History {
		standing.Nets = append(standing.Nets, round.Net)
	}
	if area.W < menu.NarrowWidth {
		printRows(f, &area, briefShare(r, f.Charset))
		takeBottom(&area, min(area.H/forAir, 1))
		p := panel{f, takeBottom(&area, skillRows-1).Inset(1, 0)}
		p.skill(r)
		awardOf(r, standing, area.W).Draw(f.Canvas, f.Theme, area)
		return
	}

	rows, margin := 2+skillRows, 0
	if roomy {
		rows, margin = rows+6, 1
	}
	below := takeBottom(&area, rows).Centred(min(area.W-2, widest), rows)
	takeBottom(&area, min(area.H/forAir, 1))
	awardOf(r, standing, area.W).Draw(f.Canvas, f.Theme, area)

	count := 2
	if below.W >= forGraph {
		count = 3
	}
	nextPanel := func(title string) panel {
		box := below
		box.W = (below.W - 2*(count-1)) / count
		below.X, below.W = box.Right()+2, below.W-box.W-2
		count--
		f.Paint(box, f.Theme.Panel)
		p := panel{f, box.Inset(1+margin, margin)}
		p.heading(title)
		return p
	}
	p := nextPanel(lang.Text("Skill, apart from luck"))
	p.skill(r)
	if roomy {
		p.note(luckOf(r))
	}
	if count > 1 {
		p = nextPanel(lang.Text("Net, round by round"))
		drawGraph(f, p.rest, tallyOf(standing.Nets))
	}
	p = nextPanel(lang.Text("To share"))
	for _, line := range shareOnScreen(r, f.Charset, " ") {
		if row := p.take(1); !row.Empty() {
			f.Print(row.X, row.Y, text.Truncate(line, row.W))
		}
	}
	if roomy {
		p.note(lang.Text("These lines are printed when you leave, to be copied."))
	}
}

func awardOf(r challenge.Result, standing game.ChallengeStanding, width int) felt.Award {
	const forTiles = 120
	award := felt.Award{Metal: metals[r.Medal], Headline: game.MedalName(r.Medal)}
	remark := lang.Sprintf("{chips}from %s", challenge.StartingChips.Short())
	switch {
	case r.Played < challenge.Rounds:
		remark = lang.Sprintf("out in round %d", r.Played)
	case r.Medal < challenge.Gold:
		remark = lang.Sprintf("%s short of %s", ((r.Medal + 1).Chips() - r.Chips).Short(), r.Medal+1)
	}
	award.Lines = []string{paint.Accent(r.Chips.String()), remark}
	if r.Replay {
		award.Lines = append(award.Lines, paint.Info(lang.Text("only a replay")))
	}
	if width >= forTiles {
		award.Lines = append(award.Lines, "", strings.Join(stageMarks(standing, true), "  "))
	}
	return award
}

// skill writes what the player's decisions were worth. The gauge is left out where rows are few.
func (p *panel) skill(r challenge.Result) {
	const rowsWithGauge = 5
	withGauge := p.rest.H >= rowsWithGauge
	p.figure(lang.Text("Right decisions"), lang.Sprintf("%d of %d", r.Right(), r.Decisions)+"  "+paint.Bold(fmt.Sprint(r.RightPercent(), "%")))
	if withGauge {
		p.frame.PrintCentred(p.take(1), gauge(float64(r.RightPercent())/100, p.rest.W, paint.Green))
	}
	if len(r.Mistakes) == 0 {
		p.figure(lang.Text("Mistakes"), paint.Win(lang.Text("{mistakes}none")))
	} else {
		p.figure(lang.Sprintf("Cost of %s", text.Count(len(r.Mistakes), "mistake")), paint.Loss(r.MistakesCost.String()))
	}
	p.figure(lang.Text("You made"), paint.Net(r.Net))
	p.figure(lang.Text("Perfect play, same cards"), paint.Net(r.PerfectNet))
}

// luckOf says in a sentence how the mistakes turned out.
func luckOf(r challenge.Result) string {
	switch gap := r.PerfectNet - r.Net; {
	case len(r.Mistakes) == 0:
		return lang.Text("Every move was right. The rest was your bets, and the cards.")
	case gap > 0:
		return lang.Sprintf("With the same bets, perfect play ends %s higher.", gap.Short())
	case gap < 0:
		return lang.Sprintf("Luck was with your mistakes: this time they made %s.", (-gap).Short())
	}
	return lang.Text("This time the mistakes made no difference.")
}

// note writes a sentence after a blank row.
func (p *panel) note(sentence string) {
	p.take(1)
	for _, line := range text.Wrap(sentence, max(p.rest.W-1, 1)) {
		p.figure(line, "")
	}
}
