package coach

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
)

func TestAdviceInItalian(t *testing.T) {
	langtest.Italian(t)
	advice := mustAdvise(t, situate(t, blackjack.Classic(), blackjack.AcesAuto, []deck.Rank{10, 6, 6, 10}))
	insurance := mustAdvise(t, situate(t, blackjack.Classic(), blackjack.AcesAuto, []deck.Rank{10, 1, 9, 5}))
	mistake, _ := MistakeOf(advice, blackjack.Hit)
	cost := mistake.Cost.String()
	for want, got := range map[string]string{
		"Stai: rende " + cost + ` più di "carta".`:                                                             advice.Verdict(),
		"tirare con 16 duro contro 6 costa in media " + cost + `; era meglio "stai"`:                           advice.Review(blackjack.Hit),
		"Tirare con 16 duro contro 6, una volta, ti è costato " + cost + "; meglio stare.":                     mistake.sentence(),
		"Assicurarsi conviene se oltre un terzo (33,3%) delle carte non viste vale 10: sono 15 su 49 (30,6%).": insurance.Why,
		// The JSON of the statistics has this one.
		"hard 16 v 6": mistake.Situation(),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
