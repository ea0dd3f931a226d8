package ui

import (
	"errors"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const drillKeys = "? help   " + backKeys

// errHelp is an answer that asks for help, after which the question stands.
var errHelp = errors.New("help was asked for")

func asksHelp(typed string) bool {
	word := strings.ToLower(strings.TrimSpace(typed))
	return word == "help" || synonyms[word] == "help"
}

func asksToLeave(typed string) bool {
	word := strings.ToLower(strings.TrimSpace(typed))
	return word == "quit" || synonyms[word] == "quit"
}

// help explains the drill, and then how to answer on the screen or by lines.
func (t *training) help(onScreen bool) []string {
	const number = "Type a number, such as +3, -2 or 1.5, and press Enter."
	about := "Choose the best move for each hand. Missed hands come back."
	keys := "Press h to hit, s to stand, d to double, p to split or r to surrender; y or n answers an offer. Or use the arrows, and then Enter."
	words := "Type hit, stand, double, split or surrender, or h, s, d, p or r; yes or no answers an offer."
	switch t.Drill {
	case DrillIndices:
		about = "Choose the best move at the count given. A move changes once the count reaches its index."
	case DrillCount:
		about = "Add up the cards as they show, and give the running count. " + aboutTags(t.Counter.System)
		keys, words = "Space shows the next card. "+number, number
	case DrillTrueCount:
		about = "The decks left are the shoe less the discards. Divide the running count by them for the true count, and bet by the ramp."
		keys, words = number, number
	}
	if onScreen {
		return []string{about, keys, "Esc ends the drill, and q leaves the program. Where you type a number, follow q with Enter."}
	}
	return []string{about, words, "Type quit to end the drill and get your score."}
}

func (s *screen) drillHelp(t *training) error {
	return back(s.read(func(width int) (rows []string) {
		for _, paragraph := range t.help(true) {
			rows = append(append(rows, ""), text.Wrap(paragraph, width)...)
		}
		return rows
	}))
}

// pauseDrill waits for Enter or Space, and gives help meanwhile.
func (s *screen) pauseDrill(t *training, label string, layout term.Layout) (err error) {
	done := false
	goOn := func() error {
		done = true
		return nil
	}
	m := menu{layout: layout, entries: []entry{item(label, term.Enter, goOn)}}
	m.keys = map[term.Key]func() error{' ': goOn, '?': func() error { return s.drillHelp(t) }}
	for err == nil && !done {
		err = s.ask(&m)
	}
	return err
}

func (p *plain) drillHelp(t *training) {
	for _, line := range t.help(false) {
		p.print(line)
	}
}
