// Package pasttest writes journals whose rounds count as fair, from cards that a test
// chooses. No command line can do that. Start at [Play].
package pasttest

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

// Round is a round to be written.
type Round struct {
	history.Opening
	// Shared is the ID of a shared table, or empty for a table of one's own.
	Shared string
	Cards  blackjack.Source
	// Choose makes each move.
	Choose func(*blackjack.Round) blackjack.Action
}

// Scripted returns a round with these cards on top of the shoe, and these moves.
func Scripted(tb testing.TB, opening history.Opening, cards, moves string) Round {
	tb.Helper()
	top, err := deck.ParseList(cards)
	check(tb, err)
	shoe, err := deck.NewShoe(opening.Rules.Decks, deck.SeedFrom(1))
	check(tb, err)
	check(tb, shoe.Stack(top))
	left := strings.Fields(moves)
	return Round{Opening: opening, Cards: shoe, Choose: func(*blackjack.Round) blackjack.Action {
		if len(left) == 0 {
			tb.Fatalf("%s needs more moves than %q", cards, moves)
		}
		action, err := notation.ParseMove(left[0])
		check(tb, err)
		left = left[1:]
		return action
	}}
}

// Play plays a round into an account's journal, and returns how it ended.
func Play(tb testing.TB, a *account.Account, r Round) blackjack.View {
	tb.Helper()
	r.Table, r.Shoe = "classic", odds.Fresh(r.Rules.Decks)
	last, _ := a.Last(r.Shared)
	key := account.Key{Table: r.Shared, Round: last.Round + 1}
	round, events, err := blackjack.Deal(r.Rules, r.Cards, r.Seats(a.Info().Balance)...)
	step := history.Step{Opening: r.Opening}
	var notes []string
	for {
		check(tb, err)
		view := round.View()
		posting := account.Posting{Key: key}
		for _, e := range events {
			posting.Change += e.Change
		}
		for _, seat := range view.Seats {
			posting.Staked += seat.Staked
		}
		step.AddCards(events)
		if round.Over() {
			step.SetResult(view.Seats...)
		}
		if r.Shared == "" {
			posting.Note = step.Note()
		} else {
			step.Funds = a.Info().Balance
			notes = append(notes, step.Note())
		}
		if r.Shared != "" && round.Over() {
			posting.Note = strings.Join(notes, history.StepSeparator)
		}
		err = a.Post(posting)
		check(tb, err)
		if round.Over() {
			return view
		}
		key.Step++
		step = history.Step{Action: r.Choose(round)}
		events, err = round.Act(step.Action)
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
