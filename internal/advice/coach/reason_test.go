package coach

import (
	"math"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func sixDecksWith(t *testing.T, options string) blackjack.Rules {
	t.Helper()
	rules, err := ruleset.Decode("decks=6,soft17=stand," + options)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestTheReasonsKnowTheCasinoRules(t *testing.T) {
	type ranks = []deck.Rank
	type moves = []blackjack.Action
	for _, c := range []struct {
		rules string
		cards ranks
		made  moves
		best  blackjack.Action
		why   string
	}{
		{"hole-card=obo", ranks{6, 10, 5}, nil, blackjack.Double, "takes only one bet"},
		{"hole-card=obo", ranks{8, 10, 8}, nil, blackjack.Split, "takes only one bet"},
		{"hole-card=obo,surrender=early-ten", ranks{10, 10, 4}, nil, blackjack.Surrender, "surrender loses 50%"},
		{"surrender=early-ten", ranks{10, 10, 4, 5}, nil, blackjack.Surrender, "surrender loses 50%"},
		{"surrender=early-ten", ranks{10, 1, 6, 5}, moves{blackjack.Decline}, blackjack.Hit, "A hit busts"},
		{"double-any-cards=true", ranks{2, 6, 4, 10, 5}, moves{blackjack.Hit}, blackjack.Double, "One card"},
		{"double-any-cards=true", ranks{1, 5, 2, 10}, nil, blackjack.Hit, "or still double"},
	} {
		a := mustAdvise(t, situate(t, sixDecksWith(t, c.rules), blackjack.AcesAuto, c.cards, c.made...))
		if a.Best() != c.best || a.Chart != c.best || !strings.Contains(a.Why, c.why) {
			t.Errorf("%s, %v: the best is %v and the chart's %v, because %q", c.rules, c.cards, a.Best(), a.Chart, a.Why)
		}
	}
}

func TestARefundIsNoLoss(t *testing.T) {
	rules := sixDecksWith(t, "hole-card=obo")
	cards := []deck.Rank{8, 1, 8, 10, 10}
	for _, made := range [][]blackjack.Action{{blackjack.Decline, blackjack.Split}, {blackjack.Decline, blackjack.Split, blackjack.Stand}} {
		s := situate(t, rules, blackjack.AcesAuto, cards, made...)
		a := mustAdvise(t, s)
		win, lose := reason{Situation: s, values: a.values}.standing()
		if stand, _ := a.Moves.Of(blackjack.Stand); math.Abs(win-lose-stand) > 1e-12 {
			t.Errorf("after %v, standing wins %v and loses %v, but is worth %v", made, win, lose, stand)
		}
	}
}

func TestADoubledHandLosesOneOriginalBet(t *testing.T) {
	doubled := func(options string, cards ...deck.Rank) Advice {
		return mustAdvise(t, situate(t, sixDecksWith(t, options), blackjack.AcesAsk, cards, blackjack.Double))
	}
	obo, peek := doubled("hole-card=obo", 5, 10, 4, 1), doubled("hole-card=peek", 5, 10, 4, 9, 1)
	chance := obo.values.DealerBlackjack
	if got, want := obo.Moves[0].Value, peek.Moves[0].Value*(1-chance)-chance; math.Abs(got-want) > 1e-12 {
		t.Errorf("a doubled 20 is worth %v, want %v", got, want)
	}
}
