package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func sideBetLine(e blackjack.Event, bet blackjack.SideView) Line {
	if e.Kind == blackjack.EventSideBet {
		return Line{Full: fmt.Sprintf("You put %s on %s.", bet.Stake.Short(), text.Safe(bet.Name)), Tone: Player}
	}
	result, tone := sideBetResult(e)
	return Line{Full: "Side bet " + text.Safe(bet.Name) + " " + result, Brief: Title(bet.Name) + " " + result, Tone: tone}
}

// sideBetResult says what became of a side bet, to follow its name.
func sideBetResult(e blackjack.Event) (string, Tone) {
	switch {
	case e.Outcome == blackjack.OutcomeVoid:
		return fmt.Sprintf("is void: its %s is returned.", e.Change.Short()), Info
	case e.Net > 0:
		return fmt.Sprintf("wins %s. %s", e.Net.Short(), scriptWords(e)), Win
	case e.Net < 0:
		return fmt.Sprintf("loses %s.", (-e.Net).Short()), Loss
	}
	return "pushes. " + scriptWords(e), Info
}

func insuranceLine(e blackjack.Event) Line {
	switch e.Outcome {
	case blackjack.OutcomeWin:
		return Say(Win, "Insurance pays 2:1, and wins %s.", e.Net.Short())
	case blackjack.OutcomeLose:
		return Say(Loss, "Insurance loses %s.", (-e.Net).Short())
	}
	return Say(Info, "Your %s of insurance is returned.", e.Change.Short())
}
