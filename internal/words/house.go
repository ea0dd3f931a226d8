package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// why is a script's own words, as a sentence that is safe to show.
func why(e blackjack.Event) string { return text.Sentence(text.Safe(e.Why)) }

func (n *Narrator) ruled(e blackjack.Event, hand blackjack.Hand) Line {
	switch {
	case e.Net > 0:
		return Say(Win, "%s %s %s.", why(e), n.does(e, "win"), e.Net.Short())
	case e.Net < 0:
		return Say(Loss, "%s %s %s.", why(e), n.does(e, "lose"), (-e.Net).Short())
	}
	return Say(Info, "%s %s the %s bet.", why(e), n.does(e, "keep"), hand.Bet.Short())
}

func side(e blackjack.Event, bet blackjack.SideView) Line {
	name := text.Safe(bet.Name)
	switch {
	case e.Kind == blackjack.EventSideBet:
		return Line{Full: fmt.Sprintf("You put %s on %s.", bet.Stake.Short(), name), Tone: Player}
	case e.Outcome == blackjack.OutcomeVoid:
		return Say(Info, "Side bet %s is void: its %s is returned.", name, e.Change.Short())
	case e.Net > 0:
		return Say(Win, "Side bet %s wins %s. %s", name, e.Net.Short(), why(e))
	case e.Net < 0:
		return Say(Loss, "Side bet %s loses %s.", name, (-e.Net).Short())
	}
	return Say(Info, "Side bet %s pushes. %s", name, why(e))
}
