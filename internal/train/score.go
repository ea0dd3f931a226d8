package train

import (
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Score is how one drill has gone.
type Score struct {
	Asked   int `json:"asked"`
	Correct int `json:"correct"`

	// misses has a sentence for each wrong answer, in the order asked.
	misses []string
	// listsAll is set in a test, where the summary is the only place that shows a miss.
	listsAll bool
}

func (s *Score) add(right bool, miss string) {
	s.Asked++
	if right {
		s.Correct++
	} else {
		s.misses = append(s.misses, miss)
	}
}

// Summary says the score and the latest misses, or all of them after a test. It
// is empty if nothing was answered.
func (s *Score) Summary() []words.Line {
	const mostListed = 5
	if s.Asked == 0 {
		return nil
	}
	lines := []words.Line{words.Say(words.Info, "You answered %d of %d right (%d%%).", s.Correct, s.Asked, PercentRight(s.Correct, s.Asked))}
	unlisted := 0
	if !s.listsAll {
		unlisted = max(0, len(s.misses)-mostListed)
	}
	for _, miss := range s.misses[unlisted:] {
		lines = append(lines, words.Line{Full: "  " + miss})
	}
	if unlisted > 0 {
		lines = append(lines, words.Line{Full: "  " + lang.Sprintf("And %s before these.", text.Count(unlisted, "mistake"))})
	}
	return lines
}

// PercentRight rounds to the nearest percent, but keeps 100 for a perfect score.
// At least one question must have been asked.
func PercentRight(correct, asked int) int {
	percent := (200*correct + asked) / (2 * asked)
	if correct < asked {
		return min(percent, 99)
	}
	return percent
}
