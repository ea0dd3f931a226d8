package shared

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// A journal notes a round from its owner's seat, with everyone else among the
// opening's Others. The table's log notes it from the first seat, which is always
// a person's. This file turns the one into the other.

// openingFrom turns an opening that has every seat among its Others into one seat's own.
func openingFrom(everyone history.Opening, place int) history.Opening {
	mine := everyone.Others[place]
	o := everyone
	o.Bet, o.Aces, o.Sides = mine.Bet, mine.Aces, mine.Sides
	o.Place = place
	o.MayTopUp = true
	o.Others = slices.Delete(slices.Clone(everyone.Others), place, place+1)
	return o
}

// openingOfEveryone undoes openingFrom for the first seat, whose player has that name.
func openingOfEveryone(o history.Opening, name string) history.Opening {
	first := history.OtherSeat{Name: name, Bet: o.Bet, Aces: o.Aces, Sides: o.Sides}
	o.Others = append([]history.OtherSeat{first}, o.Others...)
	return o
}

// stepsOf returns a round as p's journal tells it from a place. Each of the others'
// actions becomes part of p's step before it.
func stepsOf(p *person, place int, everyone history.Opening, played []seatStep) []history.Step {
	deal := played[0].step
	deal.Opening = openingFrom(everyone, place)
	deal.Opening.Sitting = p.Since
	deal.Funds = p.Funds
	steps := []history.Step{deal}
	for _, s := range played[1:] {
		if s.Place == place {
			steps = append(steps, s.step)
		} else {
			steps[len(steps)-1].Merge(s.step)
		}
	}
	return steps
}

// roundNote writes a finished round for p's journal.
func roundNote(p *person, everyone history.Opening, played []seatStep, result blackjack.SeatView) string {
	steps := stepsOf(p, p.place, everyone, played)
	steps[len(steps)-1].SetResult(result)
	notes := make([]string, len(steps))
	for i, step := range steps {
		notes[i] = step.Note()
	}
	return strings.Join(notes, history.StepSeparator)
}

// parseSteps reads each step's note into it, and returns them as a round to replay.
// Every action is replayed as if by another seat, so that none lacks the money for it.
func parseSteps(steps []seatStep) (_ *history.Round, err error) {
	for i := range steps {
		if steps[i].step, err = history.ParseStep(steps[i].Note); err != nil {
			return nil, err
		}
	}
	deal := steps[0].step
	deal.Funds = history.UnlimitedFunds
	for _, s := range steps[1:] {
		deal.Merge(s.step)
	}
	return &history.Round{Whole: true, Opening: deal.Opening, Moves: []history.Step{deal}}, nil
}
