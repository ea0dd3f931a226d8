package train

import (
	"time"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// CountPresenter puts the questions of the count drill and of the true-count drill.
type CountPresenter interface {
	// Brief says lines that are to be read before the drill goes on.
	Brief(lines ...words.Line) error
	// Flash shows a run's cards, and returns when the last has had its time.
	Flash(run CountRun) error
	// Ask asks until [NumberQuestion.Parse] accepts an answer, and returns that.
	Ask(q NumberQuestion) (float64, error)
	// ShowVerdict tells how an answer did. It is not called in a test.
	ShowVerdict(right bool, verdict words.Line) error
}

// NumberQuestion is a question of the counting drills.
type NumberQuestion struct {
	// Prompt is the question in words, and Label names its answer in a word or two.
	Prompt, Label string
	// Tray, if not nil, is to be shown with the question.
	Tray  *Tray
	Facts NumberFacts

	// check, if not nil, refuses a number that could not answer any such question.
	check func(answer float64) error
	grade func(answer float64) numberGrade
}

// Parse reads an answer. One that it refuses is bad input, and not a miss.
func (q NumberQuestion) Parse(typed string) (float64, error) {
	answer, err := ParseCount(typed)
	if err == nil && q.check != nil {
		err = q.check(answer)
	}
	return answer, err
}

// NumberFacts are a question as a script gets it. They hold only what a person would see.
type NumberFacts struct {
	Question Skill `json:"question"`
	// Start is the count before the cards, if they begin a shoe.
	Start *float64    `json:"start,omitempty"`
	Cards []deck.Card `json:"cards,omitempty"`
	// Decks is the size of the whole shoe.
	Decks      float64  `json:"decks,omitempty"`
	DecksDealt float64  `json:"decks_dealt,omitempty"`
	DecksLeft  float64  `json:"decks_left,omitempty"`
	Running    *float64 `json:"running,omitempty"`
	Count      *int     `json:"count,omitempty"`
}

// numberGrade is the verdict on the answer to a [NumberQuestion].
type numberGrade struct {
	skill Skill
	right bool
	// inexact marks a right answer that was only near enough.
	inexact bool
	// reason explains the right answer.
	reason string
	// miss is the summary's sentence about the answer, if it is wrong.
	miss string
}

func (g numberGrade) verdict() words.Line {
	switch {
	case !g.right:
		return words.Say(words.Loss, "No. %s", g.reason)
	case g.inexact:
		return words.Say(words.Win, "Close enough. %s", g.reason)
	}
	return words.Say(words.Win, "Right. %s", g.reason)
}

// numberQuiz asks a session's number questions through a presenter.
type numberQuiz struct {
	*Session
	presenter CountPresenter
}

// ask puts a question, and grades and records the answer. Time that the pupil
// spent before the question is added to the answer's.
func (quiz numberQuiz) ask(q NumberQuestion, spent time.Duration) (float64, error) {
	start := quiz.Clock.Now()
	answer, err := quiz.presenter.Ask(q)
	if err != nil {
		return 0, err
	}
	grade := q.grade(answer)
	quiz.progress.Record(grade.skill, grade.right, spent+quiz.Clock.Since(start))
	quiz.tally(grade.right, grade.miss)
	if quiz.Test {
		return answer, nil
	}
	return answer, quiz.presenter.ShowVerdict(grade.right, grade.verdict())
}
