package ui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// DefaultCardTime is how long the count drill shows a card, unless told.
const DefaultCardTime = time.Second

// TrainOptions are what the command line settles for the trainer.
type TrainOptions struct {
	Options
	Pupil       uuid.UUID // the account that keeps the progress; zero for none
	Drill       Drill
	Rules       blackjack.Rules
	DecksChosen bool // the player named the table or its decks
	Counter     strategy.Counter
	Only        train.Only
	Questions   int // 0 goes on until the player leaves
	Seed        uint64
	Test        bool // say nothing of the answers until the end
	JSON        bool
	Deal        Deal
	CardTime    time.Duration
	Ramp        strategy.Ramp
}

// training is a visit to the trainer, with the score of its latest drill.
type training struct {
	TrainOptions
	progress       *train.Progress
	asked, correct int
	misses         []string
}

// newTraining goes on without a progress file that it cannot read, and leaves that file alone.
func newTraining(o TrainOptions) *training {
	t := &training{TrainOptions: o, progress: train.NewProgress()}
	if o.Pupil == uuid.Nil {
		return t
	}
	if progress, err := train.Load(o.Store.Dir(), o.Pupil); err == nil {
		if t.progress = progress; progress.Warning() != "" {
			t.Warnings = append(t.Warnings, errors.New(progress.Warning()))
		}
	} else {
		t.Pupil, t.Warnings = uuid.Nil, append(t.Warnings, fault.New("this training will not be saved: %w", err))
	}
	return t
}

func (t *training) save() error {
	if t.asked == 0 {
		return nil
	}
	return t.progress.Save()
}

// score counts an answer, and saves now and then, so that a crash loses little.
func (t *training) score(right bool) {
	const saveEvery = 5
	if t.asked++; right {
		t.correct++
	}
	if t.asked%saveEvery == 0 {
		_ = t.save() // the save at the end tries again, and reports
	}
}

// percentRight rounds, but keeps 100 for a perfect score.
func percentRight(correct, asked int) int {
	percent := (200*correct + asked) / (2 * asked)
	if correct < asked {
		return min(percent, 99)
	}
	return percent
}

// unsaved is the notice for the first screen of a pupil with no account.
func (t *training) unsaved() words.Line {
	if t.Pupil != uuid.Nil || t.asked > 0 || len(t.Warnings) > 0 {
		return words.Line{}
	}
	return words.Say(words.Info, "Nothing is saved without --account.")
}

func (t *training) wantsMore() bool { return t.Questions == 0 || t.asked < t.Questions }

// summary is the score, and the latest misses.
func (t *training) summary() []words.Line {
	listed := 5
	if t.Test {
		listed = len(t.misses)
	}
	if t.asked == 0 {
		return nil
	}
	lines := []words.Line{words.Say(words.Info, "You answered %d of %d right (%d%%).", t.correct, t.asked, percentRight(t.correct, t.asked))}
	earlier := max(0, len(t.misses)-listed)
	for _, miss := range t.misses[earlier:] {
		lines = append(lines, words.Line{Full: "  " + miss})
	}
	if earlier > 0 {
		lines = append(lines, words.Line{Full: fmt.Sprintf("  And %s before these.", text.Count(earlier, "mistake"))})
	}
	return lines
}

// left reports whether err is only the player's way of stopping.
func left(err error) bool {
	return slices.ContainsFunc([]error{errLeave, term.ErrBack, term.ErrClosed, io.EOF}, func(way error) bool { return errors.Is(err, way) })
}

// TrainScreen runs a drill on a terminal, or the menu of drills.
func TrainScreen(in, out *os.File, o TrainOptions) (err error) {
	t := newTraining(o)
	s := &screen{Options: o.Options, farewell: explainAll(t.Warnings)}
	if s.term, err = term.Open(in, out, term.Options{Color: o.Color, ASCII: !term.Unicode()}); err != nil {
		return err
	}
	defer func() {
		s.term.Close()
		s.farewell = append(s.farewell, t.summary()...)
		s.printFarewell(out)
	}()
	run := s.drill
	if o.Drill == 0 {
		run = s.trainMenu
	}
	if err = run(t); left(err) {
		return nil
	}
	return err
}

// drill runs t's drill, and saves however it ends.
func (s *screen) drill(t *training) error {
	t.asked, t.correct, t.misses = 0, 0, nil
	run := s.handDrill
	switch t.Drill {
	case DrillCount:
		run = s.countDrill
	case DrillTrueCount:
		run = s.trueCountDrill
	}
	err := run(t)
	if failed := t.save(); failed != nil {
		return failed
	}
	return err
}

// TrainPlain runs a drill by lines. With o.JSON, out gets only JSON, and all
// that is meant for a person goes to messages.
func TrainPlain(ctx context.Context, in io.Reader, out, messages io.Writer, o TrainOptions) error {
	p := &plain{Options: o.Options, ctx: ctx, lines: newLineReader(in), in: in, out: out}
	if o.JSON {
		p.out, p.Color = messages, false
	}
	if o.Pupil != uuid.Nil {
		info, err := o.Store.Find(o.Pupil.String())
		if err == nil {
			err = p.admit(info)
		}
		if err != nil {
			return err
		}
	}
	t := newTraining(o)
	p.say(explainAll(t.Warnings)...)
	if !o.JSON {
		p.say(t.unsaved())
	}
	data := json.NewEncoder(out)
	err := p.drill(t, data)
	if left(err) {
		err = nil
	}
	if failed := t.save(); failed != nil {
		err = failed
	}
	p.say(t.summary()...)
	if o.JSON && (err == nil || t.asked > 0) {
		err = errors.Join(err, data.Encode(struct {
			Asked   int `json:"asked"`
			Correct int `json:"correct"`
		}{t.asked, t.correct}))
	}
	if err != nil {
		return err
	}
	return p.broken
}

func (p *plain) drill(t *training, data *json.Encoder) error {
	switch t.Drill {
	case DrillCount:
		return p.countDrill(t, data)
	case DrillTrueCount:
		return p.trueCountDrill(t, data)
	default:
		return p.handDrill(t, data)
	}
}
