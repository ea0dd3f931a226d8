package local

import (
	"slices"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// Bet opens a round, with a spot for each stake.
func (s *Seat) Bet(stakes ...money.Cents) error {
	if s.failure != nil {
		return s.failure
	}
	if s.roundOpen() {
		return table.ErrRoundInPlay
	}
	if err := table.CheckSpots(len(stakes), len(s.bots)); err != nil {
		return err
	}
	funds := s.account.Info().Balance
	offer := s.offer()
	sides := s.sides.Under(offer)
	if err := offer.Check(stakes, sides, funds); err != nil {
		return err
	}
	shoe, shuffled, err := s.shoes.forRound(s.options.Table.Rules)
	if err != nil {
		return err
	}
	if shuffled {
		s.bots.Shuffled()
	}
	stakes = slices.Clone(stakes)
	round := &table.Round{Opening: s.opening(stakes, sides, shoe), Shoe: shoe, Bots: s.bots}
	events, err := round.Deal(s.scripts.Hook, round.Opening.Seats(funds))
	if err != nil {
		return err
	}
	last, _ := s.account.Last("")
	s.round = round
	s.key = account.Key{Round: last.Round + 1}
	s.lastBets = stakes
	s.updates = nil
	return s.finishMove(history.Step{Opening: round.Opening}, events, false)
}

// opening takes the bots' bets beside the player's.
func (s *Seat) opening(stakes []money.Cents, sides []blackjack.SideBet, shoe *table.Shoe) history.Opening {
	t := s.options.Table
	o := history.Opening{
		Bet: stakes[0], Table: t.Name, Rules: t.Rules, Aces: s.options.Aces, MayTopUp: s.options.MayTopUp,
		Practice: s.options.Practice.Kind(), Sitting: s.firstRound, Shoe: shoe.Unseen(),
		Sides: sides, HouseRules: s.scripts.HouseRules, Others: s.bots.Bet(shoe.Unseen(), len(stakes), len(s.bots)),
	}
	if len(stakes) > 1 {
		o.MoreBets = stakes[1:]
	}
	if len(sides) > 0 {
		o.SideBets = s.scripts.SideBets
	}
	return o
}

// Check says why an action is not legal, or returns nil.
func (s *Seat) Check(action blackjack.Action) error {
	switch {
	case s.failure != nil:
		return s.failure
	case !s.roundOpen():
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

// Act answers the open round's question.
func (s *Seat) Act(action blackjack.Action) error {
	if err := s.Check(action); err != nil {
		return err
	}
	wasRefilled := s.round.Shoe.Refilled()
	events, err := s.round.Act(action)
	if err != nil {
		return err
	}
	s.key.Step++
	return s.finishMove(history.Step{Action: action}, events, wasRefilled)
}

// finishMove lets the bots play on to the player's next turn, saves it all, and
// only then shows it.
func (s *Seat) finishMove(step history.Step, events []blackjack.Event, wasRefilled bool) error {
	round := s.round
	moves, theirs := round.PlayBots()
	step.Then = moves
	events = append(events, theirs...)
	update := table.Update{Events: events, Refilled: round.Shoe.Refilled() && !wasRefilled}
	update.Shuffled, s.failure = s.save(step, events)
	if s.failure != nil {
		return s.failure
	}
	update.Failures = round.TakeFailures()
	s.updates = append(s.updates, update)
	s.refresh()
	return nil
}

// save puts a move's money, its cards and the shoe into one record. A move that
// ends the round also clears the cards away, and shuffles if the cut card is out.
func (s *Seat) save(step history.Step, events []blackjack.Event) (shuffled bool, err error) {
	over := s.round.Over()
	spots := s.round.View().Seats[:s.round.Opening.Spots()]
	var staked, net money.Cents
	for _, spot := range spots {
		staked += spot.Staked
		net += spot.Net
	}
	s.round.Describe(&step, events)
	if over {
		step.SetResult(spots...)
		if shuffled, err = s.shoes.endRound(s.round.Shoe); err != nil {
			return false, err
		}
	}
	if shuffled {
		s.bots.Shuffled()
	}
	posting := account.Posting{Key: s.key, Change: s.round.OwnChange(events), Staked: staked, Note: step.Note()}
	switch {
	case over:
		posting.Secret = secret{lastBets: s.lastBets, fair: s.shoes.fair}.String()
	case s.key.Step == 0:
		posting.Secret = secret{lastBets: s.lastBets, fair: s.shoes.fair, practice: s.shoes.practice}.String()
	}
	if s.round.Opening.NeedsFormat2() {
		if err := s.account.UseFormat2(); err != nil {
			return false, err
		}
	}
	if err := s.account.Post(posting); err != nil {
		return false, err
	}
	if over {
		s.sitting.Rounds++
		s.sitting.Net += net
	}
	return shuffled, nil
}
