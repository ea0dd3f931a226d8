package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// stage is all that stands behind the questions: the header, the cards, and what is said.
type stage struct {
	window *menu.Window
	clock  clockwork.Clock
	scene  game.Scene
	speech speech
}

// Header names the table and the player.
func (s *stage) Header(width int) string { return header(s.scene, s.clock.Now(), width)[0] }

// Table returns the page with the cards, what was said, and then a question's own lines.
func (s *stage) Table(footer string, question []words.Line) term.Layout {
	return func(f *term.Frame) {
		size := menu.Column(f)
		itemRows := menu.AnswerRows(f, size.W)
		said := slices.Compact(menu.Visible(slices.Concat(s.speech.lines(), question)))
		room := size.H - menu.BorderRows - max(itemRows, menu.ItemRows)
		// The cards give way to vital lines that the menu's spare rows cannot take.
		spareRows := max(0, menu.ItemRows-itemRows)
		needed := len(paint.Flow(s.speech.vital(said, question), size.W)) - spareRows
		body := drawCards(s.scene, size.W, room-max(menu.SpeechRows, needed))
		if body[len(body)-1] == "" {
			body = body[:len(body)-1]
		}
		least := min(room-len(body), menu.SpeechRows+2)
		most := size.H - menu.BorderRows - itemRows - len(body)
		body = append(body, s.speech.layOut(said, size.W, least, most)...)
		menu.DrawRows(f, append(header(s.scene, s.clock.Now(), size.W), body...), stakeInPlay(s.scene), footer)
	}
}

func drawCards(scene game.Scene, width, height int) []string {
	if len(scene.Round.Seats) == 0 {
		return drawPlacard(scene.Next, width, height)
	}
	return felt.Scene{Round: scene.Round, Seat: scene.Seat, Names: scene.Names, Corner: shoeGauge(scene, width)}.Draw(width, height)
}

// shoeGauge says how full the shoe is, after the count if that is shown.
func shoeGauge(scene game.Scene, width int) string {
	const barCells = 8
	shoe := scene.Shoe
	count := scene.Count
	narrow := width < menu.NarrowWidth
	switch {
	case shoe.Size == 0:
		return paint.Info("replay")
	case narrow && count == nil:
		return paint.Dim(fmt.Sprintf("shoe %d", shoe.Left))
	case narrow:
		return countLabel(*count, "RC %s TC %s") + paint.Dim(fmt.Sprintf(" · %d", shoe.Left))
	}
	gauge := paint.Dim(fmt.Sprintf("shoe %s %d", felt.Bar(shoe.Left, shoe.Size, barCells), shoe.Left))
	if count == nil {
		return gauge
	}
	return countLabel(*count, "running %s · true %s") + "   " + gauge
}

func countLabel(count game.Count, format string) string {
	if count.True == "" {
		return paint.Info("count " + count.Running)
	}
	return paint.Info(fmt.Sprintf(format, count.Running, count.True))
}

// drawPlacard draws the rules as they are printed on a table. They show until the first deal.
func drawPlacard(t ruleset.Table, width, height int) []string {
	inner := max(min(width-4, 46), 1)
	lines := []string{paint.Bold("BLACKJACK PAYS " + strings.Replace(t.Rules.Payout.String(), ":", " TO ", 1))}
	phrases := slices.Concat([]string{"bets " + game.Limits(t)}, ruleset.Headline(t.Rules)[:2], ruleset.Details(t.Rules), config.ScriptNames(t.HouseRules))
	for i, phrase := range phrases {
		joined := lines[len(lines)-1] + " · " + phrase
		if i > 0 && text.Width(joined) <= inner {
			lines[len(lines)-1] = joined
		} else {
			lines = append(lines, phrase)
		}
	}
	edge := strings.Repeat("─", inner+2)
	rows := []string{"", paint.Dim("╭" + edge + "╮")}
	for _, line := range lines[:min(len(lines), max(height-3, 1))] {
		centred := text.Pad(text.PadLeft(line, (inner+text.Width(line))/2), inner)
		rows = append(rows, paint.Dim("│ ")+centred+paint.Dim(" │"))
	}
	return append(rows, paint.Dim("╰"+edge+"╯"))
}

// stakeInPlay says how much of the player's money is on the table. It does not say
// what that could win: only the table knows, once its house rules have spoken.
func stakeInPlay(scene game.Scene) string {
	seat := scene.Mine()
	unsettled := slices.ContainsFunc(seat.Hands, func(hand blackjack.Hand) bool { return hand.Outcome == 0 })
	switch {
	case !unsettled || scene.Round.Phase == blackjack.PhaseBet:
		return ""
	case slices.ContainsFunc(seat.Sides, func(side blackjack.SideView) bool { return side.Outcome == 0 }):
		return seat.Staked.Short() + " in play, with side bets"
	}
	return seat.Staked.Short() + " in play"
}
