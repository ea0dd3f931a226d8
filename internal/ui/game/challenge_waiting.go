package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

const (
	goOnKey prompt.Key = 'g'
	// codeOnButton is how much of a code a button or a note has room for.
	codeOnButton = 12
	// waitingSaid is how many unfinished challenges plain lines name.
	waitingSaid = 3
)

// waitingBeside returns the player's unfinished challenges other than one, the last played first.
func waitingBeside(g *game, code challenge.Code) []challenge.Progress {
	waiting := challenge.Waiting(g.Store, g.sitting.member.id())
	return slices.DeleteFunc(waiting, func(p challenge.Progress) bool { return p.Code == code })
}

func briefCode(code challenge.Code) string { return text.Truncate(code.String(), codeOnButton) }

// noteWaiting adds the last unfinished challenge to the note on today's.
func noteWaiting(g *game, item *prompt.Item, today challenge.Code) {
	if waiting := waitingBeside(g, today); len(waiting) > 0 {
		item.Note += ", " + lang.Sprintf("{challenge}%s waits", briefCode(waiting[0].Code))
		item.ShortNote = lang.Text("{challenge}unfinished")
	}
}

// goOnWithOthers returns the entry that leads from one challenge's poster to the unfinished others, if there are any.
func goOnWithOthers(g *game, shown challenge.Code) []entry {
	var entries []entry
	waiting := waitingBeside(g, shown)
	for _, p := range waiting {
		entries = append(entries, entry{prompt.Item{Label: p.Code.String(), Note: roundOf(p)}, func() error { return playChallenge(g, p.Code) }})
	}
	switch len(waiting) {
	case 0:
		return nil
	case 1:
		return []entry{{prompt.Item{Label: lang.Sprintf("Go on with %s", briefCode(waiting[0].Code)), Key: goOnKey}, entries[0].do}}
	}
	return []entry{{prompt.Item{Label: lang.Sprintf("%d unfinished", len(waiting)), Key: goOnKey}, func() error {
		return g.ask.pick(&prompt.List{Title: lang.Text("Go on with a challenge")}, numbered(entries))
	}}}
}

// waitingSentences is [goOnWithOthers] for plain lines.
func waitingSentences(g *game, shown challenge.Code) (said []string) {
	waiting := waitingBeside(g, shown)
	for _, p := range waiting[:min(len(waiting), waitingSaid)] {
		said = append(said, lang.Sprintf("Challenge %s is unfinished, at %s. To go on with it, type back, and then challenge %[1]s.", p.Code, roundOf(p)))
	}
	return said
}
