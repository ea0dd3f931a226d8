package blackjack_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

const euro blackjack.Cents = 100

// pile deals its cards in order, and then fails.
type pile []deck.Card

func (p *pile) Draw() (deck.Card, error) {
	if len(*p) == 0 {
		return deck.Card{}, deck.ErrEmpty
	}
	card := (*p)[0]
	*p = (*p)[1:]
	return card, nil
}

func pileOf(t *testing.T, cards string) *pile {
	t.Helper()
	list, err := deck.ParseList(cards)
	if err != nil {
		t.Fatal(err)
	}
	return (*pile)(&list)
}

// setup starts as the classic rules, and one seat that bets €10 of €1,000.
type setup struct {
	blackjack.Rules
	blackjack.Seat
	seats int
	hook  blackjack.Hook
}

type option func(*setup)

func with(options ...option) []option { return options }

func standSoft17(s *setup)  { s.HitSoft17 = false }
func sixToFive(s *setup)    { s.Payout = blackjack.Pays6to5 }
func oneToOne(s *setup)     { s.Payout = blackjack.Pays1to1 }
func double9to11(s *setup)  { s.Double = blackjack.Double9to11 }
func double10to11(s *setup) { s.Double = blackjack.Double10to11 }
func noDAS(s *setup)        { s.DoubleAfterSplit = false }
func noResplit(s *setup)    { s.ResplitAces = false }
func hitAces(s *setup)      { s.HitSplitAces = true }
func late(s *setup)         { s.Surrender = blackjack.SurrenderLate }
func early(s *setup)        { s.Surrender = blackjack.SurrenderEarly }
func noHole(s *setup)       { s.NoHoleCard = true }
func ask(s *setup)          { s.Aces = blackjack.AcesAsk }
func mayTopUp(s *setup)     { s.MayTopUp = true }

func sevenToFive(s *setup) { s.Payout = blackjack.Pays7to5 }
func twoToOne(s *setup)    { s.Payout = blackjack.Pays2to1 }
func earlyTen(s *setup)    { s.Surrender = blackjack.SurrenderEarlyTen }
func anyCards(s *setup)    { s.DoubleAnyCards = true }
func obo(s *setup)         { s.NoHoleCard, s.OriginalBetsOnly = true, true }

func spots(n int) option             { return func(s *setup) { s.seats, s.SharesFunds = n, true } }
func maxHands(n int) option          { return func(s *setup) { s.MaxHands = n } }
func seats(n int) option             { return func(s *setup) { s.seats = n } }
func bet(c blackjack.Cents) option   { return func(s *setup) { s.Bet = c } }
func funds(c blackjack.Cents) option { return func(s *setup) { s.Funds = c } }

// play deals cards in order and takes actions. Every card must get drawn.
func play(t *testing.T, options []option, cards, actions string) (*blackjack.Round, []blackjack.Event) {
	t.Helper()
	s := setup{blackjack.Classic(), blackjack.Seat{Bet: 10 * euro, Funds: 1000 * euro}, 1, nil}
	for _, change := range options {
		change(&s)
	}
	var players []blackjack.Seat
	for range s.seats {
		players = append(players, s.Seat)
	}
	players[0].SharesFunds = false
	source := pileOf(t, cards)
	round, events, err := s.hook.Deal(s.Rules, source, players...)
	if err != nil {
		t.Fatal(err)
	}
	events = append(events, act(t, round, actions)...)
	if len(*source) > 0 {
		t.Errorf("%v were never drawn", *source)
	}
	return round, events
}

func act(t *testing.T, round *blackjack.Round, actions string) (events []blackjack.Event) {
	t.Helper()
	for name := range strings.FieldsSeq(actions) {
		var action blackjack.Action
		if err := action.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		more, err := round.Act(action)
		if err != nil {
			t.Fatalf("%v, at %q", err, state(round))
		}
		events = append(events, more...)
	}
	return events
}

// state words the open question, "soft 17: hit stand", or the result, "win +€10, dealer 19".
func state(round *blackjack.Round) string {
	if !round.Over() {
		hand, _ := round.Turn()
		return score(hand.Score) + ": " + strings.Trim(fmt.Sprintf("%v", round.Legal()), "[]")
	}
	var words strings.Builder
	view := round.View()
	for _, seat := range view.Seats {
		for _, hand := range seat.Hands {
			fmt.Fprint(&words, hand.Outcome, " ")
		}
		fmt.Fprint(&words, signed(seat.Net), ", ")
	}
	return fmt.Sprint(words.String(), "dealer ", view.Dealer.Total)
}

func signed(c blackjack.Cents) string { return strings.TrimSuffix(c.Signed(), ".00") }

func score(s blackjack.Score) string {
	switch {
	case s.Either:
		return fmt.Sprint(s.Total-10, " or ", s.Total)
	case s.Soft:
		return fmt.Sprint("soft ", s.Total)
	default:
		return fmt.Sprint(s.Total)
	}
}

// rounds are cases of these cards, these actions, this state. With one seat the
// cards come as: player, up card, player, hole card, and then the draws.
type rounds []struct {
	name                 string
	options              []option
	cards, actions, want string
}

func (cases rounds) run(t *testing.T) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			round, _ := play(t, c.options, c.cards, c.actions)
			wantState(t, round, c.want)
		})
	}
}

func wantState(t *testing.T, round *blackjack.Round, want string) {
	t.Helper()
	if got := state(round); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
