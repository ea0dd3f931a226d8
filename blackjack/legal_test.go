package blackjack_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range []struct {
		options        []option
		cards, actions string
		try            blackjack.Action
		want           string
	}{
		{nil, "T 9 8 8", "stand", blackjack.Hit, "the round is over"},
		{nil, "T 9 8 8", "", blackjack.Split, "equal value"},
		{nil, "T 9 8 8", "", blackjack.Surrender, "no surrender"},
		{nil, "T 9 8 8", "", blackjack.Insure, "no offer is open"},
		{nil, "T 9 8 8", "", blackjack.AceOne, "no ace waits"},
		{nil, "T 9 8 8", "", 99, "no such action"},
		{nil, "T A 8 8", "", blackjack.Hit, "insurance is on offer"},
		{nil, "T A 8 8", "", blackjack.EvenMoney, "only for a blackjack"},
		{nil, "A 9 A 8 A", "split", blackjack.Hit, "only one card"},
		{with(early), "T K 6 8", "decline", blackjack.Surrender, "declined"},
		{with(ask), "A 9 6 8", "", blackjack.Hit, "needs a value first"},
		{with(funds(10 * euro)), "8 9 8 8", "", blackjack.Split, "it takes €10, and the balance does not cover it"},
		{with(funds(10*euro), double9to11), "8 9 8 8", "", blackjack.Double, "only hard 9, 10 and 11"},
	} {
		round, _ := play(t, c.options, c.cards, c.actions)
		err := round.Check(c.try)
		if !errors.Is(err, blackjack.ErrIllegal) || !fault.IsInput(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %s: got %v, want %q", c.try, c.cards, err, c.want)
		}
		if errors.Is(err, blackjack.ErrFunds) != strings.Contains(c.want, "balance") {
			t.Errorf("%s on %s: ErrFunds is wrong for %v", c.try, c.cards, err)
		}
	}
}

func TestTopUpInARound(t *testing.T) {
	for _, c := range []struct {
		name                          string
		options                       []option
		cards, actions, before, after string
	}{
		{"double and split", with(funds(10 * euro)), "8 6 8 9", "", "16: hit stand", "16: hit stand double split"},
		{"insurance", with(funds(10*euro), mayTopUp), "T A 9 K", "", "19: decline", "19: insurance decline"},
		{"a resplit of aces", with(funds(20*euro), mayTopUp), "A 9 A T A", "split", "soft 12: stand", "soft 12: stand split"},
	} {
		t.Run(c.name, func(t *testing.T) {
			round, _ := play(t, c.options, c.cards, c.actions)
			wantState(t, round, c.before)
			round.SetFunds(0, 10*euro)
			wantState(t, round, c.after)
			round.SetFunds(0, 0)
			wantState(t, round, c.before)
		})
	}
}

func TestDealRefuses(t *testing.T) {
	good := blackjack.Seat{Bet: euro, Funds: euro}
	for want, players := range map[string][]blackjack.Seat{
		"1 to 7 seats, not 0": nil,
		"1 to 7 seats, not 8": make([]blackjack.Seat, 8),
		"€0 is below":         {good, {Funds: euro}},
		"-€1 is below":        {{Bet: -euro, Funds: euro}},
		"is above":            {{Bet: 1 << 62, Funds: 1 << 62}},
		"multiple of €0.10":   {{Bet: 15, Funds: euro}},
		"does not cover":      {{Bet: euro, Funds: euro - 1}},
		"auto or ask":         {{Bet: euro, Funds: euro, Aces: 2}},
	} {
		source := pileOf(t, "2")
		_, _, err := blackjack.Deal(blackjack.Classic(), source, players...)
		if !fault.IsInput(err) || !strings.Contains(err.Error(), want) || len(*source) != 1 {
			t.Errorf("got %v with %v left, want %q and no card drawn", err, *source, want)
		}
	}
	if _, _, err := blackjack.Deal(blackjack.Classic(), nil, good); err == nil {
		t.Error("dealt with no source")
	}
	if _, _, err := blackjack.Deal(blackjack.Rules{}, &pile{}, good); err == nil {
		t.Error("dealt under the zero Rules")
	}
}

func TestZeroRoundRefusesEverything(t *testing.T) {
	var round blackjack.Round
	_, err := round.Act(blackjack.Stand)
	if _, up := round.Turn(); !errors.Is(err, blackjack.ErrIllegal) || fault.Hint(err) != "" || up != (deck.Card{}) {
		t.Errorf("got %v, hint %q, up card %v", err, fault.Hint(err), up)
	}
}

func TestValidateNamesTheOption(t *testing.T) {
	for want, change := range map[string]option{
		"decks must be 1 to 8, not 0":      func(s *setup) { s.Decks = 0 },
		"decks must be 1 to 8, not 9":      func(s *setup) { s.Decks = 9 },
		"max-hands must be 1 to 4, not 0":  maxHands(0),
		"max-hands must be 1 to 4, not 5":  maxHands(5),
		"percent, not -1":                  func(s *setup) { s.Penetration = -1 },
		"percent, not 101":                 func(s *setup) { s.Penetration = 101 },
		"payout 5,":                        func(s *setup) { s.Payout = 5 },
		"late surrender needs a hole card": func(s *setup) { late(s); noHole(s) },
	} {
		s := setup{Rules: blackjack.Classic()}
		change(&s)
		if err := s.Validate(); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	limits := blackjack.Limits{Min: euro, Max: 500 * euro}
	for amount, ok := range map[blackjack.Cents]bool{90: false, 100: true, 105: false, 50000: true, 50010: false} {
		if err := limits.Check(amount, 1000*euro); (err == nil) != ok {
			t.Errorf("Check(%s) = %v", amount, err)
		}
	}
	for balance, want := range map[blackjack.Cents]blackjack.Cents{-5: 0, 99: 0, 100: 100, 1255: 1250, 90000: 50000} {
		if got := limits.Most(balance); got != want {
			t.Errorf("Most(%s) = %s, want %s", balance, got, want)
		}
	}
}

func TestShuffleIsDueAtTheCutCard(t *testing.T) {
	for penetration, want := range map[int]int{0: 1, 50: 26, 51: 27, 75: 39, 100: 52} {
		rules := blackjack.Rules{Penetration: penetration}
		shoe, dealt := newShoe(t, 1, 1), 0
		for ; !rules.ShuffleDue(shoe); dealt++ {
			if _, err := shoe.Draw(); err != nil {
				t.Fatal(err)
			}
		}
		if dealt != want {
			t.Errorf("at %d%% a shuffle is due after %d cards, want %d", penetration, dealt, want)
		}
	}
}
