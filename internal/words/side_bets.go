package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func sideBetLine(e blackjack.Event, bet blackjack.SideView) Line {
	name := text.Safe(bet.Name)
	switch {
	case e.Kind == blackjack.EventSideBet:
		return Line{Full: fmt.Sprintf("You put %s on %s.", bet.Stake.Short(), name), Tone: Player}
	case e.Outcome == blackjack.OutcomeVoid:
		return Say(Info, "Side bet %s is void: its %s is returned.", name, e.Change.Short())
	case e.Net > 0:
		return Say(Win, "Side bet %s wins %s. %s", name, e.Net.Short(), scriptWords(e))
	case e.Net < 0:
		return Say(Loss, "Side bet %s loses %s.", name, (-e.Net).Short())
	}
	return Say(Info, "Side bet %s pushes. %s", name, scriptWords(e))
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
