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

// speech is what has been said at the table since the player's last move.
type speech struct {
	said []words.Line
	// result is the line of said that ends the round. It is never dropped for room.
	result words.Line
	// review is the line of said that is the coach's word on the round.
	review words.Line
	// news holds the lines of said that a shared table has announced.
	news []words.Line
	// refusal says why the last input did nothing. It follows said.
	refusal words.Line
	// hint is the coach's, among the question's own lines. It starts a row.
	hint words.Line
}

func (s *speech) clear() { *s = speech{} }

func (s *speech) lines() []words.Line { return append(slices.Clone(s.said), s.refusal) }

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
		s.remove(s.review)
		s.review = lines[0]
	case occasion == game.News:
		for len(s.news) > max(newsKept-len(lines), 0) {
			s.remove(s.news[0])
			s.news = s.news[1:]
		}
		s.news = append(s.news, lines...)
	}
	s.said = append(s.said, lines...)
}

func (s *speech) remove(line words.Line) {
	if i := slices.Index(s.said, line); i >= 0 {
		s.said = slices.Delete(s.said, i, i+1)
	}
}

// markResult takes the last line to be the round's result.
func (s *speech) markResult() {
	if len(s.said) > 0 {
		s.result = s.said[len(s.said)-1]
	}
}

func (s *speech) trim() { s.said = s.said[max(0, len(s.said)-linesKept):] }

// vital returns the end of all that must not be dropped for room: from the result,
// or else from the refusal and the question's own lines.
func (s *speech) vital(all, question []words.Line) []words.Line {
	if i := slices.Index(all, s.result); i >= 0 {
		return all[i:]
	}
	return menu.Visible(append([]words.Line{s.refusal}, question...))
}

// layOut sets lines in at least least rows and at most most. With room, each voice
// starts a row. Without, the oldest lines go first, but never the round's result.
func (s *speech) layOut(lines []words.Line, width, least, most int) []string {
	rows := rowPerVoice(lines, width)
	flowed := paint.Flow(lines, width)
	if len(rows) > least || (len(rows) > least-2 && len(flowed) <= least-2) {
		rows = flowed
	}
	if apart := s.setApart(lines, width, most); apart != nil {
		rows = apart
	}
	for len(rows) > most && len(lines) > 1 {
		if lines[0] == s.result {
			lines = slices.Concat(lines[:1], lines[2:])
		} else {
			lines = lines[1:]
		}
		rows = paint.Flow(lines, width)
	}
	if len(rows) < least {
		rows = append([]string{""}, rows...)
	}
	return append(rows, make([]string, max(0, least-len(rows)))...)
}

// rowPerVoice starts a row wherever the tone changes.
func rowPerVoice(lines []words.Line, width int) []string {
	var rows []string
	start := 0
	for end := 1; end <= len(lines); end++ {
		if end == len(lines) || lines[end].Tone != lines[start].Tone {
			rows = append(rows, paint.Flow(lines[start:end], width)...)
			start = end
		}
	}
	return rows
}

// setApart starts a row at the hint or the round's result, and if it can, another
// after it. It returns nil if there is neither, or no room.
func (s *speech) setApart(lines []words.Line, width, most int) []string {
	last := max(slices.Index(lines, s.hint), slices.Index(lines, s.result))
	if last < 0 {
		return nil
	}
	// The wins and losses just before a result belong with it.
	first := last
	for lines[last] == s.result && first > 0 && (lines[first-1].Tone == words.Win || lines[first-1].Tone == words.Loss) {
		first--
	}
	for _, paragraphs := range [][][]words.Line{
		{lines[:first], lines[first : last+1], lines[last+1:]},
		{lines[:first], lines[first:]},
		{lines[:last], lines[last:]},
	} {
		var rows []string
		for _, paragraph := range paragraphs {
			rows = append(rows, paint.Flow(paragraph, width)...)
		}
		if len(rows) <= most {
			return rows
		}
	}
	return nil
}
