package drill

import (
	"context"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	helpKey   prompt.Key = '?'
	drillKeys            = "{drill}? help   " + menu.BackKeys
)

// screen is what the drills that run in a window have in common.
type screen struct {
	window  *menu.Window
	session *train.Session
	// step is the step of the course that is being drilled, or 0 in a free drill.
	step train.Step
}

func (s screen) runDrill(drill train.Drill) error {
	presenters := train.Presenters{Hands: &handScreen{screen: s}, Counts: &countScreen{screen: s}}
	// The terminal turns a signal into an error of the question that is open, so no context needs to carry it.
	return s.session.Run(context.Background(), drill, presenters)
}

func (s screen) showHelp() error {
	const leaving = "Esc ends the drill, and q leaves the program. Where you type a number, follow q with Enter."
	h := helpFor(s.session)
	sentences := []string{h.about, h.onScreen, lang.Text(leaving)}
	if game := gameSentence(s.session.Drill, s.session.Rules); game != "" {
		sentences = append(sentences, game)
	}
	return prompt.IgnoreBack(s.window.Read(&prompt.Page{Sentences: sentences}))
}

// pause keeps a page up until Enter or Space, with one item that has the label.
func (s screen) pause(label string, page term.Layout) error {
	list := prompt.List{Items: []prompt.Item{{Label: lang.Text(label), Key: prompt.Enter}}, Keys: []prompt.Key{' ', helpKey}}
	for {
		choice, err := s.window.ChooseOn(page, &list)
		if err != nil || choice.Key != helpKey {
			return err
		}
		if err := s.showHelp(); err != nil {
			return err
		}
	}
}

// score says how the drill stands. A test keeps its marks to the end.
func (s screen) score() string {
	score := s.session.Score
	if s.step != 0 {
		return lang.Plural(score.Correct, "%d right, %d to go", "%d right, %d to go", score.Correct, s.session.Questions-score.Asked)
	}
	if s.session.Test || score.Asked == 0 {
		return lang.Plural(score.Asked, "%d answered", "%d answered", score.Asked)
	}
	return lang.Sprintf("%d of %d right", score.Correct, score.Asked)
}
