package challenge

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Mark is how a round went. It tells nothing of the cards: a blackjack is a win like any other.
type Mark uint8

// The marks.
const (
	Unplayed Mark = iota
	Won
	Lost
	Pushed
)

var marks = [...]struct{ name, emoji, ascii string }{
	{"unplayed", "⬛", "."}, {"won", "🟩", "+"}, {"lost", "🟥", "-"}, {"pushed", "🟨", "="},
}

func (m Mark) String() string { return marks[m].name }

// MarshalText writes the name, such as "won".
func (m Mark) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Marks returns a mark for each of the [Rounds] rounds.
func (r Result) Marks() []Mark {
	all := make([]Mark, Rounds)
	for i, round := range r.History {
		switch {
		case round.Net > 0:
			all[i] = Won
		case round.Net < 0:
			all[i] = Lost
		default:
			all[i] = Pushed
		}
	}
	return all
}

// Share returns a few lines to send to a friend: the code, a row of marks for each stage, and the score.
// The words are in the player's language. The code and the marks are the same in all.
func (r Result) Share() []string {
	return r.share(r.Chips.Short(), func(m Mark) string { return marks[m].emoji })
}

// ShareASCII is [Result.Share] in ASCII, but for the code itself.
func (r Result) ShareASCII() []string {
	chips := strings.TrimSpace(strings.Replace(r.Chips.Short(), "€", "EUR ", 1)) //lang:english The currency's code is the same everywhere.
	return r.share(chips, func(m Mark) string { return marks[m].ascii })
}

func (r Result) share(chips string, draw func(Mark) string) []string {
	title := lang.Sprintf("twentyone challenge %s", r.Code)
	if r.Replay {
		title = lang.Sprintf("twentyone challenge %s (replay)", r.Code)
	}
	lines := []string{title}
	for stage := range slices.Chunk(r.Marks(), RoundsPerStage) {
		var row strings.Builder
		for _, mark := range stage {
			row.WriteString(draw(mark))
		}
		lines = append(lines, row.String())
	}
	standing := r.Medal.String()
	switch {
	case !r.Finished:
		standing = lang.Text("{challenge}unfinished")
	case r.Medal == NoMedal:
		standing = lang.Text("no medal")
	}
	return append(lines, lang.Sprintf("%s, %s, %d%% right", chips, standing, r.RightPercent()))
}
