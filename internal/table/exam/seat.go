// Package exam is the table of the course's final test, which is kept nowhere. Start with [Sit].
package exam

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/train"
)

// others use up cards, which makes a shoe about twenty rounds long and gives the pupil more to count.
var others = []string{"basic", "basic"}

// Seat is a [table.Seat] for the course's final test: one shoe, on chips that no account
// holds. It has each bet and move marked, and saves nothing.
type Seat struct {
	exam   *train.Exam
	player string
	shoe   *table.Shoe
	bots   table.Bots
	chips  money.Cents
	// running is the count of the cards that were shown before round.
	running int
	// round is the open round, or else the last. It is nil before the first bet.
	round   *table.Round
	updates []table.Update
}

var _ table.Seat = (*Seat)(nil)

// Sit seats a player at a test that has yet to begin.
func Sit(exam *train.Exam, player string) (*Seat, error) {
	shoe, err := table.NewShoe(exam.Table.Rules, exam.Seed, nil, 0)
	if err != nil {
		return nil, err
	}
	bots, err := table.LoadBots("", others, exam.Table, table.BotSeed(exam.Seed))
	return &Seat{exam: exam, player: player, shoe: shoe, bots: bots, chips: train.ExamChips}, err
}

// Shown returns the cards that lie face up.
func (s *Seat) Shown() (cards []deck.Card) {
	if s.round == nil {
		return nil
	}
	round := s.round.View()
	for _, seat := range round.Seats {
		for _, hand := range seat.Hands {
			cards = append(cards, hand.Cards...)
		}
	}
	return append(cards, round.Dealer.Cards...)
}

// Sighting counts nothing but cards that have lain face up.
func (s *Seat) Sighting() train.Sighting {
	return train.Sighting{Running: s.running + train.TagSum(s.exam.Counter().System, s.Shown()), Left: s.View().Unseen()}
}

func (s *Seat) roundOpen() bool { return s.round != nil && !s.round.Over() }

// View returns the table as of the last move.
func (s *Seat) View() table.View {
	t := s.exam.Table
	view := table.View{
		Player: s.player, Balance: s.chips, Sitting: table.Sitting{Rounds: s.exam.Rounds, Net: s.exam.Net},
		Next: t, Bots: others, Name: t.Name, Rules: t.Rules, Shoe: s.shoe.Gauge(),
	}
	if s.round != nil {
		opening := &s.round.Opening
		view.LastBets = opening.Bets()
		view.Round = s.round.View()
		view.Start = opening.Shoe
		view.Names = opening.Names()
		view.Legal = s.round.Legal()
	}
	return view
}

// Events returns every event so far of the round in the view.
func (s *Seat) Events() []blackjack.Event {
	if s.round == nil {
		return nil
	}
	return s.round.Events
}

// Bet opens a round on one spot.
func (s *Seat) Bet(stakes ...money.Cents) error {
	switch {
	case s.roundOpen():
		return table.ErrRoundInPlay
	case s.exam.Over:
		return fault.Input("the test is over")
	case len(stakes) != 1:
		return fault.Input("the test is played on one spot").WithHint("bet one amount")
	}
	t := s.exam.Table
	if err := (table.Offer{Table: t}).Check(stakes, nil, s.chips); err != nil {
		return err
	}
	before := s.Sighting()
	unseen := s.shoe.Unseen()
	round := &table.Round{Shoe: s.shoe, Bots: s.bots, Opening: history.Opening{
		Bet: stakes[0], Table: t.Name, Rules: t.Rules, Shoe: unseen, Others: s.bots.Bet(unseen, 1, len(s.bots)),
	}}
	events, err := round.Deal(nil, round.Opening.Seats(s.chips))
	if err != nil {
		return err
	}
	s.exam.MarkBet(before, stakes[0])
	s.running = before.Running
	s.round = round
	s.finishMove(events)
	return nil
}

// Act answers the open round's question.
func (s *Seat) Act(action blackjack.Action) error {
	if err := s.Check(action); err != nil {
		return err
	}
	hand, up := s.round.Turn()
	s.exam.MarkMove(s.Sighting(), hand, up, s.round.Legal(), action)
	events, err := s.round.Act(action)
	if err == nil {
		s.finishMove(events)
	}
	return err
}

// finishMove lets the bots play on. The test ends with the cut card, or with the chips.
func (s *Seat) finishMove(events []blackjack.Event) {
	_, theirs := s.round.PlayBots()
	events = append(events, theirs...)
	s.chips += s.round.OwnChange(events)
	s.updates = append(s.updates, table.Update{Events: events})
	if s.round.Over() {
		s.shoe.EndRound()
		s.exam.Rounds++
		s.exam.Net = s.chips - train.ExamChips
		s.exam.Over = s.shoe.ShuffleDue() || s.chips < s.exam.Table.Limits.Min
	}
}

// Check says why an action is not legal, or returns nil.
func (s *Seat) Check(action blackjack.Action) error {
	if !s.roundOpen() {
		return table.NoRoundError(action)
	}
	return s.round.Check(action)
}

// Cost returns the stake that an action would add.
func (s *Seat) Cost(action blackjack.Action) money.Cents {
	if !s.roundOpen() {
		return 0
	}
	return s.round.Cost(action)
}

// Next returns what the oldest move caused that it has not returned yet.
func (s *Seat) Next() (update table.Update, ok bool, err error) {
	if len(s.updates) > 0 {
		update, ok = s.updates[0], true
		s.updates = s.updates[1:]
	}
	return update, ok, nil
}

// Changed returns nil, because the table changes only when the player acts.
func (*Seat) Changed() <-chan struct{} { return nil }

// SetSide refuses, as the table has no side bets.
func (*Seat) SetSide(string, money.Cents) error { return table.ErrNoSideBets }

// SetAces does nothing, as the table values every ace.
func (*Seat) SetAces(blackjack.AceMode) {}

// TopUp refuses, as the test has its own chips.
func (*Seat) TopUp(money.Cents) error { return fault.Input("the test is played on its own chips") }
