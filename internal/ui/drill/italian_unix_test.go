//go:build unix

package drill

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// narrowRoom is the trainer in the smallest window.
type narrowRoom struct {
	*courseScreen
	t        *testing.T
	terminal *termtest.Session
}

func openNarrowRoom(t *testing.T, rules blackjack.Rules) narrowRoom {
	t.Helper()
	windows := make(chan *menu.Window, 1)
	terminal := termtest.Run(t, termtest.Size{Width: 40, Height: 20}, func(file *os.File) int {
		window, err := menu.Open(file, file, false, config.Display{}, nil)
		windows <- window
		if err != nil {
			t.Error(err)
			return 1
		}
		defer window.Close()
		<-t.Context().Done()
		return 0
	})
	window := <-windows
	if window == nil {
		t.FailNow()
	}
	session := Seated{Rules: rules}.newSession()
	session.Seed = 1
	return narrowRoom{&courseScreen{drillMenu: drillMenu{screen: screen{window: window, session: session}}}, t, terminal}
}

func unspaced(s string) string { return strings.Join(strings.Fields(text.Plain(s)), "") }

// fits opens a page, waits until each phrase shows whole and nothing is cut short, and goes back.
func (r narrowRoom) fits(open func() error, phrases ...string) {
	r.t.Helper()
	ended := make(chan error, 1)
	go func() { ended <- open() }()
	missing := "the page"
	defer func() {
		if missing != "" {
			r.t.Logf("wanted %q", missing)
		}
	}()
	r.terminal.WaitUntil(func(screen string) bool {
		for _, missing = range phrases {
			if !strings.Contains(unspaced(screen), unspaced(missing)) {
				return false
			}
		}
		missing = ""
		return !strings.Contains(screen, "…")
	})
	r.terminal.Send(termtest.CtrlL + termtest.Esc)
	if err := <-ended; !errors.Is(err, prompt.ErrBack) {
		r.t.Fatalf("the page ended in %v", err)
	}
}

func phrasesOf(page train.Page) []string {
	phrases := []string{page.Text, page.Legend}
	for _, hand := range page.Hands {
		phrases = append(phrases, hand.Caption)
	}
	if page.Board != nil {
		phrases = append(phrases, page.Board.Title)
		for _, row := range page.Board.Rows[1:] {
			// A chart shows Dh as D.
			phrases = append(phrases, strings.ReplaceAll(strings.Join(row, " "), "Dh", "D"))
		}
	}
	return phrases
}

func TestEveryItalianLessonFitsTheSmallestWindow(t *testing.T) {
	langtest.Italian(t)
	wordy := blackjack.Classic()
	wordy.HitSoft17 = true
	wordy.NoHoleCard = true
	wordy.Surrender = blackjack.SurrenderLate
	for _, rules := range []blackjack.Rules{blackjack.Classic(), wordy} {
		r := openNarrowRoom(t, rules)
		for _, step := range train.Steps() {
			pages, err := r.session.Lesson(step)
			if err != nil {
				t.Fatal(err)
			}
			for i, page := range pages {
				phrases := append(phrasesOf(page), step.Title())
				if i == len(pages)-1 {
					phrases = append(phrases, passMarkLine(step).Full)
				}
				r.fits(func() error { return r.teach(step, pages[i:]) }, phrases...)
			}
		}
	}
}

// The careless pupils look at each page of a drill, and answer without a thought.
type (
	carelessHands struct {
		narrowRoom
		train.HandPresenter
	}
	carelessCounts struct {
		narrowRoom
		train.CountPresenter
	}
	carelessChoices struct {
		narrowRoom
		train.ChoicePresenter
	}
)

func errorOf[T any](_ T, err error) error { return err }

func (c carelessHands) Ask(q train.HandQuestion) (blackjack.Action, error) {
	phrases := []string{q.Prompt}
	list, _ := answerList(q)
	for _, item := range list.Items {
		phrases = append(phrases, item.Label)
	}
	c.fits(func() error { return errorOf(c.HandPresenter.Ask(q)) }, phrases...)
	return q.Legal[len(q.Legal)-1], nil
}

func (c carelessHands) ShowGrade(q train.HandQuestion, answer blackjack.Action, grade train.Grade) error {
	if grade.Right {
		return c.HandPresenter.ShowGrade(q, answer, grade)
	}
	c.fits(func() error { return c.HandPresenter.ShowGrade(q, answer, grade) }, grade.Text)
	return nil
}

