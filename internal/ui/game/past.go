package game

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// These say how far back the game's own history goes. The history command has every round.
const (
	roundsListed = 100
	roundsSpoken = 10
)

// reviewWait is the longest that the history waits for the prices of rounds that have none.
const reviewWait = 200 * time.Millisecond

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
	g.recite(lang.Text("Type replay and a round's number to go through it."))
	return nil
}

func browseRounds(g *game, rounds []*history.Round) error {
	past := make([]figures.PastRound, len(rounds))
	for i, round := range rounds {
		past[i].Entry = round.Entry()
	}
	list := prompt.List{
		Title: lang.Text("History, newest first"), Footer: lang.Text("Enter replay   Esc back   q leave"),
		Lines: sentence(words.Neutral, figures.HistoryLegend),
	}
	return g.ask.browse(list, func() (entries []entry) {
		ctx, cancel := context.WithTimeout(g.ctx, reviewWait)
		defer cancel()
		for i, review := range coach.Reviews(ctx, g.Store, g.sitting.member.id(), rounds) {
			past[i].Review = review
		}
		for i, row := range slices.Backward(figures.HistoryRows(past)) {
			item := prompt.Item{Label: row.Label, Note: row.Note, About: row.About}
			entries = append(entries, entry{item, func() error { return replay(g, rounds[i]) }})
		}
		return entries
	})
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
	return harmless(g.front.Replay(NewPastRound(g.Store.Dir(), g.sitting.View().Player, round)))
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
	return harmless(g.front.Train(Lesson{
		Pupil: g.sitting.member.id(), Rules: g.sitting.View().Next.Rules, Drill: how.rest,
		Counter: g.sitting.count.Counter,
		SitExam: func(exam *train.Exam) error { return stepToExam(g, exam) },
	}))
}
