package train

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// frozenCourse is version 1 of the course's file. Every later release must read it.
const frozenCourse = `{"version":1,"steps":{"hard":{"tries":2,"best":[{"part":"hard","asked":20,"correct":19,"needed":18}]},` +
	`"test":{"tries":1,"best":[{"part":"play","asked":20,"correct":20,"needed":18},{"part":"count","asked":8,"correct":6,"needed":7},` +
	`{"part":"bets","asked":23,"correct":21,"needed":20}]}}}` + "\n"

func coursePath(dir string) string {
	return filepath.Join(dir, "training", uuid.Nil.String()+".course.json")
}

func dirWithCourse(t *testing.T, content string) string {
	t.Helper()
	dir := dirWithProgress(t, frozenProgress)
	if err := os.WriteFile(coursePath(dir), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func courseIn(t *testing.T, dir string) *Course {
	t.Helper()
	course, err := LoadCourse(dir, uuid.Nil)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func TestTheFrozenCourseIsWrittenByTwoVisitsAndRead(t *testing.T) {
	t.Parallel()
	dir := dirWithProgress(t, frozenProgress)
	one, other := courseIn(t, dir), courseIn(t, dir)
	for _, err := range []error{
		one.record(StepHard, Marks{{"hard", 20, 19, 18}}),
		other.record(StepTest, Marks{{PartPlay, 20, 20, 18}, {PartCount, 8, 6, 7}, {PartBets, 23, 21, 20}}),
		one.record(StepHard, Marks{{"hard", 20, 3, 18}}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	wantFile(t, coursePath(dir), frozenCourse)
	wantFile(t, progressPath(dir), frozenProgress)

	course := courseIn(t, dirWithCourse(t, frozenCourse))
	if !course.Passed(StepHard) || course.Passed(StepTest) || course.Next() != StepSoft || course.After(StepTest) != StepRules {
		t.Errorf("read as %+v", course.Figures())
	}
}

func TestADamagedCourseIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	t.Parallel()
	for _, damaged := range []string{frozenCourse[:60], "", strings.Replace(frozenCourse, ":19", ":21", 1)} {
		dir := dirWithCourse(t, damaged)
		if course := courseIn(t, dir); course.Warning() == "" || course.Next() != StepRules {
			t.Errorf("%q is read as %+v", damaged, course)
		}
		wantFile(t, coursePath(dir)+".damaged", damaged)
	}
	const newer = `{"version":2}`
	dir := dirWithCourse(t, newer)
	if _, err := LoadCourse(dir, uuid.Nil); err == nil {
		t.Error("a newer file is read")
	}
	wantFile(t, coursePath(dir), newer)
}

func TestTheCourseTeachesEachOfTheIllustrious18(t *testing.T) {
	t.Parallel()
	taught := map[strategy.Cell]bool{}
	for _, index := range illustrious18() {
		taught[index.Cell] = true
		if !index.Illustrious() {
			t.Errorf("%+v is not one of them", index)
		}
	}
	if len(taught) != 18 {
		t.Errorf("%d are taught", len(taught))
	}
}

func examOf(t *testing.T) *Exam {
	t.Helper()
	exam, err := newExam(1)
	if err != nil {
		t.Fatal(err)
	}
	return exam
}

func TestTheExamJudgesBetsByTheRamp(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		running, left int
		euros         money.Cents
		right         bool
	}{
		{-4, 208, 10, true}, {7, 208, 20, false}, {8, 208, 20, true}, {8, 208, 25, false}, {9, 156, 40, true}, {20, 104, 80, true}, {20, 104, 40, false},
		// So many cards lie between three decks and three and a half.
		{9, 170, 40, true}, {9, 170, 20, true}, {9, 182, 40, false},
	} {
		exam := examOf(t)
		exam.MarkBet(Sighting{c.running, c.left}, c.euros*money.Euro)
		if right := exam.bets.Correct == 1; right != c.right {
			t.Errorf("%+v: %v", c, exam.misses)
		}
	}
}

func TestTheExamJudgesPlayByTheTaughtIndices(t *testing.T) {
	t.Parallel()
	moves := []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double}
	offer := []blackjack.Action{blackjack.Insure, blackjack.Decline}
	for _, c := range []struct {
		cards     string
		trueCount int
		legal     []blackjack.Action
		want      blackjack.Action
	}{
		{"Th 6s Kd", 0, moves, blackjack.Stand}, {"Th 6s Kd", -1, moves, blackjack.Hit},
		{"Th 2s 4d", -1, moves, blackjack.Hit}, {"5h 6s Ad", 1, moves, blackjack.Double}, {"Th 4s Kd", 9, moves, blackjack.Hit},
		{"Th 6s Ad", 3, offer, blackjack.Insure}, {"Th 6s Ad", 2, offer, blackjack.Decline},
	} {
		cards := showing("", c.cards).Cards
		hand := blackjack.Hand{Cards: cards[:2], Score: holding(cards[:2]).score()}
		for _, move := range c.legal {
			exam := examOf(t)
			at := Sighting{Running: 3 * c.trueCount, Left: 3 * cardsPerDeck}
			exam.MarkBet(at, ExamUnit)
			exam.MarkMove(at, hand, cards[2], c.legal, move)
			if right := exam.play.Correct == 1; right != (move == c.want) {
				t.Errorf("%s at %d: %s is marked %v", c.cards, c.trueCount, move, right)
			}
		}
	}
}
