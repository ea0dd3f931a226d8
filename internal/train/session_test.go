package train_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// pupil takes two seconds over each answer and a second over each flash. It
// stands on every hand, answers 99 to every number, and stops after so many answers.
type pupil struct {
	clock       *clockwork.FakeClock
	answersLeft int
	runLengths  []int
	verdicts    []string
}

func (p *pupil) think() error {
	if p.answersLeft == 0 {
		return io.EOF
	}
	p.answersLeft--
	p.clock.Advance(2 * time.Second)
	return nil
}

type handPupil struct{ *pupil }

func (p handPupil) Ask(train.HandQuestion) (blackjack.Action, error) {
	return blackjack.Stand, p.think()
}

func (p handPupil) ShowGrade(_ train.HandQuestion, _ blackjack.Action, grade train.Grade) error {
	p.verdicts = append(p.verdicts, grade.Text)
	return nil
}

type countPupil struct{ *pupil }

func (countPupil) Brief(...words.Line) error { return nil }

func (p countPupil) Flash(run train.CountRun) error {
	p.runLengths = append(p.runLengths, len(run.Flashes))
	p.clock.Advance(time.Duration(len(run.Flashes)) * time.Second)
	return nil
}

func (p countPupil) Ask(train.NumberQuestion) (float64, error) { return 99, p.think() }

func (p countPupil) ShowVerdict(_ bool, verdict words.Line) error {
	p.verdicts = append(p.verdicts, verdict.Full)
	return nil
}

// runDrill has a pupil give so many answers at the classic table, and then stop.
func runDrill(t *testing.T, settings train.Settings, drill train.Drill, answers int) (*train.Session, *pupil) {
	t.Helper()
	p := &pupil{clock: clockwork.NewFakeClock(), answersLeft: answers}
	settings.Clock = p.clock
	settings.Rules = blackjack.Classic()
	settings.Counter.System = strategy.Systems()[0]
	session := train.NewSession(settings)
	if err := session.Run(t.Context(), drill, train.Presenters{Hands: handPupil{p}, Counts: countPupil{p}}); !errors.Is(err, io.EOF) {
		t.Fatalf("the drill ended in %v, not in the presenter's error", err)
	}
	return session, p
}

func skillFigures(t *testing.T, session *train.Session, name string) train.Figures {
	t.Helper()
	report, err := session.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, skill := range report.Skills {
		if skill.Name == name {
			return skill.Figures
		}
	}
	t.Fatalf("the report has no skill %q", name)
	return train.Figures{}
}

func TestAnswersAreTimedWithoutTheirCards(t *testing.T) {
	t.Parallel()
	for skill, drill := range map[string]train.Drill{"strategy": train.DrillStrategy, "running-count": train.DrillCount} {
		session, _ := runDrill(t, train.Settings{}, drill, 3)
		if got := skillFigures(t, session, skill); got.Asked != 3 || got.MeanSeconds != 2 {
			t.Errorf("%s has %+v, want 3 answers of 2 seconds", skill, got)
		}
	}
}

func TestACountdownIsTimedWithItsCards(t *testing.T) {
	t.Parallel()
	session, p := runDrill(t, train.Settings{Deal: train.DealCountdown}, train.DrillCount, 1)
	cards := p.runLengths[0]
	want := fmt.Sprintf("%d cards in %d.0 seconds", cards, cards)
	if got := skillFigures(t, session, "countdown"); got.MeanSeconds != float64(cards+2) || !strings.Contains(p.verdicts[0], want) {
		t.Errorf("got %+v and %q", got, p.verdicts)
	}
}

func TestATestShowsNoGradeAndListsEveryMiss(t *testing.T) {
	t.Parallel()
	for _, drill := range []train.Drill{train.DrillStrategy, train.DrillCount, train.DrillTrueCount} {
		session, p := runDrill(t, train.Settings{Test: true}, drill, 30)
		score := session.Score
		listed := len(score.Summary()) - 1
		if len(p.verdicts) > 0 || score.Asked != 30 || listed != score.Asked-score.Correct || listed <= 6 {
			t.Errorf("%v showed %q, and ended in %v", drill, p.verdicts, score.Summary())
		}
	}
}

func TestAPracticeListsOnlyItsLatestMisses(t *testing.T) {
	t.Parallel()
	session, p := runDrill(t, train.Settings{}, train.DrillCount, 8)
	summary := session.Score.Summary()
	if len(p.verdicts) != 8 || len(summary) != 7 || summary[6].Full != "  And 3 mistakes before these." {
		t.Errorf("showed %q, and ended in %v", p.verdicts, summary)
	}
}

func TestADrillThatIsStoppedIsSaved(t *testing.T) {
	t.Parallel()
	store, err := account.NewStore(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	ada, err := store.Create("Ada", 100*money.Euro)
	if err != nil {
		t.Fatal(err)
	}
	runDrill(t, train.Settings{Store: store, Pupil: ada.ID}, train.DrillCount, 7)
	progress, err := train.Load(store.Dir(), ada.ID)
	if err != nil || progress.Skill(train.SkillRunning).Asked != 7 {
		t.Errorf("loaded %+v, %v", progress, err)
	}
}

// savedAfterDrills returns the file of a new pupil's progress after a few answers to each drill, without its dates.
func savedAfterDrills(t *testing.T) string {
	t.Helper()
	store, err := account.NewStore(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	ada, err := store.Create("Ada", 100*money.Euro)
	if err != nil {
		t.Fatal(err)
	}
	sixteen := strategy.Index{Cell: strategy.Cell{Row: strategy.Row{Kind: strategy.Hard, Total: 16}, Up: 10}, Action: blackjack.Stand}
	settings := train.Settings{Store: store, Pupil: ada.ID, Indices: []strategy.Index{sixteen}}
	for _, drill := range []train.Drill{train.DrillStrategy, train.DrillIndices, train.DrillCount} {
		runDrill(t, settings, drill, 4)
	}
	saved, err := os.ReadFile(filepath.Join(store.Dir(), "training", ada.ID.String()+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`"last":"[^"]*"`).ReplaceAllString(string(saved), "")
}

func TestSavedProgressIsTheSameInEveryLanguage(t *testing.T) {
	english := savedAfterDrills(t)
	langtest.Italian(t)
	if italian := savedAfterDrills(t); italian != english || !strings.Contains(italian, "hard 16 v 10: stand at 0") {
		t.Errorf("in Italian:\n%s\nin English:\n%s", italian, english)
	}
	if step, err := train.ParseStep("Conteggio-Reale"); err != nil || step.String() != "true-count" {
		t.Errorf("the step is kept as %q, %v", step, err)
	}
}
