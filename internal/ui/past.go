package ui

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// roundsListed is how far back the game's own list goes. The history command has them all.
const roundsListed = 100

func (s *screen) records() history.Records { return s.Store.Records(s.seat.account.Info().ID) }

// tell shows a few lines on a page of their own.
func (s *screen) tell(title string, lines ...words.Line) error {
	return s.ask(&menu{layout: s.sheet(title, backKeys)(lines...), entries: []entry{item("Back", 0, goBack)}})
}

func (s *screen) stats() error {
	stats, err := coach.Summarize(s.Store, s.seat.account.Info().ID)
	if err != nil {
		return s.tell("Statistics", explain(err))
	}
	return s.read(stats.Lines)
}

func (s *screen) history() error {
	var rounds []*history.Round
	var rows [][]string
	var summaries []string
	for round, err := range history.Last(s.records(), roundsListed) {
		if err != nil {
			return s.tell("History", explain(err))
		}
		played := round.Entry()
		rounds, summaries = append(rounds, round), append(summaries, played.Summary())
		rows = append(rows, []string{fmt.Sprint(round.Number), played.NetText()})
	}
	if len(rounds) == 0 {
		return s.tell("History", words.Say(words.Neutral, "You have not finished a round yet."))
	}
	var entries []entry
	for i, row := range slices.Backward(text.Columns(rows)) {
		round := rounds[i]
		note := history.Stamp(round.Time) + " " + round.Practice.String()
		if round.Practice != 0 {
			row += "*"
		} else {
			row += " "
		}
		entries = append(entries, item(row+" "+summaries[i], 0, func() error { return s.replay(round) }).noted(note))
	}
	legend := words.Say(words.Neutral, "Round, net, your hands v the dealer's. * is practice.")
	return s.browse(func() menu {
		return menu{layout: s.sheet("History, newest first", "Enter replay   "+backKeys)(legend), entries: slices.Clone(entries)}
	})
}
