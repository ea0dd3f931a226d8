package history

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

// Rounds were stored before a hook was asked about offers, so those questions must not shift the numbers of the others.
func TestRulingsOnOffersAreNumberedApart(t *testing.T) {
	for stored, actions := range map[[2]string][]blackjack.Action{
		{"0/2.50//Bonus", "9///"}:             {blackjack.Decline, blackjack.Decline},
		{"0/2.50//Bonus", "-1//surrender/No"}: {blackjack.Decline},
		{"0/2.50//Bonus", "-2//insurance/No"}: {blackjack.Decline},
	} {
		recorder := new(Recorder)
		for _, word := range stored {
			ruling, err := parseRuling(word)
			if err != nil || ruling.String() != word {
				t.Fatalf("%s was read as %s: %v", word, ruling, err)
			}
			recorder.recorded = append(recorder.recorded, ruling)
		}
		rules := blackjack.Classic()
		rules.Surrender = blackjack.SurrenderEarly
		cards, err := deck.ParseList("T A 6 9")
		if err != nil {
			t.Fatal(err)
		}
		round, _, err := blackjack.Hook(recorder.Rule).Deal(rules, (*storedCards)(&cards), blackjack.Seat{Bet: 1000, Funds: 5000})
		for i := 0; i < len(actions) && err == nil; i++ {
			_, err = round.Act(actions[i])
		}
		if err != nil || !round.Over() || round.View().Seats[0].Net != 250 {
			t.Errorf("%q: got %+v, %v, want a round that ended with the bonus", stored, round.View(), err)
		}
	}
}
