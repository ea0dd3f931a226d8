package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// DrawProgress draws the chart by how well each cell is known, and then the figures of each skill.
func DrawProgress(report train.Report, width int) []string {
	const legend = "H known  h learning  h! missed  . new"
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
	sentences := []string{strings.Join(progressHeading(report), ", "), cost, "Hands: " + tally}
	var missed []string
	for _, cell := range report.Cells {
		if cell.Level == train.Weak.String() {
			missed = append(missed, cell.Situation)
		}
	}
	if len(missed) > 0 {
		sentences = append(sentences, "Missed: "+text.List(missed, "and")+".")
	}
	for _, skill := range report.Skills {
		if skill.Asked > 0 {
			sentences = append(sentences, fmt.Sprintf("%s: %s asked, %d%% right, in %.1f seconds each.",
				prompt.Label(skill.Name), text.Number(skill.Asked), train.PercentRight(skill.Correct, skill.Asked), skill.MeanSeconds))
		}
	}
	return append(sentences, "The course: "+courseSentence(report.Course))
}

// drawCourse lists the steps only once one has been tried.
func drawCourse(course train.CourseFigures, width int) []string {
	rows := text.Wrap("The course: "+courseSentence(course), width)
	if !slices.ContainsFunc(course.Steps, func(step train.StepFigures) bool { return step.Tries > 0 }) {
		return rows
	}
	for _, step := range course.Steps {
		rows = append(rows, text.Pad(step.Step.Title(), len("The Illustrious 18  "))+standingOf(step))
	}
	return rows
}

// progressHeading is a sentence that names the game, as phrases of a list.
func progressHeading(report train.Report) []string {
	phrases := ruleset.GameOffTheTop(report.Rules())
	phrases[0] = "Progress for " + phrases[0]
	phrases[len(phrases)-1] += "."
	return phrases
}

func progressSummary(report train.Report) (cost, tally string) {
	standing := report.Standing()
	cost = "The strategy drill fills in this chart, and prices your errors."
	if standing.Asked > 0 {
		cost = fmt.Sprintf("Your errors in the hands asked so far cost %s an hour, at %d rounds of %s.",
			report.HourlyCost, train.RoundsPerHour, report.Bet.Short())
	}
	levels := standing.Levels
	tally = fmt.Sprintf("%d known, %d learning, %d missed, %d new.",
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

func drawSkills(skills []train.SkillFigures) []string {
	rows := [][]string{{"", "Asked", "Right", "Time"}}
	for _, skill := range skills {
		row := []string{skill.Name, "0", "-", "-"}
		if skill.Asked > 0 {
			right := fmt.Sprintf("%d%%", train.PercentRight(skill.Correct, skill.Asked))
			row = []string{skill.Name, text.Number(skill.Asked), right, fmt.Sprintf("%.1fs", skill.MeanSeconds)}
		}
		rows = append(rows, row)
	}
	return text.Columns(rows)
}
