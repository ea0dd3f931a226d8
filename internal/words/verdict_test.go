package words_test

import (
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// cardsInOrder deals its cards from the first.
type cardsInOrder []deck.Card

func (c *cardsInOrder) Draw() (deck.Card, error) {
	card := (*c)[0]
	*c = (*c)[1:]
	return card, nil
}

// playedRound has a bet of €10 on each seat.
func playedRound(t *testing.T, seats int, cards string, actions ...blackjack.Action) blackjack.View {
	t.Helper()
	stacked, err := deck.ParseList(cards)
	if err != nil {
		t.Fatal(err)
	}
	rules := blackjack.Classic()
	rules.Surrender = blackjack.SurrenderLate
	seat := blackjack.Seat{Bet: 10 * money.Euro, Funds: 100 * money.Euro}
	round, _, err := blackjack.Deal(rules, new(cardsInOrder(stacked)), slices.Repeat([]blackjack.Seat{seat}, seats)...)
	for i := 0; err == nil && i < len(actions); i++ {
		_, err = round.Act(actions[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return round.View()
}

func TestVerdictOfOneSeat(t *testing.T) {
	type actions = []blackjack.Action
	const hit, stand, insure = blackjack.Hit, blackjack.Stand, blackjack.Insure
	for _, c := range []struct {
		cards             string
		actions           actions
		fortune           words.Fortune
		net               money.Cents
		headline, summary string
	}{
		{"A 6 K 10", nil, words.Blackjack, 15_00, "Blackjack", "Blackjack"},
		{"10 10 10 9", actions{stand}, words.Won, 10_00, "You win", "20 beats 19"},
		{"10 6 9 10 8", actions{stand}, words.Won, 10_00, "You win", "Dealer busts"},
		{"A A K 9", actions{blackjack.EvenMoney}, words.Won, 10_00, "Even money", "Even money"},
		{"10 10 9 9", actions{stand}, words.Pushed, 0, "Push", "Push on 19"},
		{"10 10 8 9", actions{stand}, words.Lost, -10_00, "You lose", "18 loses to 19"},
		{"10 10 9 A", nil, words.Lost, -10_00, "You lose", "Dealer blackjack"},
		{"10 10 6 9 K", actions{hit}, words.Lost, -10_00, "Bust", "Bust with 26"},
		{"10 10 6 9", actions{blackjack.Surrender}, words.Lost, -5_00, "Surrender", "Surrender"},
		{"10 A 9 K", actions{insure}, words.Pushed, 0, "Break even", "Dealer blackjack, insured"},
		{"10 A 9 8", actions{insure, stand}, words.Lost, -5_00, "You lose", "Push on 19, insured"},
		{"8 10 8 8 A 9", actions{blackjack.Split, stand, stand}, words.Pushed, 0, "Break even", "2 hands"},
		{"10 10 9 9", nil, 0, 0, "", ""},
	} {
		want := words.Verdict{Fortune: c.fortune, Net: c.net, Headline: c.headline, Summary: c.summary}
		if c.headline == "Break even" {
			want.Cancelled = 10_00
		}
		if got := words.VerdictOf(playedRound(t, 1, c.cards, c.actions...), []int{0}); got != want {
			t.Errorf("%s %v: got %+v, want %+v", c.cards, c.actions, got, want)
		}
	}
}

func TestVerdictOfCountsOnlyThePlayersSeats(t *testing.T) {
	round := playedRound(t, 2, "A 10 10 K 8 9", blackjack.Stand)
	for _, c := range []struct {
		seats []int
		want  words.Verdict
	}{
		{nil, words.Verdict{}},
		{[]int{1}, words.Verdict{Fortune: words.Lost, Net: -10_00, Headline: "You lose", Summary: "18 loses to 19"}},
		{[]int{0, 1}, words.Verdict{Fortune: words.Blackjack, Net: 5_00, Headline: "Blackjack", Summary: "2 hands"}},
	} {
		if got := words.VerdictOf(round, c.seats); got != c.want {
			t.Errorf("seats %v: got %+v, want %+v", c.seats, got, c.want)
		}
	}
}

func TestOnlyAPushIsSaidToReturnTheBet(t *testing.T) {
	for _, c := range []struct {
		cards string
		sides []blackjack.SideView
		want  string
	}{
		{"10 10 9 9", nil, "Push: bet returned"},
		{"10 10 10 9", []blackjack.SideView{{Net: -5_00}, {Net: -5_00}}, "Break even: won €10, lost €10"},
		{"10 10 8 9", []blackjack.SideView{{Net: 12_00}, {Net: -2_00}}, "Break even: won €12, lost €12"},
		{"10 10 9 9", []blackjack.SideView{{Net: 6_00}, {Net: -6_00}}, "Break even: won €6, lost €6"},
	} {
		round := playedRound(t, 1, c.cards, blackjack.Stand)
		round.Seats[0].Sides = c.sides
		for _, side := range c.sides {
			round.Seats[0].Net += side.Net
		}
		verdict := words.VerdictOf(round, []int{0})
		if got := verdict.Headline + ": " + verdict.Amount(); got != c.want {
			t.Errorf("%s with %v: got %q, want %q", c.cards, c.sides, got, c.want)
		}
	}
}
