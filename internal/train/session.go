// Package train runs the trainer's drills: it picks the questions, grades the
// answers, and remembers how they went. It draws nothing, and asks through
// [Presenters]. Start at [Session].
package train

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// DefaultCardTime is how long the count drill shows a card, unless the pupil chooses a time.
const DefaultCardTime = time.Second

// Settings say who trains, for which table, and how the drills are run.
type Settings struct {
	// Pupil is the account in Store that keeps the progress. If it is zero, nothing is saved.
	Pupil uuid.UUID
	Store *account.Store

	Rules blackjack.Rules
	// DecksChosen says that the pupil named the table or its decks, so no drill may use others.
	DecksChosen bool
	Counter     strategy.Counter

	// Questions is the length of a drill. If it is 0, a drill goes on until the pupil stops it.
	Questions int
	// Test keeps every grade back until the drill ends.
	Test bool
	Seed uint64
	// Clock times the answers and the cards. If it is nil, the real one does.
	Clock clockwork.Clock

	// Only is for the drills of hands.
	Only Only
	// Deal and CardTime are for the count drill.
	Deal     Deal
	CardTime time.Duration
	// Ramp is for the true-count drill, which has one of its own if this is zero.
	Ramp strategy.Ramp
	// Indices, if not nil, are drilled in place of all the computed ones.
	Indices []strategy.Index

	// trayPart is which questions the true-count drill asks about each tray.
	trayPart trayPart
}

// FlashTime is how long a flash stays up, where the pupil does not set the pace.
func (s Settings) FlashTime(flash Flash) time.Duration {
	return s.CardTime * time.Duration(max(len(flash.Cards), 1))
}

// Presenters put the questions to the pupil. An error from one of them ends the drill.
type Presenters struct {
	Hands  HandPresenter
	Counts CountPresenter
	// Choices is needed only for the first step of the course.
	Choices ChoicePresenter
}

// Session is one visit to the trainer. Its settings may change between drills.
type Session struct {
	Settings
	// Drill is the drill that is running or ran last, and Score is how it has gone.
	Drill Drill
	Score Score
	// Warnings say what was wrong with the saved progress.
	Warnings []error

	progress *Progress
	// course is nil until it is wanted.
	course *Course
}

// NewSession loads the pupil's progress. If the file cannot be read, the session
// leaves it alone, saves nothing, and has a warning.
func NewSession(settings Settings) *Session {
	s := &Session{Settings: settings, progress: NewProgress()}
	if s.Clock == nil {
		s.Clock = clockwork.NewRealClock()
	}
	if s.Pupil == uuid.Nil {
		return s
	}
	progress, err := Load(s.Store.Dir(), s.Pupil)
	if err != nil {
		s.Pupil = uuid.Nil
		s.Warnings = []error{fault.New("this training will not be saved: %w", err)}
		return s
	}
	s.progress = progress
	if warning := progress.Warning(); warning != "" {
		s.Warnings = []error{errors.New(warning)}
	}
	return s
}

// Run asks a drill's questions until there have been enough, or a presenter
// returns an error. It saves the progress however the drill ends, and a failure
// to save comes before any other error.
func (s *Session) Run(ctx context.Context, drill Drill, presenters Presenters) error {
	s.Drill = drill
	s.Score = Score{listsAll: s.Test}
	var err error
	switch drill {
	case DrillStrategy, DrillIndices:
		err = runHands(ctx, s, presenters.Hands)
	case DrillCount:
		err = runRunningCount(numberQuiz{s, presenters.Counts})
	case DrillTrueCount:
		err = runTrueCount(numberQuiz{s, presenters.Counts})
	default:
		err = fault.New("there is no drill number %d", drill)
	}
	// The next drill should not repeat these questions.
	s.Seed++
	if s.Score.Asked > 0 {
		if failure := s.progress.Save(); failure != nil {
			return failure
		}
	}
	return err
}

// WantsMore reports whether the drill has questions left to ask.
func (s *Session) WantsMore() bool { return s.Questions == 0 || s.Score.Asked < s.Questions }

// Report returns the pupil's progress at the session's table.
func (s *Session) Report(ctx context.Context) (Report, error) {
	return NewReport(ctx, s.Settings, s.progress, s.Course())
}

// tally scores an answer, and keeps the miss if it was wrong. It saves now and
// then, so that a crash loses little.
func (s *Session) tally(right bool, miss string) {
	const saveEvery = 5
	s.Score.add(right, miss)
	if s.Score.Asked%saveEvery == 0 {
		// The save at the end of the drill tries again, and reports a failure.
		_ = s.progress.Save()
	}
}
