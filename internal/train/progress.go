package train

import (
	"path/filepath"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

const fileVersion = 1

// Skill names something that a counting drill grades. It is a key in the progress file.
type Skill string

// The skills.
const (
	SkillRunning    Skill = "running-count"
	SkillCountdown  Skill = "countdown"
	SkillDecks      Skill = "decks-left"
	SkillConversion Skill = "true-count"
	SkillBet        Skill = "bet"
)

// Results say how some questions went.
type Results struct {
	Asked, Correct int
	// Mean is the mean time that an answer took.
	Mean time.Duration
}

// totals are the sums that are stored for a fact or a skill.
type totals struct {
	Asked   int   `json:"asked"`
	Correct int   `json:"correct"`
	Millis  int64 `json:"millis"`
}

func totalsOf(right bool, took time.Duration) totals {
	t := totals{Asked: 1, Millis: max(took, 0).Milliseconds()}
	if right {
		t.Correct = 1
	}
	return t
}

func (t totals) plus(u totals) totals {
	return totals{t.Asked + u.Asked, t.Correct + u.Correct, t.Millis + u.Millis}
}

func (t totals) results() Results {
	return Results{t.Asked, t.Correct, time.Duration(t.Millis) * time.Millisecond / time.Duration(max(t.Asked, 1))}
}

func (t totals) plausible() bool { return t.Correct >= 0 && t.Correct <= t.Asked && t.Millis >= 0 }

// A fact names a situation and its right answer, so that what is learnt at one
// table counts at every table that plays it alike.
type fact string

type progressFile struct {
	Version int              `json:"version"`
	Facts   map[fact]memory  `json:"facts"`
	Skills  map[Skill]totals `json:"skills"`
}

// Progress is what a pupil has shown so far. It is not safe for concurrent use.
type Progress struct {
	facts  map[fact]memory
	skills map[Skill]totals
	// path is empty if the progress is kept in memory only.
	path    string
	warning string
	// unsaved has a function for each answer since the last save, which adds it to a progress.
	unsaved []func(*Progress)
}

// NewProgress returns a beginner's progress, which is kept in memory only.
func NewProgress() *Progress {
	return &Progress{facts: map[fact]memory{}, skills: map[Skill]totals{}}
}

// Load reads an account's progress, without its lock. A damaged file is set aside,
// and [Progress.Warning] says so. One from a newer release is refused, and left as it is.
func Load(dataDir string, id uuid.UUID) (*Progress, error) {
	return load(filepath.Join(dataDir, folderName, id.String()+".json"))
}

func load(path string) (*Progress, error) {
	p := NewProgress()
	p.path = path
	aside, err := readStored(path, fileVersion, &progressFile{Facts: p.facts, Skills: p.skills})
	if err != nil {
		return nil, err
	}
	if aside != "" {
		p = NewProgress()
		p.path = path
		p.warning = lang.Sprintf("the training progress was damaged, so it starts afresh; the old file is now %s", aside)
	}
	return p, nil
}

func (f progressFile) plausible() bool {
	for _, m := range f.Facts {
		if !m.plausible() || m.Streak < 0 || m.Streak >= len(rests) || len(m.Recent) > recentAnswers {
			return false
		}
	}
	for _, t := range f.Skills {
		if !t.plausible() {
			return false
		}
	}
	return f.Version == fileVersion
}

// Warning says what Load set aside, or is empty.
func (p *Progress) Warning() string { return p.warning }

// Save adds the answers since the last save to the file as it now is, so that drills
// in several terminals all count. Without an account it does nothing.
func (p *Progress) Save() error {
	if p.path == "" {
		return nil
	}
	return whileLocked(p.path, func() error {
		merged, err := load(p.path)
		if err != nil {
			return err
		}
		for _, answer := range p.unsaved {
			answer(merged)
		}
		if err := writeStored(p.path, progressFile{fileVersion, merged.facts, merged.skills}); err != nil {
			return err
		}
		p.facts, p.skills = merged.facts, merged.skills
		p.unsaved = nil
		return nil
	})
}

func (p *Progress) add(answer func(*Progress)) {
	answer(p)
	if p.path != "" {
		p.unsaved = append(p.unsaved, answer)
	}
}

// Record adds an answer to a skill.
func (p *Progress) Record(skill Skill, right bool, took time.Duration) {
	p.add(func(to *Progress) { to.skills[skill] = to.skills[skill].plus(totalsOf(right, took)) })
}

func (p *Progress) recordFact(f fact, action blackjack.Action, answer totals, now time.Time) {
	p.add(func(to *Progress) { to.facts[f] = to.facts[f].after(action, answer, now) })
}

// Skill returns how a skill has gone, over all sessions.
func (p *Progress) Skill(name Skill) Results { return p.skills[name].results() }
