package game

import (
	"context"
	"errors"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table/exam"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// examTrial is the course's final test, as a [trial]. The trainer shows its end.
type examTrial struct {
	*exam.Seat
	paper *train.Exam
	// checked is the last round that is known to have shown all its cards.
	checked int
}

func (t *examTrial) standing() Standing {
	round := t.paper.Rounds
	if !t.paper.Over {
		round++
	}
	decks := t.paper.DecksLeft(t.Sighting().Left)
	return Standing{
		Name:     lang.Text("the final test"),
		Title:    []string{lang.Text("The final test"), lang.Text("Test")},
		Corner:   []string{lang.Sprintf("About %s left", decks), lang.Sprintf("{decks}%s left", decks), decks},
		Sentence: lang.Sprintf("Round %d. About %s left.", round, decks),
	}
}

func (t *examTrial) finished() bool { return t.paper.Over }

func (*examTrial) conclude(*game) error { return nil }

func (*examTrial) close() ([]words.Line, error) { return nil, nil }

// SitExam plays a final test for a pupil who is at no table, and returns when it is over or left.
func SitExam(ctx context.Context, front Front, o Options, paper *train.Exam) error {
	if o.Clock == nil {
		o.Clock = clockwork.NewRealClock()
	}
	g := &game{Options: o, ctx: ctx, front: front, commands: commandTable()}
	g.ask = &dialog{game: g}
	seat, err := exam.Sit(paper, o.Account)
	if err != nil {
		return err
	}
	// A trial returns to a sitting, which here is never played at.
	g.sitting = newSitting(front.Medium())
	g.sitting.Seat = seat
	return playExam(g, &examTrial{Seat: seat, paper: paper})
}

// stepToExam is [SitExam] for a pupil whose own table waits.
func stepToExam(g *game, paper *train.Exam) error {
	seat, err := exam.Sit(paper, g.sitting.View().Player)
	if err != nil {
		return err
	}
	// The trainer's pages hide the table, but the test's cards are to be seen.
	wasBrowsing := g.ask.browsing
	g.ask.browsing = false
	defer func() { g.ask.browsing = wasBrowsing }()
	return playExam(g, &examTrial{Seat: seat, paper: paper})
}

// playExam runs the loop for as long as the pupil is at the test, and then clears the table for the trainer.
func playExam(g *game, t *examTrial) (err error) {
	enterTrial(g, t)
	// No program was written for the test's lines, so they are a person's even in a pipe.
	g.sitting.wording = words.Spoken
	g.sitting.startNarrator()
	for err == nil && placeOf(g) == atTrial {
		err = g.survive(t.step(g))
	}
	if placeOf(g) == atTrial {
		_, _ = leaveTrial(g) // A test has nothing to close.
		t.paper.Over = false
		g.front.Say(Farewell, words.Say(words.Info, "You left the final test, so it is not kept."))
	}
	g.prompted = linePromptID{}
	g.front.Show(Scene{})
	return err
}

// step is the loop's step, or else the test's own question between two rounds.
func (t *examTrial) step(g *game) error {
	if err := follow(g); err != nil {
		return err
	}
	switch {
	case t.View().Open():
	case t.checked < t.paper.Rounds:
		t.checked = t.paper.Rounds
		return t.nameHiddenCards(g)
	case t.paper.WantsCount():
		return t.askCount(g)
	}
	return g.step()
}

// nameHiddenCards writes out a round that the window had no room for, since every card is to be counted.
func (t *examTrial) nameHiddenCards(g *game) error {
	if !g.front.HidCards() {
		return nil
	}
	_, err := g.ask.choose(&prompt.List{
		Title: lang.Text("This round's cards"),
		Lines: []words.Line{words.Say(words.Info, "Some had no room on the table."), words.Say(words.Neutral, "%s", words.Faces(t.Shown()))},
		Items: []prompt.Item{{Label: lang.Text("Go on"), Key: prompt.Enter}},
	})
	return err
}

// askCount corrects a wrong answer, so that one slip does not spoil every later bet.
func (t *examTrial) askCount(g *game) error {
	err := g.ask.fill(prompt.Field{
		Label: lang.Text("Count"), Limit: train.MaxCountTyped, Footer: lang.Text("Enter accept   Esc leave the test"),
		Lines: sentence(words.Info, "What is the running count?"),
		Accept: func(typed string) error {
			answer, err := train.ParseCount(typed)
			if err != nil {
				return err
			}
			at := t.Sighting()
			count := train.CountText(float64(at.Running))
			if t.paper.MarkCount(at, answer) {
				g.front.Say(Reply, words.Say(words.Win, "Right. The running count is %s.", count))
			} else {
				g.front.Say(Reply, words.Say(words.Loss, "No. Go on from a running count of %s.", count))
			}
			return nil
		},
	})
	if !errors.Is(err, prompt.ErrBack) {
		return err
	}
	if err := backToOwnTable(g, call{}); err != nil {
		return err
	}
	t.paper.Over = false
	return nil
}

func isAtExam(g *game) bool {
	if g.sitting == nil {
		return false
	}
	_, isExam := g.sitting.trial.(*examTrial)
	return isExam
}

// confirmDroppingExam asks a person before their test is thrown away. It returns nil if it may be, or there is none.
func confirmDroppingExam(g *game) error {
	if !isAtExam(g) || g.front.Medium() == Pipe {
		return nil
	}
	return g.ask.confirm(prompt.Confirmation{
		Title: lang.Text("The final test"), Footer: lang.Text("Esc stay"),
		Lines: sentence(words.Info, "Leave the test? It is not kept, and the next one starts afresh."),
	})
}

// showWayBack names the way out of a test, which leads to the trainer.
func showWayBack(g *game, item *prompt.Item) {
	if isAtExam(g) {
		item.Label = lang.Text("Leave the test")
		item.Note = lang.Text("not kept")
	}
}
