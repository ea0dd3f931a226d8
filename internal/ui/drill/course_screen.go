package drill

import (
	"context"
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// courseScreen is the trainer's first page, and the [classroom] of the full screen.
type courseScreen struct {
	drillMenu
	proctor Proctor
}

// run offers the path until the pupil goes back from it or leaves, after a first step unless that is 0.
func (c *courseScreen) run(step train.Step) error {
	for {
		err := course{c.session, c, c.proctor}.walk(context.Background(), step)
		if err == nil {
			step, err = c.offerPath()
		}
		if err != nil {
			return err
		}
	}
}

// offerPath returns the step that is chosen, or 0 after a visit to the drills or the progress.
func (c *courseScreen) offerPath() (train.Step, error) {
	path := c.session.Course().Figures()
	list := prompt.List{Title: lang.Text("The course"), Cursor: int(path.Next) - 1}
	list.Lines = append(prompt.ExplainAll(c.session.Warnings), unsavedNotice(c.session),
		words.Say(words.Neutral, "%s", drawTrack(path)), words.Say(words.Info, "%s", whatNext(path.Next)))
	for _, step := range path.Steps {
		item := prompt.Item{Label: stepMark(step, path.Next) + " " + step.Step.Title()}
		item.Note, item.ShortNote = standingOf(step)
		item.About = step.Step.About()
		list.Items = append(list.Items, item)
	}
	prompt.Numbered(list.Items)
	drills, progress := len(list.Items), len(list.Items)+1
	list.Items = append(list.Items,
		prompt.Item{Label: "  " + lang.Text("Free drills"), Key: 'd', About: lang.Text("Practise anything, at your table.")},
		prompt.Item{Label: "  " + lang.Text("Progress"), Key: 'p', About: lang.Text("See which hands you know.")})
	if path.Next == 0 {
		list.Cursor = drills
	}
	panel := c.window.PageFor(&list, list.Lines)
	choice, err := c.window.ChooseOn(func(f *term.Frame) {
		panel(f)
		if len(c.session.Warnings) == 0 {
			drawPathCards(f, path)
		}
	}, &list)
	switch {
	case err != nil:
		return 0, err
	case choice.Item == drills:
		return 0, prompt.IgnoreBack(c.drillMenu.run())
	case choice.Item == progress:
		return 0, prompt.IgnoreBack(c.showProgress())
	}
	return path.Steps[choice.Item].Step, nil
}

// stepMark tells a step that is passed, the next one and the others by shape as well as by colour.
func stepMark(step train.StepFigures, next train.Step) string {
	switch {
	case step.Passed:
		return paint.Win("✓")
	case step.Step == next:
		return paint.Accent("●")
	}
	return paint.Dim("○")
}

// drawTrack joins the marks of the steps in a line.
func drawTrack(path train.CourseFigures) string {
	var track strings.Builder
	for i, step := range path.Steps {
		switch {
		case i == 0:
		case path.Steps[i-1].Passed:
			track.WriteString(paint.Green("━━━"))
		default:
			track.WriteString(paint.Dim("───"))
		}
		track.WriteString(stepMark(step, path.Next))
	}
	return track.String()
}

// stepPage is a page of the course, with a picture on the felt and lines under it.
func stepPage(step train.Step, picture func(*term.Frame, canvas.Rect), status string, lines ...words.Line) tablePage {
	return tablePage{
		heading: func(int) string { return paint.Bold(step.Title()) }, corner: paint.Dim(lang.Sprintf("Step %d of %d", step, train.StepTest)),
		table: picture, lines: lines, status: status, keys: lang.Text(menu.BackKeys),
	}
}

func (c *courseScreen) teach(step train.Step, pages []train.Page) error {
	const onward, previous, skip = prompt.Enter, 'b', 's'
	for at := 0; at < len(pages); {
		list := prompt.List{Items: []prompt.Item{{Label: lang.Text("{drill}Next"), Key: onward}}, Keys: []prompt.Key{' '}}
		lines := []words.Line{words.Say(words.Neutral, "%s", strings.TrimSpace(pages[at].Text+" "+pages[at].Legend))}
		if at > 0 {
			list.Items = append(list.Items, prompt.Item{Label: lang.Text("{page}Previous"), Key: previous})
		}
		if at == len(pages)-1 {
			list.Items[0].Label = lang.Text("{drill}Start")
			lines = append(lines, passMarkLine(step))
		} else {
			list.Items = append(list.Items, prompt.Item{Label: lang.Text("Skip the lesson"), Key: skip})
		}
		page := stepPage(step, pictureOf(pages[at]), lang.Sprintf("Page %d of %d", at+1, len(pages)), lines...)
		choice, err := c.window.ChooseOn(page.draw, &list)
		switch {
		case err != nil:
			return err
		case choice.Item <= 0:
			at++
		case list.Items[choice.Item].Key == previous:
			at--
		default:
			return nil
		}
	}
	return nil
}

func (c *courseScreen) presenters(step train.Step) train.Presenters {
	s := c.screen
	s.step = step
	return train.Presenters{Hands: &handScreen{screen: s}, Counts: &countScreen{screen: s}, Choices: choiceScreen{s}}
}

func (c *courseScreen) report(result train.Result, next train.Step) (train.Step, error) {
	const mistakes, path = 'm', 'p'
	var list prompt.List
	switch {
	case !result.Marks.Passed():
		list.Items = append(list.Items, prompt.Item{Label: lang.Text("Try again"), Key: 'a'})
	case next != 0:
		list.Items = append(list.Items, prompt.Item{Label: lang.Text("Next step"), Key: 'n'})
	}
	list.Items = append(list.Items, prompt.Item{Label: lang.Text("The path"), Key: path})
	if len(result.Misses) > 0 {
		list.Items = append(list.Items, prompt.Item{Label: lang.Text("Mistakes"), Key: mistakes})
	}
	card := func(f *term.Frame, area canvas.Rect) { drawReportCard(f, area, result) }
	page := stepPage(result.Step, card, "", afterResult(result, next)...)
	for {
		choice, err := c.window.ChooseOn(page.draw, &list)
		if err != nil || list.Items[choice.Item].Key == path {
			return 0, err
		}
		if list.Items[choice.Item].Key != mistakes {
			return next, nil
		}
		if err := prompt.IgnoreBack(c.window.Read(mistakesPage(result.Misses))); err != nil {
			return 0, err
		}
	}
}

func mistakesPage(misses []string) *prompt.Page {
	const widest = 76
	return &prompt.Page{Draw: func(width, _ int) []string {
		// The last column is the scroll bar's.
		width = min(width-1, widest)
		rows := []string{figures.Heading(lang.Text("Your mistakes"), paint.Accent(fmt.Sprint(len(misses))), width)}
		for _, miss := range misses {
			rows = append(rows, menu.Hang(" "+miss, width)...)
		}
		return rows
	}}
}

// choiceScreen is the [train.ChoicePresenter] of the full screen.
type choiceScreen struct{ screen }

func (c choiceScreen) Ask(q train.ChoiceQuestion) (int, error) {
	var list prompt.List
	for i, choice := range q.Choices {
		// Letters, because many of the answers are numbers.
		list.Items = append(list.Items, prompt.Item{Label: choice.Label, Key: prompt.Key('a' + i)})
	}
	choice, err := c.window.ChooseOn(stepPage(c.step, pictureOf(q.Page), c.score(), words.Say(words.Neutral, "%s", q.Text)).draw, &list)
	return choice.Item, err
}

func (c choiceScreen) ShowVerdict(q train.ChoiceQuestion, _ bool, verdict words.Line) error {
	return c.pause("Go on", stepPage(c.step, pictureOf(q.Page), c.score(), verdict).draw)
}
