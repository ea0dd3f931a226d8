package drill

import (
	"context"
	"errors"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Proctor plays a final test at the game's own table. It returns when the test is over, or has been left.
type Proctor func(*train.Exam) error

// classroom is where the course is shown: a window, or lines.
type classroom interface {
	// teach shows a lesson, and returns nil when the pupil is ready for its questions.
	teach(step train.Step, pages []train.Page) error
	presenters(step train.Step) train.Presenters
	// report shows a result, and returns the step that the pupil takes next, or 0 for the path.
	report(result train.Result, next train.Step) (train.Step, error)
}

// course takes a pupil through steps.
type course struct {
	session *train.Session
	room    classroom
	proctor Proctor
}

// walk takes a step, and then each that the pupil goes on to. It returns nil for the way back to the path.
func (c course) walk(ctx context.Context, step train.Step) error {
	for step != 0 {
		result, err := c.take(ctx, step)
		if err != nil || result.Marks == nil {
			return prompt.IgnoreBack(err)
		}
		next := step
		if result.Marks.Passed() {
			next = c.session.Course().After(step)
		}
		if step, err = c.room.report(result, next); err != nil {
			return prompt.IgnoreBack(err)
		}
	}
	return nil
}

// take teaches a step and tests it. The result has no marks if the pupil did not finish.
func (c course) take(ctx context.Context, step train.Step) (train.Result, error) {
	pages, err := c.session.Lesson(step)
	if err != nil {
		return train.Result{}, err
	}
	if err := c.room.teach(step, pages); err != nil {
		return train.Result{}, err
	}
	if step != train.StepTest {
		result, err := c.session.RunStep(ctx, step, c.room.presenters(step))
		if errors.Is(err, prompt.ErrBack) {
			err = nil
		}
		return result, err
	}
	exam, err := c.session.NewExam()
	if err != nil {
		return train.Result{}, err
	}
	err = c.proctor(exam)
	if !exam.Over {
		return train.Result{}, err
	}
	return c.session.FinishExam(exam), err
}

func stepHeading(step train.Step) string {
	return lang.Sprintf("Step %d of %d: %s", step, train.StepTest, step.Title())
}

func passMarkLine(step train.Step) words.Line {
	return words.Say(words.Info, "To pass: %s.", step.PassMark())
}

// whatNext names the next step, which is 0 once all are passed.
func whatNext(next train.Step) string {
	if next == 0 {
		return lang.Text("You have passed the whole course.")
	}
	return lang.Sprintf("{step}Next: %s.", next.Title())
}

// afterResult says what follows a result, and whether that was not saved.
func afterResult(result train.Result, next train.Step) []words.Line {
	lines := []words.Line{words.Say(words.Win, "Passed. %s", whatNext(next))}
	if !result.Marks.Passed() {
		advice := lang.Text("read the lesson, and try again")
		for _, mark := range result.Marks {
			if result.Exam != nil && !mark.Passed() {
				advice = examParts[mark.Part].advice.String()
				break
			}
		}
		lines[0] = words.Say(words.Info, "Not yet. Next: %s.", advice)
	}
	if result.Unsaved != nil {
		lines = append(lines, prompt.Explain(result.Unsaved))
	}
	return lines
}

// examParts has the name of each part of the final test, and the advice for a pupil who fails it.
var examParts = map[string]struct{ name, advice lang.Phrase }{
	train.PartPlay:  {"{mark}Play", "go over the chart and the indices, and try a new shoe"},
	train.PartCount: {"{mark}Count", "go over the running count, and try a new shoe"},
	train.PartBets:  {"{mark}Bets", "go over the ramp, and try a new shoe"},
}

// partName is what a mark is called in a result.
func partName(result train.Result, mark train.Mark) string {
	if result.Exam == nil {
		return lang.Text("{mark}Right")
	}
	return examParts[mark.Part].name.String()
}

func scoreText(correct, asked int) string { return lang.Sprintf("{score}%d of %d", correct, asked) }

// standingOf says in a few words how a step has gone, and then in fewer.
func standingOf(figures train.StepFigures) (full, short string) {
	switch {
	case figures.Passed:
		short = lang.Text("{step}passed")
	case figures.Tries > 0:
		short = lang.Text("{step}not yet")
	case figures.Step == train.StepTest:
		return lang.Text("20 rounds or so"), lang.Text("{step}20 hands")
	default:
		return lang.Sprintf("%s to pass", figures.Step.PassMark()), figures.Step.PassMark()
	}
	return short + ", " + scoreText(figures.Best.Total()), short
}

// courseSentence sums up the path, and names the next step.
func courseSentence(figures train.CourseFigures) string {
	return lang.Sprintf("The course: %d of %d steps passed. %s", figures.Passed, len(figures.Steps), whatNext(figures.Next))
}
