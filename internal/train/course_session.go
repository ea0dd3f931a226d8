package train

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Result is how one finished try at a step went.
type Result struct {
	Step  Step
	Marks Marks
	// Misses has a sentence for each wrong answer, in the order asked.
	Misses []string
	// Exam is nil but for the final test.
	Exam *Exam
	// Unsaved is why the result could not be kept, or nil.
	Unsaved error
}

// Course returns the pupil's place on the path. If its file cannot be read, the
// session leaves that alone, keeps the course in memory, and has a warning.
func (s *Session) Course() *Course {
	if s.course != nil {
		return s.course
	}
	s.course = new(Course)
	if s.Pupil == uuid.Nil {
		return s.course
	}
	course, err := LoadCourse(s.Store.Dir(), s.Pupil)
	if err != nil {
		s.Warnings = append(s.Warnings, fault.New("the course will not be saved: %w", err))
		return s.course
	}
	s.course = course
	if course.warning != "" {
		s.Warnings = append(s.Warnings, errors.New(course.warning))
	}
	return course
}

// RunStep asks the questions of any step but the final test, with the course's own
// settings. A step that a presenter cuts short has no result, and is not a try.
func (s *Session) RunStep(ctx context.Context, step Step, presenters Presenters) (Result, error) {
	plan := plans[step]
	own := s.Settings
	defer func() {
		own.Seed = s.Seed
		// A step's score is in its result, and is not to be taken for a free drill's.
		s.Score = Score{}
		s.Drill = 0
		s.Settings = own
	}()
	s.Settings = Settings{
		Pupil: own.Pupil, Store: own.Store, Seed: own.Seed, Clock: own.Clock,
		Rules: courseRules(), Counter: courseCounter(), CardTime: courseCardTime, Indices: illustrious18(),
		Questions: plan.questions, Only: plan.only, trayPart: plan.trayPart,
	}
	s.Score = Score{}
	var err error
	if step == StepRules {
		s.Rules = own.Rules
		err = runRulesQuiz(s, presenters.Choices)
	} else {
		err = s.Run(ctx, plan.drill, presenters)
	}
	if s.WantsMore() {
		return Result{}, err
	}
	// Every question was answered, so the try counts even if the pupil left at the last correction.
	mark := Mark{Part: step.String(), Asked: s.Score.Asked, Correct: s.Score.Correct, Needed: plan.needed}
	return s.keep(Result{Step: step, Marks: Marks{mark}, Misses: s.Score.misses}), err
}

// NewExam prepares a final test.
func (s *Session) NewExam() (*Exam, error) {
	s.Seed++
	return newExam(s.Seed)
}

// FinishExam records a test whose shoe has been played out.
func (s *Session) FinishExam(exam *Exam) Result {
	return s.keep(Result{Step: StepTest, Marks: exam.Marks(), Misses: exam.misses, Exam: exam})
}

func (s *Session) keep(result Result) Result {
	result.Unsaved = s.Course().record(result.Step, result.Marks)
	return result
}
