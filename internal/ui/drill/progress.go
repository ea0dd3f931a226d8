package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// DrawProgress draws the chart by how well each cell is known, and then the figures of each skill.
func DrawProgress(report train.Report, width int) []string {
	legend := lang.Text("H known  h learning  h! missed  . new")
	cost, tally := progressSummary(report)
	chart := analysis.Grid(func(cell strategy.Cell) (string, paint.Ink) { return drawCell(report.At(cell)) }, width)
	gap := []string{""}
	return slices.Concat(
		text.WrapList(progressHeading(report), width),
		text.Wrap(cost, width), gap,
		[]string{legend}, chart, gap,
		text.Wrap(tally, width), gap,
		drawSkills(report.Skills), gap,
		drawCourse(report.Course, width))
}

// SayProgress is [DrawProgress] in sentences, for a screen reader.
func SayProgress(report train.Report) []string {
	cost, tally := progressSummary(report)
	sentences := []string{strings.Join(progressHeading(report), ", "), cost, lang.Sprintf("{progress}Hands: %s", tally)}
	var missed []string
	for _, cell := range report.Cells {
		if cell.Level == train.Weak.String() {
			missed = append(missed, train.CellName(cell.Cell))
		}
	}
	if len(missed) > 0 {
		sentences = append(sentences, lang.Sprintf("Missed: %s.", text.List(missed, "and")))
	}
	for _, skill := range report.Skills {
		if skill.Asked > 0 {
			sentences = append(sentences, lang.Sprintf("%s: %s asked, %d%% right, in %.1f seconds each.",
				prompt.Label(skillNames[skill.Name].String()), text.Number(skill.Asked), train.PercentRight(skill.Correct, skill.Asked), skill.MeanSeconds))
		}
	}
	return append(sentences, courseSentence(report.Course))
}

// drawCourse lists the steps only once one has been tried.
func drawCourse(course train.CourseFigures, width int) []string {
	rows := text.Wrap(courseSentence(course), width)
	if !slices.ContainsFunc(course.Steps, func(step train.StepFigures) bool { return step.Tries > 0 }) {
		return rows
	}
	titleWidth := 0
	for _, step := range course.Steps {
		titleWidth = max(titleWidth, text.Width(step.Step.Title()))
	}
	for _, step := range course.Steps {
		standing, _ := standingOf(step)
		rows = append(rows, text.Pad(step.Step.Title(), titleWidth+2)+standing)
	}
	return rows
}

// progressHeading is a sentence that names the game, as phrases of a list.
func progressHeading(report train.Report) []string {
	phrases := ruleset.GameOffTheTop(report.Rules())
	phrases[0] = lang.Sprintf("Progress for %s", phrases[0])
	phrases[len(phrases)-1] += "."
	return phrases
}

func progressSummary(report train.Report) (cost, tally string) {
	standing := report.Standing()
	cost = lang.Text("The strategy drill fills in this chart, and prices your errors.")
	if standing.Asked > 0 {
		cost = lang.Sprintf("Your errors in the hands asked so far cost %s an hour, at %d rounds of %s.",
			report.HourlyCost, train.RoundsPerHour, report.Bet.Short())
	}
	levels := standing.Levels
	tally = lang.Sprintf("%d known, %d learning, %d missed, %d new.",
		levels[train.Mastered], levels[train.Learning], levels[train.Weak], levels[train.Unseen])
	return cost, tally
}

// drawCell tells a level by its letters as well as by its colour.
func drawCell(play strategy.Play, level train.Level) (string, paint.Ink) {
	code := play.Code()
	switch level {
	case train.Mastered:
		return code, paint.Win
	case train.Learning:
		return strings.ToLower(code), paint.Info
	case train.Weak:
		return strings.ToLower(code[:1]) + "!", paint.Loss
	default:
		return ".", paint.Dim
	}
}

// skillNames has what each of a report's skills is called.
var skillNames = map[string]lang.Phrase{
	train.DrillStrategy.String():  "{skill}strategy",
	string(train.SkillRunning):    "{skill}running-count",
	string(train.SkillCountdown):  "{skill}countdown",
	string(train.SkillDecks):      "{skill}decks-left",
	string(train.SkillConversion): "{skill}true-count",
	string(train.SkillBet):        "{skill}bet",
	train.DrillIndices.String():   "{skill}indices",
}

func drawSkills(skills []train.SkillFigures) []string {
	rows := [][]string{{"", lang.Text("{column}Asked"), lang.Text("{column}Right"), lang.Text("{answer}Time")}}
	for _, skill := range skills {
		row := []string{skillNames[skill.Name].String(), "0", "-", "-"}
		if skill.Asked > 0 {
			right := fmt.Sprintf("%d%%", train.PercentRight(skill.Correct, skill.Asked))
			row = []string{skillNames[skill.Name].String(), text.Number(skill.Asked), right, lang.Sprintf("%.1fs", skill.MeanSeconds)}
		}
		rows = append(rows, row)
	}
	return text.Columns(rows)
}
