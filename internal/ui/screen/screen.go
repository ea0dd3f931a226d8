// Package screen is the game on a full screen: it draws the table and what is said
// at it, behind the menus of package menu. Start at [Play].
package screen

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	clockTick = time.Second / 2
	// A key this soon after the clock has taken a question away was meant for that question.
	lateKeys = 1500 * time.Millisecond
)

// Play plays on a terminal until the player leaves.
func Play(ctx context.Context, in, out *os.File, o game.Options) error {
	f, err := open(in, out, o)
	if err != nil {
		return err
	}
	defer f.Close()
	err = game.Run(ctx, f, o)
	f.Farewell(f.shown.lines(f.Term.Charset())...)
	if errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}

// front is a [game.Front] in a window.
type front struct {
	*menu.Window
	stage *stage
	store *account.Store
	shown shownResults
}

func open(in, out *os.File, o game.Options) (*front, error) {
	window, err := menu.Open(in, out, o.Color, o.Display, o.Clock)
	if err != nil {
		return nil, err
	}
	return newFront(window, o), nil
}

// Proctor returns what plays the course's final test in the trainer's own window.
func Proctor(ctx context.Context, window *menu.Window, o game.Options) drill.Proctor {
	return func(exam *train.Exam) error {
		defer func() { window.Backdrop = nil }()
		return game.SitExam(ctx, newFront(window, o), o, exam)
	}
}

func newFront(window *menu.Window, o game.Options) *front {
	f := &front{Window: window, stage: &stage{clock: o.Clock}, store: o.Store}
	if o.Clock == nil {
		f.stage.clock = clockwork.NewRealClock()
	}
	window.Backdrop = f.stage
	return f
}

func (*front) Medium() game.Medium { return game.Screen }

func (f *front) Ask(question *game.Question) (game.Input, error) {
	speech := &f.stage.speech
	lines := question.Lines
	// Away from the table, what was said has no other place on the page.
	if question.Title != "" {
		lines = slices.Concat(lines, speech.lines())
	}
	choice, err := f.ChooseOn(f.PageFor(&question.List, lines), &question.List)
	if !errors.Is(err, prompt.ErrWoken) {
		speech.refusal = words.Line{}
	}
	return game.Input{Choice: choice}, err
}

func (f *front) Say(occasion game.Occasion, lines ...words.Line) {
	if occasion == game.Farewell {
		f.Farewell(lines...)
	} else {
		f.stage.speech.add(occasion, lines)
	}
}

func (f *front) Show(scene game.Scene) {
	if scene.Player != "" && scene.Standing == nil && scene.Sitting.Rounds == 0 {
		f.stage.tally = tally{}
	}
	if scene.Poster != nil && scene.Poster.Result != nil {
		f.shown.add(*scene.Poster.Result)
	}
	f.stage.scene = scene
	f.Tick = 0
	if room := scene.Room; !room.Deadline.IsZero() || !room.Retry.IsZero() {
		f.Tick = clockTick
	}
}

// Deal plays out a move a card at a time, and its result last. Any key hurries it.
func (f *front) Deal(deal game.Deal) error {
	s := f.stage
	if deal.Fresh {
		s.speech.clear()
	}
	s.scene = deal.Before
	layout := s.Table(lang.Text("any key hurries"), nil)
	var paused, hurried bool
	pauses := pausesOf(deal.Beats)
	for i, beat := range deal.Beats {
		if pauses[i] > 0 && !hurried {
			var err error
			if hurried, err = f.Term.Pause(layout, pauses[i]); err != nil {
				return err
			}
			paused = true
		}
		s.motions.deal(s.clock.Now(), s.scene, beat)
		s.scene = beat.After
		s.speech.narrate(beat.Line)
	}
	if deal.Over {
		if s.scene.Standing == nil {
			s.tally.add(words.VerdictOf(s.scene.Round, s.scene.Own()))
		}
		if hasExtraStakes(s.scene) {
			s.speech.keepLastNarration()
		}
	}
	if hurried {
		s.motions.stop()
	} else if paused && deal.Over {
		s.motions.countUp(s.clock.Now())
	}
	if paused {
		f.Term.Settle()
	}
	return nil
}

// hasExtraStakes reports whether the player has insurance or a side bet. A small table has
// no room for those beside the banner, so only words can say why it differs from the hands.
func hasExtraStakes(scene game.Scene) bool {
	for i, seat := range scene.Round.Seats {
		if slices.Contains(scene.Own(), i) && (seat.Insurance > 0 || len(seat.Sides) > 0) {
			return true
		}
	}
	return false
}

// pausesOf returns how long to wait before each beat. The card that a key asked for comes
// at once, which keeps two hits in a row quick. The result waits for the last card to land.
func pausesOf(beats []game.Beat) []time.Duration {
	const longestBeforeResult = time.Second / 2
	pauses := make([]time.Duration, len(beats))
	// landing is the pause of the last card, until the result has waited for it.
	var landing time.Duration
	for i, beat := range beats {
		e := beat.Event
		switch {
		case beat.Pause > 0:
			if landing > 0 || e.Kind == blackjack.EventReveal {
				pauses[i] = beat.Pause
			}
			landing = beat.Pause
		case e.Phase == blackjack.PhaseSettle || e.Kind == blackjack.EventOver:
			pauses[i] = min(landing, longestBeforeResult)
			landing = 0
		}
	}
	return pauses
}

func (f *front) Withdrawn(outOfTime bool) error {
	if outOfTime {
		if _, err := f.Term.Pause(f.stage.Table(lang.Text("? help   q leave"), nil), lateKeys); err != nil {
			return err
		}
	}
	f.Term.Settle()
	return nil
}

func (f *front) HidCards() bool { return f.stage.takeHidCards() }

func (f *front) Replay(past game.PastRound) error {
	steps, err := replaySteps(past.Player, past.Round)
	if err != nil {
		return err
	}
	before := *f.stage
	defer func() { *f.stage = before }()
	f.stage.tally = tally{}
	f.stage.motions.stop()
	return stepThrough(f, past, steps)
}

func (f *front) Train(lesson game.Lesson) error {
	return drill.Menu(f.Window, drill.Seated{Store: f.store, Pupil: lesson.Pupil, Rules: lesson.Rules, Counter: lesson.Counter, Proctor: lesson.SitExam})
}
