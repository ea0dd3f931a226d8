package game

import (
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// welcome greets a player who has sat down. A screen shows the table, so it says less.
func welcome(g *game) {
	view := g.sitting.View()
	if g.onScreen() {
		welcomeOnScreen(g, view)
		return
	}
	if view.Seated() {
		welcomeByLines(g, view)
	}
	if !view.Shared() {
		return
	}
	if view.Room.Playing && !view.Open() {
		g.recite(g.sitting.describe(view)...)
	}
	g.recite(roomFacts(view.Room)...)
}

func welcomeOnScreen(g *game, view table.View) {
	switch {
	case view.Open():
		g.front.Say(Remark, words.Say(words.Info, "Welcome back, %s. Your round goes on: %s against %s, with %s on the table.",
			view.Player, totalInTurn(view), words.Faces(view.Round.Dealer.Cards), view.Staked().Short()))
		return
	case view.Shared():
		g.front.Say(Reply)
		g.front.Say(News, words.Say(words.Neutral, "Welcome to %s. %s", view.Room.Name, whoIsHere(view.Room)))
	case len(view.LastBets) > 0:
		g.front.Say(Remark, words.Say(words.Neutral, "Welcome back, %s. You have %s.", view.Player, view.Balance))
	default:
		g.front.Say(Remark, words.Say(words.Neutral, "Welcome, %s. Press ? for help.", view.Player))
	}
	tellCountOfUsedShoe(g)
}

// tellCountOfUsedShoe says the count at an empty table, where no gauge shows it until the next deal.
func tellCountOfUsedShoe(g *game) {
	view := g.sitting.View()
	if count := &g.sitting.count; count.mode == config.CountShow && view.Shoe.Left < view.Shoe.Size {
		g.front.Say(Remark, count.sentence(view))
	}
}

func welcomeByLines(g *game, view table.View) {
	if view.Shared() {
		g.recite(lang.Sprintf("%s sits at %s. Type help for the commands, or lobby for other tables.", view.Player, view.Room.Name))
	} else {
		summary := ruleset.Summary
		if view.Name == ruleset.Shorthand(view.Rules) {
			summary = ruleset.SummaryAndRest
		}
		g.recite(lang.Sprintf("%s sits at the %s table: %s. Type help for the commands.", view.Player, view.Name, summary(view.Rules)))
	}
	if len(view.HouseRules) > 0 {
		g.recite(lang.Sprintf("House rules: %s.", text.Safe(text.List(view.HouseRules, "and"))))
	}
	switch {
	case view.Practice == 0:
	case g.front.Medium() == Pipe:
		g.sitting.note("This is practice, from a %s shoe.", view.Practice.Name())
	default:
		g.sitting.note("These are known cards, from a %s shoe. What you win or lose still counts.", view.Practice.Name())
	}
	if view.Open() {
		g.recite(lang.Sprintf("Your round goes on, with %s on the table.", view.Staked().Short()))
		g.recite(g.sitting.describe(view)...)
	}
}

// describe says every hand on the table.
func (s *sitting) describe(view table.View) []string {
	return append(s.wording.Look(view.Round, view.Own()), s.wording.LookAround(view.Round, view.Own(), view.Names)...)
}

func look(g *game, _ call) error {
	view := g.sitting.View()
	g.recite(g.sitting.describe(view)...)
	g.recite(lang.Sprintf("The shoe has %d of its %d cards left.", view.Shoe.Left, view.Shoe.Size))
	return nil
}

func sayBalance(g *game, _ call) error {
	view := g.sitting.View()
	g.recite(lang.Sprintf("Balance %s, with %s on the table. This sitting: %s, net %s.",
		view.Balance, view.Staked(), text.Count(view.Sitting.Rounds, "round"), view.Sitting.Net.Signed()))
	if settled := settledInOpenRound(view); settled != 0 {
		g.recite(lang.Sprintf("The open round has settled %s so far.", settled.Signed()))
	}
	return nil
}
