package table_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table"
)

func TestStakesInItalian(t *testing.T) {
	langtest.Italian(t)
	for typed, want := range map[string]string{
		"12,50 € e 1.000": "[12,50 € 1.000,00 €] ",
		"10 and 25":       "[10,00 € 25,00 €] ",
		"Metà":            "[75,00 € 75,00 €] Metà vale 75 € per casella, da metà del tuo saldo.",
		"minimo E tutto":  "[5,00 € 295,00 €] Min vale 5 €, il minimo del tavolo. Tutto vale 295 €, quanto copre il tuo saldo.",
	} {
		opening, err := resolve(300_00, 2, typed, "")
		if got := fmt.Sprint(opening.Bets, " ", opening.Said); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
	if stakes, err := table.ParseStakes("1e3"); err == nil {
		t.Errorf("1e3 is taken for %v", stakes)
	}
}

func TestRefusalsInItalian(t *testing.T) {
	langtest.Italian(t)
	shoe := cards{{Rank: deck.Ten}, {Rank: deck.Six}, {Rank: deck.Five}, {Rank: deck.Nine}}
	round, _, err := blackjack.Deal(blackjack.Classic(), &shoe, blackjack.Seat{Bet: 10_00, Funds: 10_00})
	if err != nil {
		t.Fatal(err)
	}
	for want, err := range map[string]error{
		`"dividi" non è una mossa valida: si dividono solo due carte di pari valore; scegli carta o stai`:      round.Check(blackjack.Split),
		`"raddoppia" non è una mossa valida: costa 10 € e il saldo non basta; ricarica, o scegli carta o stai`: round.Check(blackjack.Double),
		`"stai" non è una mossa valida: non c'è una mano in corso; prima punta`:                                table.NoRoundError(blackjack.Stand),
		"c'è già una mano in corso; finiscila prima di puntare di nuovo":                                       table.ErrRoundInPlay,
	} {
		if got := fmt.Sprintf("%v; %s", err, fault.Hint(err)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if err := round.Check(blackjack.Double); !errors.Is(err, blackjack.ErrFunds) || !errors.Is(err, blackjack.ErrIllegal) {
		t.Errorf("%v has lost what it wraps", err)
	}
}

type cards []deck.Card

func (c *cards) Draw() (deck.Card, error) {
	card := (*c)[0]
	*c = (*c)[1:]
	return card, nil
}
