package strategy

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Bot plays a seat by itself. It is told only what a player in that seat would
// see. One Bot serves one seat, on one goroutine at a time.
type Bot interface {
	// Bet returns an opening bet that Limits and Balance allow, or 0 to sit out.
	Bet(*Sight) (money.Cents, error)
	// Act returns one of the legal actions.
	Act(*Turn) (blackjack.Action, error)
	// Watch is shown every event of a round once, in order. Seat is the bot's own,
	// or -1 if it sits the round out.
	Watch(events []blackjack.Event, seat int) error
	// Shuffled says that the next round comes from a new shoe.
	Shuffled() error
}

// Sight is what a player knows of the table.
type Sight struct {
	Rules   blackjack.Rules
	Limits  blackjack.Limits
	Unit    money.Cents // the usual bet
	Balance money.Cents
	Unseen  odds.Shoe // the cards in the shoe, and a hole card that is face down
	InShoe  int       // how many are in the shoe
}

// Running returns a system's running count of the cards seen since the shuffle.
func (s *Sight) Running(system System) int {
	running, fresh := system.Start(s.Rules.Decks), odds.Fresh(s.Rules.Decks)
	for value, tag := range system.Tags {
		running += tag * int(fresh[value]-s.Unseen[value])
	}
	return running
}

// Turn is a question put to a bot.
type Turn struct {
	Sight
	Seat  int
	Hand  blackjack.Hand
	Up    deck.Card
	Legal []blackjack.Action
	// How many hands the seat has, and how many after this one wait for a second card.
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
	if t.InShoe = int(t.Unseen.Size()); view.HoleCard {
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
