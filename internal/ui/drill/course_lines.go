package drill

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// courseLines is the [classroom] of screen readers and scripts.
type courseLines struct{ dialogue }

// runCourse offers the path until the pupil stops, after a first step unless that is 0.
func (d dialogue) runCourse(ctx context.Context, step train.Step, proctor Proctor) error {
	room := courseLines{d}
	d.session.Course()
	d.console.Say(prompt.ExplainAll(d.session.Warnings)...)
	d.console.Say(unsavedNotice(d.session))
	for {
		err := course{d.session, room, proctor}.walk(ctx, step)
		if err == nil {
			step, err = room.offerPath()
		}
		if err != nil {
			return ignoreStop(err)
		}
	}
}

func (c courseLines) offerPath() (train.Step, error) {
	figures := c.session.Course().Figures()
	for _, step := range figures.Steps {
		c.console.Print(fmt.Sprintf("%d: %s, %s.", step.Step, step.Step.Title(), standingOf(step)))
	}
	c.console.Print("The course: " + courseSentence(figures))
	return c.askStep(figures.Next, "")
}

// askStep reads where to go on. It takes an empty line for the next step. More names another answer, and ends in a comma.
func (c courseLines) askStep(next train.Step, more string) (train.Step, error) {
	question := "Which step? Type: next, a step's number, " + more + "quit"
	if next == 0 {
		question = strings.Replace(question, "next, ", "", 1)
	}
	return askUntilParsed(c.dialogue, question, func(typed string) (train.Step, error) {
		switch {
		case isOneOf(typed, "next", "") && next != 0:
			return next, nil
		case isOneOf(typed, "path"):
			return 0, nil
		case isOneOf(typed, "back"):
			return 0, prompt.ErrLeave
		}
		return train.ParseStep(typed)
	})
}

func (c courseLines) teach(step train.Step, pages []train.Page) error {
	c.console.Print(stepHeading(step) + ".")
	for i, page := range pages {
		c.sayPage(page)
		if page.Board != nil {
			c.console.Print(page.Board.Sentences...)
		}
		if i == len(pages)-1 {
			c.console.Say(passMarkLine(step))
		}
		if err := countLines(c).Brief(); err != nil {
			return err
		}
	}
	return nil
}

func (c courseLines) sayPage(page train.Page) {
	c.console.Print(page.Text)
	if page.Example != "" {
		c.console.Print("For example, " + page.Example)
	}
}

// sayShowing names the cards of a question, whose caption says who holds them.
func sayShowing(hand train.Showing) string {
	if hand.Caption == "You" {
		return fmt.Sprintf("You have %s.", words.Cards(hand.Cards...))
	}
	return fmt.Sprintf("%s has %s.", hand.Caption, words.Cards(hand.Cards...))
}

func (c courseLines) presenters(train.Step) train.Presenters {
	return train.Presenters{Hands: handLines(c), Counts: countLines(c), Choices: c}
}

func (c courseLines) Ask(q train.ChoiceQuestion) (int, error) {
	var question []string
	for _, hand := range q.Hands {
		question = append(question, sayShowing(hand))
	}
	answers := strings.ToLower(strings.Join(q.Choices, ", "))
	question = append(question, q.Text, "Type:", answers+", quit")
	return askUntilParsed(c.dialogue, strings.Join(question, " "), func(typed string) (int, error) {
		choice := slices.IndexFunc(q.Choices, func(choice string) bool {
			return isOneOf(typed, strings.ToLower(choice), strings.TrimPrefix(choice, "€"))
		})
		if choice < 0 {
			return 0, fault.Input("%q is not one of the answers", text.Truncate(typed, 40))
		}
		return choice, nil
	})
}

func (c courseLines) ShowVerdict(_ train.ChoiceQuestion, _ bool, verdict words.Line) error {
	c.console.Say(verdict)
	return c.console.Err()
}

func (c courseLines) report(result train.Result, next train.Step) (train.Step, error) {
	c.console.Print(cardTitle(result) + ".")
	for _, mark := range result.Marks {
		c.console.Print(fmt.Sprintf("%s: %d of %d, and %d pass.", partName(result, mark), mark.Correct, mark.Asked, mark.Needed))
	}
	if result.Exam != nil {
		// A drill has corrected each mistake as it came.
		c.console.Print(result.Misses...)
		c.console.Print(fmt.Sprintf("Over %s the chips made %s, which is not marked.", text.Count(result.Exam.Rounds, "round"), result.Exam.Net.Signed()))
	}
	c.console.Say(afterResult(result, next)...)
	return c.askStep(next, "path, ")
}
