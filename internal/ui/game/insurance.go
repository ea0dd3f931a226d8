package game

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// answerOffer returns the function of yes or of no. One answer about insurance serves all
// the player's spots, and yes passes over those that the balance does not cover.
func answerOffer(yes bool) func(*game, call) error {
	return func(g *game, _ call) error {
		s := g.sitting
		for {
			more := s.View().Cover().Spots() > 1
			answer := blackjack.Decline
			if yes && s.Check(s.offer()) == nil {
				answer = s.offer()
			}
			if err := s.act(answer); err != nil || !more {
				return err
			}
			if err := follow(g); err != nil || s.View().Cover().Spots() == 0 {
				return err
			}
		}
	}
}

// insuranceQuestion words the offer to several spots.
func insuranceQuestion(c table.Cover) string {
	const pays = " It pays 2:1 if the dealer has a blackjack."
	insurance := fmt.Sprintf("Insurance on %s, for %s", text.Count(c.Insured, "spot"), c.Cost.Short())
	if c.Insured > 1 {
		insurance += " in all"
	}
	blackjacks := "your blackjack"
	if c.EvenMoney > 1 {
		blackjacks = fmt.Sprintf("your %d blackjacks", c.EvenMoney)
	}
	var short string
	if c.Short > 0 {
		short = fmt.Sprintf(" Your balance leaves %s uninsured.", text.Count(c.Short, "spot"))
	}
	switch {
	case c.Insured > 0 && c.EvenMoney > 0:
		return insurance + ", and even money on " + blackjacks + "?" + short
	case c.EvenMoney > 0:
		return "Even money on " + blackjacks + "? It is paid now, whatever the dealer has." + short
	case c.Insured == 0:
		return "Insurance on " + text.Count(c.Short, "spot") + "?" + pays
	case c.Short > 0:
		return insurance + "?" + short
	}
	return insurance + "?" + pays
}
