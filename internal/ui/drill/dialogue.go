package drill

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// errHelpShown means that the pupil asked for help in place of an answer, so the question stands.
var errHelpShown = errors.New("help was asked for") //lang:english It is never shown.

// dialogue is what the drills that run by lines have in common.
type dialogue struct {
	console *lines.Console
	session *train.Session
	// script, if not nil, gets each question as a line of JSON.
	script *json.Encoder
}

// run runs a drill, and says its summary. It returns nil if the pupil stops it.
func (d dialogue) run(ctx context.Context, drill train.Drill) error {
	d.console.Say(prompt.ExplainAll(d.session.Warnings)...)
	if d.script == nil {
		d.console.Print(gameSentence(drill, d.session.Rules))
		d.console.Say(unsavedNotice(d.session))
	}
	err := d.session.Run(ctx, drill, train.Presenters{Hands: handLines{d}, Counts: countLines{d}})
	d.console.Say(d.session.Score.Summary()...)
	return ignoreStop(err)
}

// readLine returns the next line, unless that asks to leave or for help.
func (d dialogue) readLine() (string, error) {
	line, err := d.console.Line(nil)
	switch {
	case err != nil:
		return "", err
	case asksToLeave(line):
		return "", prompt.ErrLeave
	case asksHelp(line):
		h := helpFor(d.session)
		d.console.Print(h.about, h.onLines, lang.Text("Type quit to end the drill and get your score."))
		return "", errHelpShown
	}
	return line, nil
}

// askUntilParsed prints a question, unless it is empty, until parse accepts the line that answers it.
func askUntilParsed[Answer any](d dialogue, question string, parse func(typed string) (Answer, error)) (Answer, error) {
	for {
		d.console.Print(question)
		var answer Answer
		typed, err := d.readLine()
		if err == nil {
			answer, err = parse(typed)
		}
		if fault.IsInput(err) {
			d.console.Say(prompt.Explain(err))
		} else if !errors.Is(err, errHelpShown) {
			return answer, err
		}
	}
}
