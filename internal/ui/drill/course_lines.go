package drill

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// These words move about the course.
const (
	nextWord lang.Word = "next"
	pathWord lang.Word = "path"
	backWord lang.Word = "back"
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
		standing, _ := standingOf(step)
		c.console.Print(fmt.Sprintf("%d: %s, %s.", step.Step, step.Step.Title(), standing))
	}
	c.console.Print(courseSentence(figures))
	return c.askStep(figures.Next)
}

// askStep reads where to go on. It takes an empty line for the next step. More names other answers.
func (c courseLines) askStep(next train.Step, more ...string) (train.Step, error) {
	answers := append([]string{lang.Text("a step's number")}, more...)
	if next != 0 {
		answers = append([]string{nextWord.String()}, answers...)
	}
	question := lang.Text("Which step?") + " " + typeOneOf(answers)
	return askUntilParsed(c.dialogue, question, func(typed string) (train.Step, error) {
		switch {
		case (isWord(typed, nextWord) || isOneOf(typed, "")) && next != 0:
			return next, nil
		case isWord(typed, pathWord):
			return 0, nil
		case isWord(typed, backWord):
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
		c.console.Print(lang.Sprintf("For example, %s", page.Example))
	}
}

// sayShowing names the cards of a question, and who holds them.
func sayShowing(hand train.Showing) string {
	if hand.Dealers {
		return lang.Sprintf("Dealer has %s.", words.Cards(hand.Cards...))
	}
	return lang.Sprintf("You have %s.", words.Cards(hand.Cards...))
}

func (c courseLines) presenters(train.Step) train.Presenters {
	return train.Presenters{Hands: handLines(c), Counts: countLines(c), Choices: c}
}

func (c courseLines) Ask(q train.ChoiceQuestion) (int, error) {
	var question []string
	for _, hand := range q.Hands {
		question = append(question, sayShowing(hand))
	}
	var answers []string
	for _, choice := range q.Choices {
		answers = append(answers, strings.ToLower(choice.Label))
	}
	question = append(question, q.Text, typeOneOf(answers))
	return askUntilParsed(c.dialogue, strings.Join(question, " "), func(typed string) (int, error) {
		choice := slices.IndexFunc(q.Choices, func(choice train.Choice) bool { return choice.Matches(typed) })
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
		c.console.Print(lang.Sprintf("%s: %d of %d, and %d pass.", partName(result, mark), mark.Correct, mark.Asked, mark.Needed))
	}
	if result.Exam != nil {
		// A drill has corrected each mistake as it came.
		c.console.Print(result.Misses...)
		c.console.Print(lang.Sprintf("Over %s the chips made %s, which is not marked.", text.Count(result.Exam.Rounds, "round"), result.Exam.Net.Signed()))
	}
	c.console.Say(afterResult(result, next)...)
	return c.askStep(next, pathWord.String())
}
