package game

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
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
	question := coverQuestion(c)
	if c.Short > 0 && c.Insured+c.EvenMoney > 0 {
		question += " " + lang.Plural(c.Short, "Your balance leaves %d spot uninsured.", "Your balance leaves %d spots uninsured.", c.Short)
	}
	return question
}

// coverQuestion is insuranceQuestion, without the spots that the balance leaves out.
func coverQuestion(c table.Cover) string {
	pays := lang.Text("It pays 2:1 if the dealer has a blackjack.")
	insurance := lang.Plural(c.Insured, "Insurance on %d spot, for %s", "Insurance on %d spots, for %s in all", c.Insured, c.Cost.Short())
	onBlackjacks := lang.Plural(c.EvenMoney, "on your blackjack", "on your %d blackjacks", c.EvenMoney)
	switch {
	case c.Insured > 0 && c.EvenMoney > 0:
		return lang.Sprintf("%s, and even money %s?", insurance, onBlackjacks)
	case c.EvenMoney > 0:
		return lang.Sprintf("Even money %s? It is paid now, whatever the dealer has.", onBlackjacks)
	case c.Insured == 0:
		return lang.Sprintf("Insurance on %s? %s", text.Count(c.Short, "spot"), pays)
	case c.Short > 0:
		return insurance + "?"
	}
	return insurance + "? " + pays
}
