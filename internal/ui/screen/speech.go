package screen

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// A shared table keeps talking between the player's moves, so only so much of it is kept.
const (
	linesKept = 12
	newsKept  = 2
)

// utterance is a line, and why it was said.
type utterance struct {
	words.Line
	occasion game.Occasion
	// narration says that the line tells what the table shows, and so is the first to go.
	narration bool
}

// speech is what has been said at the table since the player's last move.
type speech struct {
	said []utterance
	// refusal says why the last input did nothing. It follows said.
	refusal words.Line
}

func (s *speech) clear() { *s = speech{} }

func (s *speech) lines() []words.Line { return append(linesOf(s.said), s.refusal) }

func linesOf(said []utterance) []words.Line {
	var lines []words.Line
	for _, u := range said {
		lines = append(lines, u.Line)
	}
	return lines
}

func (s *speech) add(occasion game.Occasion, lines []words.Line) {
	lines = menu.Visible(lines)
	switch {
	case occasion == game.Reply:
		s.clear()
	case len(lines) == 0:
		return
	case occasion == game.Refusal:
		s.refusal = lines[0]
		return
	case occasion == game.Review:
		s.keepLast(0, occasion)
	case occasion == game.News:
		s.keepLast(newsKept-len(lines), occasion)
	}
	for _, line := range lines {
		s.said = append(s.said, utterance{Line: line, occasion: occasion})
	}
}

func (s *speech) narrate(line words.Line) {
	if line.Brief != "" {
		s.said = append(s.said[max(0, len(s.said)+1-linesKept):], utterance{Line: line, narration: true})
	}
}

// keepLastNarration makes the last line of narration last as long as a remark.
func (s *speech) keepLastNarration() {
	for i, u := range slices.Backward(s.said) {
		if u.narration {
			s.said[i].narration = false
			return
		}
	}
}

// keepLast drops all but so many of the lines of one occasion.
func (s *speech) keepLast(count int, occasion game.Occasion) {
	for i, u := range slices.Backward(s.said) {
		if u.occasion != occasion {
			continue
		}
		count--
		if count < 0 {
			s.said = slices.Delete(s.said, i, i+1)
		}
	}
}

// layOut sets what was said and then a question, which starts a row. The oldest
// narration goes until they fit the usual rows, and its last line if they pass the
// kept ones. The rest goes, oldest first, only past the most rows.
func (s *speech) layOut(question []words.Line, width, usual, kept, most int) []string {
	asked := menu.Evenly(slices.Compact(menu.Visible(append([]words.Line{s.refusal}, question...))), width)
	said := slices.Clone(s.said)
	isNarration := func(u utterance) bool { return u.narration }
	for {
		rows := append(flow(said, width, usual-len(asked)), asked...)
		drop := slices.IndexFunc(said, isNarration)
		switch {
		case drop >= 0 && len(rows) > kept:
		case drop >= 0 && len(rows) > usual && slices.ContainsFunc(said[drop+1:], isNarration):
		case len(rows) > most && len(said) > 0:
			drop = 0
		default:
			return rows
		}
		said = slices.Delete(said, drop, drop+1)
	}
}

// flow runs lines together. If that stays within so many rows, it breaks between two lines, as late as it can.
func flow(said []utterance, width, rows int) []string {
	lines := linesOf(said)
	together := paint.Flow(lines, width)
	for split := len(lines) - 1; split > 0; split-- {
		apart := append(paint.Flow(lines[:split], width), paint.Flow(lines[split:], width)...)
		if len(apart) <= max(rows, len(together)) {
			return apart
		}
	}
	return menu.Evenly(lines, width)
}
