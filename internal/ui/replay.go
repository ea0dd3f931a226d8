package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// still is the table at one step of a past round.
type still struct {
	view table.View
	said []words.Line
}

// stills cuts a round at each of the player's decisions, and before the dealer plays.
func stills(player string, round *history.Round) ([]still, error) {
	entry := round.Entry()
	if entry.Incomplete {
		return nil, fault.New("round %d cannot be replayed: it was called off, or lost steps to damage", round.Number)
	}
	decisions, err := coach.Decisions(context.Background(), round)
	if err != nil {
		return nil, err
	}
	teller := round.Narrator()
	now := still{view: table.View{
		Player: player, Balance: round.Moves[0].Funds, Name: round.Table, Rules: round.Rules, Practice: round.Practice, Seat: teller.Seat,
		Names: teller.Names,
	}}
	var all []still
	cut := func(told []blackjack.Event) {
		now.view.Round = blackjack.View{} // each still needs a table of its own
		for _, e := range told {
			now.view.Round.Apply(e)
		}
		all, now.said = append(all, now), nil
	}
	move := 0
	for i, e := range entry.Events {
		mine := e.Kind == blackjack.EventAction && e.Seat == teller.Seat
		if mine && len(decisions[move].Moves) > 0 {
			now.said = append(now.said, words.Say(words.Neutral, "Values: %s.", decisions[move].Values()))
		}
		if mine || (e.Kind == blackjack.EventReveal && len(spoken(now.said)) > 0) {
			cut(entry.Events[:i])
		}
		if mine {
			move++
			now.view.Balance = round.Moves[move].Funds
		}
		if e.Seat == teller.Seat {
			now.view.Balance += e.Change
		}
		line := teller.Tell(e)
		if mine && line.Brief == "" && (e.Action == blackjack.Stand || e.Action == blackjack.Decline) {
			line.Brief = line.Full // here nobody pressed the key
		}
		now.said = append(now.said, line)
		if mine && decisions[move-1].Loss() > 0 {
			now.said = append(now.said, words.Say(words.Neutral, "%s", decisions[move-1].Verdict()))
		}
	}
	cut(entry.Events)
	all[len(all)-1].view.Sitting.Net = now.view.Mine().Net // as in play, only once the round is over
	return all, nil
}

// Replay shows a past round on a terminal, a step at a time.
func Replay(in, out *os.File, color bool, player string, round *history.Round) (err error) {
	steps, err := stills(player, round)
	if err != nil {
		return err
	}
	s := &screen{}
	if s.term, err = term.Open(in, out, term.Options{Color: color, ASCII: !term.Unicode()}); err != nil {
		return err
	}
	defer s.term.Close()
	if err = back(s.stepThrough(round, steps)); errors.Is(err, errLeave) || errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}

func (s *screen) replay(round *history.Round) error {
	steps, err := stills(s.shown.Player, round)
	if err != nil {
		return s.tell("Replay", explain(err))
	}
	shown, said := s.shown, s.said
	defer func() { s.shown, s.said = shown, said }()
	return s.stepThrough(round, steps)
}

func (s *screen) stepThrough(round *history.Round, steps []still) error {
	for at, repeat := 0, false; ; repeat = at < len(steps)-1 {
		by := func(n int) func() error {
			return func() error {
				at = max(0, min(at+n, len(steps)-1))
				return nil
			}
		}
		s.shown, s.said = steps[at].view, slices.Clone(steps[at].said)
		next := item("Next", term.Enter, by(1))
		if at == len(steps)-1 {
			next = item("Done", term.Enter, goBack)
		}
		place := fmt.Sprintf("step %d of %d", at+1, len(steps))
		err := s.ask(&menu{
			layout: s.atTable("← → step   " + backKeys)(), repeat: repeat,
			entries: []entry{next.noted(place), item("Previous", term.Left, by(-1)).noted(fmt.Sprint("round ", round.Number))},
			keys:    map[term.Key]func() error{term.Right: by(1), ' ': by(1)},
		})
		if err != nil {
			return err
		}
	}
}