func (c carelessCounts) Brief(lines ...words.Line) error {
	var phrases []string
	for _, line := range lines {
		phrases = append(phrases, line.Full)
	}
	c.fits(func() error { return c.CountPresenter.Brief(lines...) }, phrases...)
	return nil
}

func (carelessCounts) Flash(train.CountRun) error { return nil }

func (c carelessCounts) Ask(q train.NumberQuestion) (float64, error) {
	c.fits(func() error { return errorOf(c.CountPresenter.Ask(q)) }, q.Prompt, q.Label)
	return 5, nil
}

func (c carelessCounts) ShowVerdict(_ bool, verdict words.Line) error {
	c.fits(func() error { return c.CountPresenter.ShowVerdict(false, verdict) }, verdict.Full)
	return nil
}

func (c carelessChoices) Ask(q train.ChoiceQuestion) (int, error) {
	phrases := phrasesOf(q.Page)
	for _, choice := range q.Choices {
		phrases = append(phrases, choice.Label)
	}
	c.fits(func() error { return errorOf(c.ChoicePresenter.Ask(q)) }, phrases...)
	return 0, nil
}

func (c carelessChoices) ShowVerdict(q train.ChoiceQuestion, right bool, verdict words.Line) error {
	c.fits(func() error { return c.ChoicePresenter.ShowVerdict(q, right, verdict) }, verdict.Full)
	return nil
}

func (r narrowRoom) careless(step train.Step) train.Presenters {
	shown := r.presenters(step)
	return train.Presenters{Hands: carelessHands{r, shown.Hands}, Counts: carelessCounts{r, shown.Counts}, Choices: carelessChoices{r, shown.Choices}}
}

func TestEveryItalianStepFitsTheSmallestWindow(t *testing.T) {
	langtest.Italian(t)
	r := openNarrowRoom(t, blackjack.Classic())
	for _, step := range slices.DeleteFunc(train.Steps(), func(s train.Step) bool { return s == train.StepTest }) {
		result, err := r.session.RunStep(t.Context(), step, r.careless(step))
		if err != nil {
			t.Fatal(err)
		}
		r.fits(func() error { return errorOf(r.report(result, step)) }, "Il tuo risultato", afterResult(result, step)[0].Full, "Il corso", "Errori")
	}
	marks := train.Marks{{Part: train.PartPlay, Asked: 33, Needed: 30}, {Part: train.PartCount, Asked: 10, Correct: 10, Needed: 8}, {Part: train.PartBets, Asked: 23, Needed: 20}}
	failed := train.Result{Step: train.StepTest, Marks: marks, Exam: &train.Exam{Rounds: 23, Net: -123_000}}
	r.fits(func() error { return errorOf(r.report(failed, train.StepTest)) },
		"Pagella", "Conteggio 10 su 10 minimo 8", "23 mani", "-1.230,00 €", afterResult(failed, 0)[0].Full)
	phrases := []string{"da rifare"}
	for _, step := range train.Steps() {
		phrases = append(phrases, step.Title())
	}
	r.fits(func() error { return errorOf(r.offerPath()) }, phrases...)
}

func TestEveryItalianDrillFitsTheSmallestWindow(t *testing.T) {
	langtest.Italian(t)
	r := openNarrowRoom(t, blackjack.Classic())
	var notes []string
	for _, entry := range r.entries() {
		notes = append(notes, entry.note.String())
	}
	r.fits(r.drillMenu.run, notes...)
	r.fits(r.startStrategy, "nessun asso vale 11")
	r.fits(r.startCount, "una alla volta")
	r.session.Questions = 6
	for _, c := range []struct {
		drill train.Drill
		deal  train.Deal
	}{
		{drill: train.DrillStrategy}, {drill: train.DrillIndices}, {drill: train.DrillTrueCount},
		{drill: train.DrillCount}, {train.DrillCount, train.DealTable}, {train.DrillCount, train.DealCountdown},
	} {
		r.session.Deal = c.deal
		if err := r.session.Run(t.Context(), c.drill, r.careless(0)); err != nil {
			t.Fatal(err)
		}
		r.fits(func() error { return r.offerAgain(c.drill) }, drillTitles[c.drill].String()+": risultato", "Risposte giuste")
	}
	report, err := r.session.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range DrawProgress(report, 39) {
		if text.Width(row) > 39 {
			t.Errorf("%q is too wide", row)
		}
	}
}
