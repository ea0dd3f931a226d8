package game

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// These say how far back the game's own history goes. The history command has every round.
const (
	roundsListed = 100
	roundsSpoken = 10
)

func showStats(g *game, _ call) error {
	stats, err := coach.Summarize(g.Store, g.sitting.member.id())
	if err != nil {
		return harmless(err)
	}
	return g.ask.read(prompt.Page{Sentences: stats.Sentences(), Draw: func(width, _ int) []string { return stats.Lines(width) }})
}

func showHistory(g *game, how call) error {
	count := roundsListed
	if how.typed {
		var err error
		count, err = numberOr(how.rest, roundsSpoken, roundsListed)
		if err != nil {
			return err
		}
	}
	var rounds []*history.Round
	for round, err := range g.sitting.member.past().Last(count) {
		if err != nil {
			return harmless(err)
		}
		rounds = append(rounds, round)
	}
	if len(rounds) == 0 {
		return fault.Input("you have not finished a round yet")
	}
	if !how.typed {
		return browseRounds(g, rounds)
	}
	for _, round := range rounds {
		g.recite(round.Entry().Sentence())
	}
	g.recite("Type replay and a round's number to go through it.")
	return nil
}

func browseRounds(g *game, rounds []*history.Round) error {
	var figures [][]string
	var summaries []string
	for _, round := range rounds {
		played := round.Entry()
		figures = append(figures, []string{fmt.Sprint(round.Number), played.NetText()})
		summaries = append(summaries, played.Summary())
	}
	var entries []entry
	for i, row := range slices.Backward(text.Columns(figures)) {
		round := rounds[i]
		mark := " "
		if round.Practice != 0 {
			mark = "*"
		}
		item := prompt.Item{Label: row + mark + " " + summaries[i], Note: history.Stamp(round.Time) + " " + round.Practice.String()}
		entries = append(entries, entry{item, func() error { return replay(g, round) }})
	}
	list := prompt.List{
		Title: "History, newest first", Footer: "Enter replay   Esc back   q leave",
		Lines: sentence(words.Neutral, "Round, net, your hands v the dealer's. * is practice."),
	}
	return g.ask.browse(list, func() []entry { return entries })
}

func replayRound(g *game, how call) error {
	const mostRounds = 1_000_000_000
	number, err := numberOr(how.rest, 0, mostRounds)
	if err != nil {
		return err
	}
	round, err := g.sitting.member.past().Find(number)
	if err != nil {
		return harmless(err)
	}
	return replay(g, round)
}

func replay(g *game, round *history.Round) error {
	return harmless(g.front.Replay(g.sitting.View().Player, round))
}

// numberOr reads a whole number from 1 to most. Nothing at all means usual.
func numberOr(typed string, usual, most int) (int, error) {
	if typed == "" {
		return usual, nil
	}
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 || number > most {
		return 0, fault.Input("%q is not a whole number from 1 to %s", text.Truncate(typed, 40), text.Number(most))
	}
	return number, nil
}

func openTrainer(g *game, how call) error {
	// The drills are not played for money, so their pages show none.
	g.front.Show(Scene{})
	defer g.front.Show(g.sitting.refresh())
	return harmless(g.front.Train(Lesson{Pupil: g.sitting.member.id(), Rules: g.sitting.View().Next.Rules, Drill: how.rest}))
}
