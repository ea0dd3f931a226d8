package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// slip is a move that a player hardly ever means.
type slip struct {
	question string
	// instead is the move that was more likely meant.
	instead blackjack.Action
}

// makeMove makes a move, once it is confirmed if it is plainly a slip.
func makeMove(g *game, move blackjack.Action) error {
	s := g.sitting
	if !confirmsSlips(g) || s.Check(move) != nil {
		return s.act(move)
	}
	doubt, isSlip := slipOf(s, move)
	if !isSlip {
		return s.act(move)
	}
	lines := sentence(words.Info, "%s", doubt.question)
	if !g.onScreen() {
		return confirmByLines(g, move, lines)
	}
	const no = 1
	other := prompt.Item{Label: prompt.Label(words.Move(doubt.instead)), Key: prompt.Key(words.Key(doubt.instead))}
	return g.ask.pick(&prompt.List{Cursor: no, Lines: lines}, []entry{
		{prompt.Item{Label: lang.Sprintf("Yes, %s", words.Move(move)), Key: 'y'}, func() error { return s.act(move) }},
		{prompt.Item{Label: lang.Text("No"), Key: 'n'}, func() error { return nil }},
		{other, func() error { return s.act(doubt.instead) }},
	})
}

func confirmByLines(g *game, move blackjack.Action, lines []words.Line) error {
	if err := g.ask.confirm(prompt.Confirmation{Lines: lines}); err != nil {
		return err
	}
	return g.sitting.act(move)
}

func confirmsSlips(g *game) bool {
	switch g.front.Medium() {
	case Screen:
		return g.sitting.confirm != config.ConfirmOff
	case Terminal:
		return g.sitting.confirm == config.ConfirmAlways
	default:
		return false
	}
}

// slipOf says why a legal move is plainly a slip, if it is one.
func slipOf(s *sitting, move blackjack.Action) (_ slip, isSlip bool) {
	view := s.View()
	hand := view.Hand()
	total := words.Hard(hand.Total)
	risk := lang.Text("Most cards would bust it.")
	if hand.Soft {
		total = words.Soft(hand.Total)
		risk = lang.Text("Most cards would not help it.")
	}
	switch {
	case move == blackjack.Hit && isMade(hand):
		return slip{lang.Sprintf("Hit on %s? %s", total, risk), blackjack.Stand}, true
	case move == blackjack.Double && isMade(hand) && (s.trial != nil || !s.tutor.think(view).approves(move)):
		return slip{lang.Sprintf("Double on %s, for %s more? %s", total, s.Cost(move).Short(), risk), blackjack.Stand}, true
	case move == blackjack.Stand && hand.Total <= 11 && slices.Contains(view.Legal, blackjack.Hit):
		return slip{lang.Sprintf("Stand on %d? No card can bust it.", hand.Total), blackjack.Hit}, true
	}
	return slip{}, false
}

// isMade reports whether a hand is one that hardly ever takes a card: hard 17 or soft 19, or more.
func isMade(hand blackjack.Hand) bool { return hand.Total >= 19 || (!hand.Soft && hand.Total >= 17) }
