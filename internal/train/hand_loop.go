package train

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
)

// HandPresenter puts the questions of the strategy drill and of the drill of indices.
type HandPresenter interface {
	// Ask returns one of the question's legal actions.
	Ask(q HandQuestion) (blackjack.Action, error)
	// ShowGrade tells how an answer did. It is not called in a test.
	ShowGrade(q HandQuestion, answer blackjack.Action, grade Grade) error
}

func runHands(ctx context.Context, s *Session, presenter HandPresenter) error {
	drill, err := handDrillFor(ctx, s)
	if err != nil {
		return err
	}
	for s.WantsMore() {
		q := drill.Next()
		start := s.Clock.Now()
		answer, err := presenter.Ask(q)
		if err != nil {
			return err
		}
		grade, err := drill.Answer(answer, s.Clock.Since(start))
		if err != nil {
			return err
		}
		if s.Test {
			// The summary has the whole correction, because the pupil has not seen it.
			s.tally(grade.Right, q.Situation()+": "+grade.Text)
			continue
		}
		s.tally(grade.Right, fmt.Sprintf("%s: %s.", q.Situation(), instead(answer, grade.Best)))
		if err := presenter.ShowGrade(q, answer, grade); err != nil {
			return err
		}
	}
	return nil
}

func handDrillFor(ctx context.Context, s *Session) (*HandDrill, error) {
	options := HandOptions{
		Rules: s.Rules, Counter: s.Counter, Only: s.Only, Seed: s.Seed,
		Progress: s.progress, Clock: s.Clock, Test: s.Test, Indices: s.Indices,
	}
	if s.Drill == DrillIndices {
		return NewIndices(ctx, options)
	}
	if s.Pupil != uuid.Nil {
		// If the mistakes of real play cannot be read, the drill only starts less well aimed.
		options.Missed, _ = coach.MistakesByCell(s.Store, s.Pupil)
	}
	return NewStrategy(ctx, options)
}
