package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// handMoves are the moves of a hand that is being played, as against the answers to an offer.
var handMoves = []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

// handCommand returns the command for one of [handMoves].
func handCommand(move blackjack.Action, label lang.Phrase) command {
	c := moveCommand(move, prompt.Key(words.Key(move)), label, "hit, stand, double, split, surrender")
	c.keyFor = forHand
	// Early surrender is an offer, which yes takes.
	c.listed = func(g *game) bool { return g.sitting.offer() == 0 && slices.Contains(g.sitting.View().Legal, move) }
	return c
}

// moveCommand returns the command that makes a move. It has no word, because plain
// mode reads every move by [notation.ParsePlayersMove]. An ace's values have letters for
// keys: with digits, typing 11 would choose 1.
func moveCommand(move blackjack.Action, key prompt.Key, label, help lang.Phrase) command {
	return command{
		place: atTable, key: key, keyFor: forAces, menu: mainMenu, label: label, help: help, move: always(move), do: play(move),
		when:   func(g *game) error { return whenLegal(g, move) },
		listed: func(g *game) bool { return slices.Contains(g.sitting.View().Legal, move) },
		detail: func(g *game, item *prompt.Item) { item.Note = moveNote(g.sitting, move) },
	}
}

func always(move blackjack.Action) func(*sitting) blackjack.Action {
	return func(*sitting) blackjack.Action { return move }
}

// whenLegal says why a move is not legal. A screen gets no hint, as it shows the moves that are.
func whenLegal(g *game, move blackjack.Action) error {
	err := g.sitting.Check(move)
	switch {
	case !fault.IsInput(err) || !g.onScreen():
		return err
	case g.sitting.trial == nil && slices.Contains(g.sitting.worthATopUp(), move):
		return fault.Input("press t to top up first")
	case slices.Contains(g.sitting.unfunded(), move):
		return fault.Input("that takes %s, and you have %s", g.sitting.Cost(move).Short(), g.sitting.View().Balance.Short())
	}
	return fault.Input("%s", err.Error())
}

func moveNote(s *sitting, move blackjack.Action) string {
	total := s.View().Hand().Total
	switch cost := s.Cost(move); {
	case move == blackjack.AceOne:
		return lang.Sprintf("makes %d", total-10)
	case move == blackjack.AceEleven:
		return lang.Sprintf("makes soft %d", total)
	case move == blackjack.AceLater:
		return lang.Text("when you stand")
	case cost > 0:
		return cost.Short()
	}
	return ""
}

// play returns the function of the command that makes a move.
func play(move blackjack.Action) func(*game, call) error {
	return func(g *game, _ call) error { return makeMove(g, move) }
}

// safestMove is where the cursor starts: on the move that a careless Enter would regret least.
func safestMove(view table.View) blackjack.Action {
	hand := view.Hand()
	switch {
	case slices.Contains(view.Legal, blackjack.Decline):
		return blackjack.Decline
	case slices.Contains(view.Legal, blackjack.AceEleven):
		return blackjack.AceEleven
	case isMade(hand):
		return blackjack.Stand
	}
	return blackjack.Hit
}

// justHit reports whether the last thing to happen was a hit's card, so that
// the same hand is being asked the same question.
func justHit(events []blackjack.Event) bool {
	if len(events) == 0 {
		return false
	}
	last := events[len(events)-1]
	return last.Kind == blackjack.EventCard && last.Reason == blackjack.ReasonChoice
}

func whenOffered(g *game) error {
	if g.sitting.offer() == 0 {
		return fault.Input("no offer is open").WithHint("yes and no answer insurance, even money and early surrender")
	}
	return nil
}

func whenOfferCanBeTaken(g *game) error {
	if err := whenOffered(g); err != nil {
		return err
	}
	if g.sitting.mayTakeOffer() {
		return nil
	}
	return whenLegal(g, g.sitting.offer())
}

func showOffer(g *game, item *prompt.Item) {
	label := map[blackjack.Action]lang.Phrase{
		blackjack.Insure: "Yes, insure", blackjack.EvenMoney: "Yes, even money", blackjack.Surrender: "Yes, surrender",
	}[g.sitting.offer()]
	switch cover := g.sitting.View().Cover(); {
	case cover.Insured > 0 && cover.EvenMoney > 0:
		label = "Yes, both"
	case cover.EvenMoney > 0:
		label = "Yes, even money"
	}
	item.Label = label.String()
}

func whenAcesMaySplit(g *game) error {
	view := g.sitting.View()
	if slices.Contains(view.Legal, blackjack.AceLater) {
		if cards := view.Hand().Cards; len(cards) == 2 && cards[0].Rank == cards[1].Rank {
			return nil
		}
	}
	return fault.Input("no pair of aces waits to be valued")
}

// splitAces spares a player a value for aces that a split would start afresh.
func splitAces(g *game, _ call) error {
	if err := g.sitting.act(blackjack.AceLater); err != nil {
		return err
	}
	if err := follow(g); err != nil {
		return err
	}
	if err := whenLegal(g, blackjack.Split); err != nil {
		return err
	}
	return g.sitting.act(blackjack.Split)
}
