package strategy

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Sight is what a player knows of the table.
type Sight struct {
	Rules  blackjack.Rules
	Limits blackjack.Limits
	// Unit is the usual bet.
	Unit    money.Cents
	Balance money.Cents
	// ExtraSpots is how many seats after their own the player's bet is staked on too.
	ExtraSpots int
	// Unseen is the cards in the shoe, and a hole card that is face down.
	Unseen odds.Shoe
	// InShoe is how many cards are in the shoe. A true count goes by Unseen instead.
	InShoe int
}

// Running returns a system's running count of the cards seen since the shuffle.
func (s *Sight) Running(system System) int {
	running := system.Start(s.Rules.Decks)
	fresh := odds.Fresh(s.Rules.Decks)
	for value, tag := range system.Tags {
		running += tag * int(fresh[value]-s.Unseen[value])
	}
	return running
}

// Stake returns the legal bet nearest to so many units, or 0 if the balance allows none.
func (s *Sight) Stake(units int) money.Cents {
	bet := s.Unit * money.Cents(units)
	return min(max(bet-bet%blackjack.BetStep, s.Limits.Min), s.Limits.Most(s.Balance))
}

// Count returns the count that a counter bets and plays by.
func (s *Sight) Count(counter Counter) int {
	if !counter.Counts() {
		return 0
	}
	return counter.Count(s.Running(counter.System), int(s.Unseen.Size()))
}

// Turn is a question put to a bot.
type Turn struct {
	Sight
	Seat  int
	Hand  blackjack.Hand
	Up    deck.Card
	Legal []blackjack.Action
	// Hands is how many the seat has. Waiting is how many of them, after this one,
	// wait for a second card.
	Hands, Waiting int
}

// NewTurn returns the question that round waits on. Before is the sight from
// before the deal, with the seat's balance as it is now.
func NewTurn(before Sight, round *blackjack.Round) Turn {
	view := round.View()
	hands := view.Seats[view.Seat].Hands
	t := Turn{
		Sight: before, Seat: view.Seat, Hand: hands[view.Hand], Up: view.Dealer.Cards[0], Legal: round.Legal(),
		Hands: len(hands), Waiting: len(hands) - 1 - view.Hand,
	}
	t.Unseen = Unseen(before.Rules, before.Unseen, view)
	t.InShoe = int(t.Unseen.Size())
	if view.HoleCard {
		t.InShoe--
	}
	return t
}

// Unseen returns the cards left at a round's start, less those now face up. If
// the round has used more than were left, in all or of one value, the discards
// have been shuffled back. No count is below zero.
func Unseen(rules blackjack.Rules, start odds.Shoe, view blackjack.View) odds.Shoe {
	var seen odds.Shoe
	see := func(cards []deck.Card) {
		for _, card := range cards {
			seen[blackjack.Value(card)]++
		}
	}
	see(view.Dealer.Cards)
	for _, seat := range view.Seats {
		for _, hand := range seat.Hands {
			see(hand.Cards)
		}
	}
	dealt := seen.Size()
	if view.HoleCard {
		dealt++
	}
	refilled := dealt > start.Size()
	for value := range start {
		refilled = refilled || seen[value] > start[value]
	}
	if refilled {
		start = odds.Fresh(rules.Decks)
	}
	for value := range start {
		start[value] = max(start[value]-seen[value], 0)
	}
	return start
}

// orAnyLegal returns action if it is legal, and otherwise one that is. A house rule
// may forbid a chart's hit or its stand.
func (t *Turn) orAnyLegal(action blackjack.Action) blackjack.Action {
	if slices.Contains(t.Legal, action) {
		return action
	}
	return t.Legal[0]
}
