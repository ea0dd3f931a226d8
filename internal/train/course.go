package train

import (
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

const courseVersion = 1

// Mark is how one part of a step went.
type Mark struct {
	Part    string `json:"part"`
	Asked   int    `json:"asked"`
	Correct int    `json:"correct"`
	// Needed is how many right answers pass.
	Needed int `json:"needed"`
}

// Passed reports whether the pass mark was reached. A part with no questions proves nothing.
func (m Mark) Passed() bool { return m.Asked > 0 && m.Correct >= m.Needed }

// Marks are those of one try at a step. Only the final test has more than one.
type Marks []Mark

// Passed reports whether every part was.
func (marks Marks) Passed() bool {
	return len(marks) > 0 && !slices.ContainsFunc(marks, func(m Mark) bool { return !m.Passed() })
}

// Total adds the parts up.
func (marks Marks) Total() (correct, asked int) {
	for _, m := range marks {
		correct += m.Correct
		asked += m.Asked
	}
	return correct, asked
}

// beats puts a pass before any failure, and then the greater share of right answers first.
func (marks Marks) beats(other Marks) bool {
	if marks.Passed() != other.Passed() {
		return marks.Passed()
	}
	correct, asked := marks.Total()
	otherCorrect, otherAsked := other.Total()
	return correct*otherAsked >= otherCorrect*asked
}

// stepRecord is how a step has gone, over the tries that were finished.
type stepRecord struct {
	Tries int   `json:"tries"`
	Best  Marks `json:"best"`
}

// courseFile is apart from the drills' file, which the first release writes back without what it does not know.
type courseFile struct {
	Version int                   `json:"version"`
	Steps   map[string]stepRecord `json:"steps"`
}

func (f courseFile) plausible() bool {
	const mostAsked = 10_000
	for _, record := range f.Steps {
		for _, m := range record.Best {
			if m.Correct < 0 || m.Correct > m.Asked || m.Asked > mostAsked || m.Needed < 0 || m.Needed > m.Asked {
				return false
			}
		}
		if record.Tries < 0 {
			return false
		}
	}
	return f.Version == courseVersion
}

// Course is how far a pupil has come on the path. The zero Course is a beginner's, and is kept in memory only.
type Course struct {
	steps   map[string]stepRecord
	path    string
	warning string
}

// LoadCourse reads an account's course, as [Load] reads its drills.
func LoadCourse(dataDir string, id uuid.UUID) (*Course, error) {
	return loadCourse(filepath.Join(dataDir, folderName, id.String()+".course.json"))
}

func loadCourse(path string) (*Course, error) {
	var file courseFile
	aside, err := readStored(path, courseVersion, &file)
	if err != nil {
		return nil, err
	}
	if aside != "" {
		warning := lang.Sprintf("the course's progress was damaged, so it starts afresh; the old file is now %s", aside)
		return &Course{path: path, warning: warning}, nil
	}
	return &Course{path: path, steps: file.Steps}, nil
}

// Warning says what LoadCourse set aside, or is empty.
func (c *Course) Warning() string { return c.warning }

// record adds a try to the file as it now is. If that fails, the try still counts for this visit.
func (c *Course) record(step Step, marks Marks) error {
	c.add(step, marks)
	if c.path == "" {
		return nil
	}
	return whileLocked(c.path, func() error {
		merged, err := loadCourse(c.path)
		if err != nil {
			return err
		}
		merged.add(step, marks)
		c.steps = merged.steps
		return writeStored(c.path, courseFile{courseVersion, merged.steps})
	})
}

func (c *Course) add(step Step, marks Marks) {
	record := c.steps[step.String()]
	record.Tries++
	if marks.beats(record.Best) {
		record.Best = marks
	}
	if c.steps == nil {
		c.steps = map[string]stepRecord{}
	}
	c.steps[step.String()] = record
}

// Passed reports whether a step has ever been passed.
func (c *Course) Passed(step Step) bool { return c.steps[step.String()].Best.Passed() }

// Next returns the step after the furthest that has been passed, so that a pupil who skips ahead is not sent back.
func (c *Course) Next() Step {
	var furthest Step
	for _, step := range Steps() {
		if c.Passed(step) {
			furthest = step
		}
	}
	return c.After(furthest)
}

// After returns the first step beyond one that is yet to be passed, or else the first that was skipped, or else 0.
func (c *Course) After(from Step) Step {
	steps := Steps()
	for _, step := range slices.Concat(steps[from:], steps[:from]) {
		if !c.Passed(step) {
			return step
		}
	}
	return 0
}

// CourseFigures are a [Course] as a report gives it.
type CourseFigures struct {
	// Next is 0, and has no name, once all are passed.
	Next   Step          `json:"next"`
	Passed int           `json:"passed"`
	Steps  []StepFigures `json:"steps"`
}

// StepFigures say how one step has gone.
type StepFigures struct {
	Step   Step  `json:"name"`
	Passed bool  `json:"passed"`
	Tries  int   `json:"tries"`
	Best   Marks `json:"best"`
}

// Figures sums up the whole path.
func (c *Course) Figures() CourseFigures {
	figures := CourseFigures{Next: c.Next()}
	for _, step := range Steps() {
		record := c.steps[step.String()]
		figures.Steps = append(figures.Steps, StepFigures{step, c.Passed(step), record.Tries, append(Marks{}, record.Best...)})
		if c.Passed(step) {
			figures.Passed++
		}
	}
	return figures
}
