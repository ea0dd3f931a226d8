package words

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func sideBetLine(e blackjack.Event, bet blackjack.SideView) Line {
	if e.Kind == blackjack.EventSideBet {
		return Line{Full: lang.Sprintf("You put %s on %s.", bet.Stake.Short(), text.Safe(bet.Name)), Tone: Player}
	}
	full, tone := sideBetResult(e, lang.Sprintf("Side bet %s", text.Safe(bet.Name)))
	brief, _ := sideBetResult(e, Title(bet.Name))
	return Line{Full: full, Brief: brief, Tone: tone}
}

// sideBetResult says what became of the side bet that has that name.
func sideBetResult(e blackjack.Event, name string) (string, Tone) {
	switch {
	case e.Outcome == blackjack.OutcomeVoid:
		return lang.Sprintf("%s is void: its %s is returned.", name, e.Change.Short()), Info
	case e.Net > 0:
		return lang.Sprintf("%s wins %s. %s", name, e.Net.Short(), scriptWords(e)), Win
	case e.Net < 0:
		return lang.Sprintf("%s loses %s.", name, (-e.Net).Short()), Loss
	}
	return lang.Sprintf("%s pushes. %s", name, scriptWords(e)), Info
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
