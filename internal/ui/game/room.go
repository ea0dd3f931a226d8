package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

func showRoom(g *game, _ call) error {
	facts := slices.Concat(roomFacts(g.sitting.View().Room), inviteFacts(g.Server, g.sitting.tableID))
	return g.ask.read(prompt.Page{Sentences: facts})
}

// inviteFacts says nothing if the server makes no links, as an older one does not.
// No full stop follows the link, since it would be copied too.
func inviteFacts(server *Server, id string) []string {
	switch invite, err := server.Invite(id); {
	case err != nil:
		return nil
	case invite.Local:
		return []string{"The link, for this computer only: " + invite.Link}
	default:
		return []string{"Invite friends with " + invite.Link}
	}
}

func roomFacts(room table.Room) []string {
	facts := []string{room.Name + ": " + room.Terms.Description + ".", whoIsHere(room)}
	if len(room.Changes) > 0 {
		facts = append(facts, waitingChanges(room))
	}
	if room.Code != "" {
		facts = append(facts, "Its code is "+room.Code+".")
	}
	return append(facts, "This shoe's commitment is "+room.Commitment+".")
}

func whoIsHere(room table.Room) string {
	if len(room.Present) == 0 {
		return "Nobody is seated."
	}
	return "At the table: " + strings.Join(room.Present, ", ") + "."
}

func showScoreboard(g *game, _ call) error {
	const legend = "Right is the share of decisions in which the coach finds no mistake. Skill ranks by that, and trusts a long record more."
	board, err := g.sitting.shared.Scoreboard()
	if err != nil {
		return harmless(err)
	}
	if len(board) == 0 {
		return g.ask.read(prompt.Page{Sentences: []string{"Nobody has finished a round yet."}})
	}
	page := prompt.Page{Draw: func(width, _ int) []string {
		return slices.Concat([]string{"", paint.Bold("Scoreboard"), ""}, scoreRows(board, width), []string{""}, text.Wrap(legend, width))
	}}
	for _, score := range board {
		page.Sentences = append(page.Sentences, scoreSentence(score))
	}
	return g.ask.read(page)
}

func scoreSentence(score wire.Score) string {
	result := fmt.Sprintf("%d. %s: net %s in %s", score.Rank, score.Name, score.Net.Signed(), text.Count(score.Rounds, "round"))
	if score.Accuracy == nil {
		return result + "."
	}
	return fmt.Sprintf("%s, with %.0f%% of decisions right by the coach, and skill rank %d.", result, *score.Accuracy, score.SkillRank)
}

// scoreRows gives each player a row. Where that is too wide, the name stands above its figures.
func scoreRows(board []wire.Score, width int) []string {
	cells := [][]string{{"Player", "Net", "Rounds", "Right", "Skill"}}
	for _, score := range board {
		accuracy, skill := "-", "-"
		if score.Accuracy != nil {
			accuracy = fmt.Sprintf("%.0f%%", *score.Accuracy)
			skill = fmt.Sprint("#", score.SkillRank)
		}
		cells = append(cells, []string{fmt.Sprintf("%d. %s", score.Rank, score.Name), score.Net.Signed(), text.Number(score.Rounds), accuracy, skill})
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
