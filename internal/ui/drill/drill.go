// Package drill shows the trainer: on the screen through package menu, and a
// line at a time through package lines. Package train asks and grades. The
// train command starts at [OnScreen] or [OnLines], and the game at [Menu] or [Run].
package drill

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// Seated says who trains from the game, and at what table.
type Seated struct {
	Store *account.Store
	Pupil uuid.UUID
	Rules blackjack.Rules
	// Counter is Hi-Lo, if it is zero.
	Counter strategy.Counter
	Proctor Proctor
}

func (s Seated) newSession() *train.Session {
	return train.NewSession(train.Settings{
		Store: s.Store, Pupil: s.Pupil, Rules: s.Rules,
		Counter:  cmp.Or(s.Counter, strategy.Counter{System: strategy.Systems()[0]}),
		Seed:     rand.Uint64(),
		CardTime: train.DefaultCardTime,
	})
}

// Menu runs the path of the course, and the drills beside it, in a window that is already open. It ends in
// [prompt.ErrBack], or in [prompt.ErrLeave], having given the window's farewell
// the score of a drill that was left.
func Menu(w *menu.Window, s Seated) error {
	m := courseScreen{drillMenu{screen: screen{window: w, session: s.newSession()}}, s.Proctor}
	err := m.run(0)
	if m.leftInDrill {
		w.Farewell(m.session.Score.Summary()...)
	}
	return err
}

// Run runs a drill on the game's console, as typed: its name, and then any of the
// hands to ask, the way to deal and "test". Nothing means the strategy drill,
// "progress" says how the pupil stands, and "course" may be followed by a step.
// It asks for no password, and returns nil when the pupil types quit or the input ends.
func Run(ctx context.Context, c *lines.Console, s Seated, typed string) error {
	session := s.newSession()
	if isWord(typed, "progress") {
		report, err := session.Report(ctx)
		if err == nil {
			c.Print(SayProgress(report)...)
		}
		return err
	}
	d := dialogue{console: c, session: session}
	if word, rest, _ := strings.Cut(typed, " "); isWord(word, "course") {
		step, err := ReadStep(strings.Fields(rest))
		if err != nil {
			return err
		}
		return cmp.Or(d.runCourse(ctx, step, s.Proctor), c.Err())
	}
	drill, err := readLesson(strings.Fields(typed), &session.Settings)
	if err != nil {
		return err
	}
	if typed == "" && c.AtTerminal() {
		c.Print(lang.Text("This is the strategy drill. For lessons, type quit and then train course."))
	}
	return cmp.Or(d.run(ctx, drill), c.Err())
}

// ReadStep returns the step that the words after "course" name, or 0 if there are none.
func ReadStep(typed []string) (train.Step, error) {
	if len(typed) == 0 {
		return 0, nil
	}
	return train.ParseStep(strings.Join(typed, " "))
}

// readLesson returns the drill that the first word names, and puts the other words into settings.
func readLesson(typed []string, settings *train.Settings) (train.Drill, error) {
	if len(typed) == 0 {
		return train.DrillStrategy, nil
	}
	drill, err := train.ParseDrill(typed[0])
	if err != nil {
		return 0, fault.Input("%q is not one of the drills: strategy, count, true-count and indices", text.Truncate(typed[0], 40)).
			WithHint("type train and one of those, train course or train progress")
	}
	for _, word := range typed[1:] {
		switch {
		case isWord(word, "test"):
			settings.Test = true
		case drill == train.DrillCount:
			settings.Deal, err = train.ParseDeal(word)
		case drill == train.DrillTrueCount:
			err = fault.Input("only the word test may follow true-count")
		default:
			settings.Only, err = train.ParseOnly(word)
		}
		if err != nil {
			return 0, err
		}
	}
	return drill, nil
}

// Options are what the train command settles.
type Options struct {
	train.Settings
	// Drill is zero for the course, which opens on Step, or on its path if that is zero too.
	Drill train.Drill
	Step  train.Step
	Color bool
	// Display is for [OnScreen].
	Display config.Display
	// JSON and Password are for [OnLines]. Without a password, it asks for one that it needs.
	JSON     bool
	Password string
}

// OnScreen takes over a terminal, and runs a drill or the course. The
// caller has checked the pupil's password.
func OnScreen(in, out *os.File, o Options, proctorIn func(*menu.Window) Proctor) error {
	session := train.NewSession(o.Settings)
	window, err := menu.Open(in, out, o.Color, o.Display, nil)
	if err != nil {
		return err
	}
	defer window.Close()
	s := screen{window: window, session: session}
	if o.Drill == 0 {
		err = (&courseScreen{drillMenu{screen: s}, proctorIn(window)}).run(o.Step)
	} else {
		err = s.runDrill(o.Drill)
	}
	window.Farewell(prompt.ExplainAll(session.Warnings)...)
	window.Farewell(session.Score.Summary()...)
	return ignoreStop(err)
}

// OnLines runs a drill or the course a line at a time. With o.JSON, out gets only JSON, and
// all that is meant for a person goes to messages.
func OnLines(ctx context.Context, in io.Reader, out, messages io.Writer, o Options, proctorOn func(*lines.Console) Proctor) error {
	var d dialogue
	if o.JSON {
		d.console = lines.New(ctx, in, messages, false)
		d.script = json.NewEncoder(out)
	} else {
		d.console = lines.New(ctx, in, out, o.Color)
	}
	if err := checkPassword(d.console, o); err != nil {
		return err
	}
	d.session = train.NewSession(o.Settings)
	if o.Drill == 0 {
		return cmp.Or(d.runCourse(ctx, o.Step, proctorOn(d.console)), d.console.Err())
	}
	err := d.run(ctx, o.Drill)
	if o.JSON && (err == nil || d.session.Score.Asked > 0) {
		err = errors.Join(err, d.script.Encode(d.session.Score))
	}
	if err != nil {
		return err
	}
	return d.console.Err()
}

// checkPassword returns nil if the pupil has no password, or gives the right one.
func checkPassword(console *lines.Console, o Options) error {
	if o.Pupil == uuid.Nil {
		return nil
	}
	info, err := o.Store.Find(o.Pupil.String())
	if err != nil || info.PasswordID == "" {
		return err
	}
	verify := func(password string) error { return o.Store.Verify(info.ID, password) }
	if o.Password != "" {
		return verify(o.Password)
	}
	return console.Password(prompt.Password{Name: text.Safe(info.Name), Accept: verify})
}

// ignoreStop returns err, or nil if that is only the pupil's way of stopping.
func ignoreStop(err error) error {
	for _, stop := range []error{prompt.ErrLeave, prompt.ErrBack, term.ErrClosed, io.EOF} {
		if errors.Is(err, stop) {
			return nil
		}
	}
	return err
}
