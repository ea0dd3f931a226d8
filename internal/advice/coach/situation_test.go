package coach

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

type stack []deck.Card

func (s *stack) Draw() (deck.Card, error) {
	card := (*s)[0]
	*s = (*s)[1:]
	return card, nil
}

// situate deals ranks, in order, from a fresh deck, and makes some moves.
func situate(t *testing.T, rules blackjack.Rules, aces blackjack.AceMode, ranks []deck.Rank, moves ...blackjack.Action) Situation {
	t.Helper()
	var cards stack
	for _, rank := range ranks {
		cards = append(cards, deck.Card{Rank: rank, Suit: deck.Spades})
	}
	round, _, err := blackjack.Deal(rules, &cards, blackjack.Seat{Bet: 1000, Funds: 100000, Aces: aces})
	for i := 0; err == nil && i < len(moves); i++ {
		_, err = round.Act(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return Situation{Rules: rules, Start: odds.Fresh(rules.Decks), Round: round.View(), Legal: round.Legal()}
}

func mustAdvise(t *testing.T, s Situation) Advice {
	t.Helper()
	a, err := Advise(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAdviseAnswersEveryKindOfQuestion(t *testing.T) {
	classic, early := blackjack.Classic(), blackjack.Classic()
	early.Surrender = blackjack.SurrenderEarly
	type ranks = []deck.Rank
	auto, ask := blackjack.AcesAuto, blackjack.AcesAsk
	for _, c := range []struct {
		situation Situation
		best      blackjack.Action
		why       string
	}{
		{situate(t, classic, auto, ranks{10, 6, 6, 10}), blackjack.Stand, "busts 59%"}, // 29 of 49
		{situate(t, classic, auto, ranks{10, 1, 9, 5}), blackjack.Decline, "15 of 49 are (30.6%)"},
		{situate(t, classic, auto, ranks{10, 1, 1, 5}), blackjack.Decline, "15 of 49 are (30.6%)"},
		{situate(t, early, auto, ranks{10, 1, 6, 5}), blackjack.Surrender, "loses 50%"},
		{situate(t, classic, auto, ranks{8, 6, 8, 10, 3}, blackjack.Split), blackjack.Double, "One card"},
		{situate(t, classic, ask, ranks{1, 9, 8, 10}), blackjack.AceEleven, "risks nothing"},
		{situate(t, classic, ask, ranks{1, 9, 2, 10}, blackjack.AceOne), blackjack.Hit, ""},
		{situate(t, classic, ask, ranks{1, 9, 8, 10}, blackjack.AceLater, blackjack.Stand), blackjack.AceEleven, "19 never"},
	} {
		a := mustAdvise(t, c.situation)
		if a.Best() != c.best || a.Chart != c.best || len(a.Moves) != len(c.situation.Legal) || !strings.Contains(a.Why, c.why) {
			t.Errorf("%v: got %+v, want %v because %q", c.situation.Legal, a, c.best, c.why)
		}
	}
}

func TestTheChartsMoveIsNoMistake(t *testing.T) {
	s := situate(t, blackjack.Classic(), blackjack.AcesAuto, []deck.Rank{10, 10, 6, 7})
	s.Start[4], s.Start[5] = 0, 0
	a := mustAdvise(t, s)
	if a.Best() != blackjack.Stand || !strings.Contains(a.Verdict(), "chart says hit") {
		t.Errorf("with no fours or fives: %s", a.Verdict())
	}
	if a.Cost(blackjack.Hit) != 0 || a.Cost(blackjack.Stand) != 0 || a.Cost(blackjack.Double) <= 0 {
		t.Errorf("only a double should cost anything: %s", a.Values())
	}
}

func TestThinAndRefilledShoes(t *testing.T) {
	s := situate(t, blackjack.Classic(), blackjack.AcesAuto, []deck.Rank{10, 2, 2, 2})
	fresh := mustAdvise(t, s)
	s.Start = odds.Shoe{2: 4, 10: 1}
	if a := mustAdvise(t, s); len(a.Moves) != 0 || a.Verdict() != "The chart says hit." || a.Cost(blackjack.Stand) != 0 {
		t.Errorf("thin shoe: %+v", a)
	}
	s.Start = odds.Shoe{2: 1, 10: 1}
	if a := mustAdvise(t, s); a.Values() != fresh.Values() {
		t.Errorf("refilled shoe: %s, want %s", a.Values(), fresh.Values())
	}
}

func TestAReviewNamesAPairInWords(t *testing.T) {
	a := mustAdvise(t, situate(t, blackjack.Classic(), blackjack.AcesAuto, []deck.Rank{1, 6, 1, 10}))
	if review := a.Review(blackjack.Stand); !strings.HasPrefix(review, "standing on a pair of aces v 6 cost €") {
		t.Error(review)
	}
}

func TestTheReasonIsAboutTheMoveThatCameSecond(t *testing.T) {
	strip, european := blackjack.Classic(), blackjack.Classic()
	strip.Decks, strip.HitSoft17, strip.Surrender = 6, false, blackjack.SurrenderLate
	european.Decks, european.HitSoft17, european.NoHoleCard = 6, false, true
	type ranks = []deck.Rank
	for _, c := range []struct {
		rules blackjack.Rules
		cards ranks
		why   string
	}{
		{strip, ranks{10, 10, 7, 9}, "; surrender loses 50%"},
		{strip, ranks{8, 10, 8, 9}, "; surrender loses 50%"},
		{strip, ranks{10, 3, 3, 9}, ": standing wins 37%, hitting 33%"},
		{strip, ranks{10, 7, 6, 9}, ", but hitting loses 68%, standing 74%"},
		{european, ranks{6, 10, 5}, "(8% likely) would take a double's second bet"},
		{european, ranks{8, 10, 8}, "would take a split's second bet"},
		{european, ranks{10, 10, 3}, "hitting loses"},
	} {
		if a := mustAdvise(t, situate(t, c.rules, blackjack.AcesAuto, c.cards)); !strings.Contains(a.Why, c.why) {
			t.Errorf("%v: got %q, want %q", c.cards, a.Why, c.why)
		}
	}
}

func TestATieGoesToTheChart(t *testing.T) {
	s := situate(t, blackjack.Classic(), blackjack.AcesAuto, []deck.Rank{10, 10, 5, 10})
	s.Start = odds.Shoe{5: 1, 10: 12} // every move loses
	if a := mustAdvise(t, s); a.Best() != blackjack.Hit || strings.Contains(a.Verdict(), "favour") {
		t.Error(a.Verdict())
	}
}
