package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// scoreboard is a ranking by skill, as one player sees it.
type scoreboard struct {
	rows []wire.Score
	// player is the reader's name, or "" if they only watch.
	player string
}

func showScoreboard(g *game, how call) error {
	allTables := strings.EqualFold(strings.TrimSpace(how.rest), "all")
	if !allTables && strings.TrimSpace(how.rest) != "" {
		return fault.Input("there is no such scoreboard").WithHint("type scores for this table's, or scores all for the server's")
	}
	return readScores(g, allTables)
}

func showAllScores(g *game, _ call) error { return readScores(g, true) }

func readScores(g *game, allTables bool) error {
	const legend lang.Phrase = "Right is the share of decisions in which the coach finds no mistake. Players rank by that, and a long record counts for more."
	rows, err := g.sitting.shared.Scoreboard(allTables)
	if err != nil {
		return harmless(err)
	}
	if len(rows) == 0 {
		return g.ask.read(prompt.Page{Sentences: []string{lang.Text("Nobody has finished a round yet.")}})
	}
	order.Sort(rows, func(a, b wire.Score) int { return cmp.Compare(a.SkillRank, b.SkillRank) })
	board := scoreboard{rows: rows, player: g.sitting.View().Player}
	title := lang.Text("Scoreboard: this table")
	if allTables {
		title = lang.Text("Scoreboard: all tables")
	}
	page := prompt.Page{Sentences: []string{lang.Sprintf("%s, by skill.", title)}, Draw: func(width, _ int) []string {
		return slices.Concat([]string{"", paint.Bold(title), ""}, board.lines(width), []string{""}, text.Wrap(legend.String(), width))
	}}
	for _, score := range rows {
		page.Sentences = append(page.Sentences, board.sentence(score))
	}
	return g.ask.read(page)
}

// place gives a player's rank and name, and marks the reader's.
func (b scoreboard) place(score wire.Score) string {
	place := fmt.Sprintf("%d. %s", score.SkillRank, score.Name)
	if score.Name == b.player {
		return lang.Sprintf("%s (you)", place)
	}
	return place
}

func (b scoreboard) sentence(score wire.Score) string {
	rounds := text.Count(score.Rounds, "round")
	if score.Accuracy == nil {
		return lang.Sprintf("%s: net %s in %s.", b.place(score), score.Net.Signed(), rounds)
	}
	return lang.Sprintf("%s: %s of decisions right by the coach, and net %s in %s.", b.place(score), shareRight(score), score.Net.Signed(), rounds)
}

// shareRight rounds down, so that 100% means no mistake at all.
func shareRight(score wire.Score) string {
	if score.Accuracy == nil {
		return "-"
	}
	return fmt.Sprintf("%d%%", int(*score.Accuracy))
}

// lines gives each player a row. Where that is too wide, the name stands above its figures.
func (b scoreboard) lines(width int) []string {
	cells := [][]string{{lang.Text("Player"), lang.Text("{scores}Right"), lang.Text("Rounds"), lang.Text("Net")}}
	for _, score := range b.rows {
		cells = append(cells, []string{b.place(score), shareRight(score), text.Number(score.Rounds), score.Net.Signed()})
	}
	if rows := text.Columns(cells); text.Width(rows[0]) <= width {
		return rows
	}
	var names, rows []string
	for _, row := range cells {
		names = append(names, text.Truncate(row[0], width))
		row[0] = ""
	}
	for i, figures := range text.Columns(cells) {
		rows = append(rows, names[i], figures)
	}
	return rows
}
