// Package plain is the game a line at a time, for screen readers and scripts. It
// never redraws, and says cards in words. Start at [Play].
package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Play plays until "quit", the end of the input, or the end of ctx. Warnings about
// the input go to errOut, so that they never change what a script reads.
func Play(ctx context.Context, in io.Reader, out, errOut io.Writer, o game.Options) error {
	f := newFront(ctx, lines.New(ctx, in, out, o.Color), errOut, o)
	err := game.Run(ctx, f, o)
	return cmp.Or(err, f.Err())
}

// Proctor returns what plays the course's final test on the trainer's own console.
func Proctor(ctx context.Context, console *lines.Console, errOut io.Writer, o game.Options) drill.Proctor {
	return func(exam *train.Exam) error { return game.SitExam(ctx, newFront(ctx, console, errOut, o), o, exam) }
}

func newFront(ctx context.Context, console *lines.Console, errOut io.Writer, o game.Options) *front {
	f := &front{Console: console, ctx: ctx, errOut: errOut, store: o.Store, clock: o.Clock, medium: game.Pipe}
	if f.clock == nil {
		f.clock = clockwork.NewRealClock()
	}
	if f.AtTerminal() {
		f.medium = game.Terminal
	}
	return f
}

// front is a [game.Front] on a console.
type front struct {
	*lines.Console
	ctx    context.Context
	errOut io.Writer
	store  *account.Store
	clock  clockwork.Clock
	medium game.Medium
}

func (f *front) Medium() game.Medium { return f.medium }

func (f *front) Ask(question *game.Question) (game.Input, error) {
	f.Console.Say(question.Lines...)
	if question.Idle {
		return game.Input{}, f.Wait(question.Wake)
	}
	line, err := f.Line(question.Wake)
	if errors.Is(err, io.EOF) {
		return game.Input{}, prompt.ErrLeave
	}
	return game.Input{Line: line}, err
}

func (f *front) Say(occasion game.Occasion, said ...words.Line) {
	if occasion != game.Warning {
		f.Console.Say(said...)
		return
	}
	for _, line := range said {
		fmt.Fprintln(f.errOut, lang.Sprintf("warning: %s", line.Full))
	}
}

// Show does nothing, as lines have no table to keep up to date.
func (*front) Show(game.Scene) {}

// Withdrawn does nothing, as the table's own notice says what happened.
func (*front) Withdrawn(bool) error { return nil }

// HidCards is false, because lines name every card.
func (*front) HidCards() bool { return false }

func (f *front) Deal(deal game.Deal) error {
	for _, beat := range deal.Beats {
		if beat.Pause > 0 && beat.Line.Full != "" {
			select {
			case <-f.clock.After(beat.Pause):
			case <-f.ctx.Done():
			}
		}
		f.Console.Say(beat.Line)
	}
	return nil
}

func (f *front) Replay(past game.PastRound) error {
	replay, err := coach.NewReplay(f.ctx, past.Round)
	if err == nil {
		replay.Changes = past.Changes
		f.Print(replay.Text()...)
	}
	return err
}

func (f *front) Train(lesson game.Lesson) error {
	seated := drill.Seated{Store: f.store, Pupil: lesson.Pupil, Rules: lesson.Rules, Counter: lesson.Counter, Proctor: lesson.SitExam}
	return drill.Run(f.ctx, f.Console, seated, lesson.Drill)
}
