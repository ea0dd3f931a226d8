package ruleset_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func TestARulesValueCanBeTypedAsItIsShown(t *testing.T) {
	langtest.Italian(t)
	for _, option := range ruleset.Options {
		for _, value := range option.Values {
			for _, typed := range []string{value, ruleset.ShownValue(value)} {
				if got := option.Chosen(typed); got != value {
					t.Errorf("%s: %q is taken for %q, want %q", option.Name, typed, got, value)
				}
			}
		}
	}
	surrender, _ := ruleset.Find("surrender")
	if got, want := surrender.Choices(), "nessuna, tardiva, anticipata o anticipata-10"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRulesAreToldInItalianAndStoredInEnglish(t *testing.T) {
	rules := blackjack.Rules{Decks: 6, MaxHands: 4, DoubleAfterSplit: true, ResplitAces: true, Surrender: blackjack.SurrenderLate, Penetration: 75}
	langtest.Italian(t)
	if got, want := ruleset.Summary(rules), "6 mazzi, il banco sta sul 17 morbido, 3:2, resa tardiva"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := ruleset.Encode(rules), "decks=6,soft17=stand,surrender=late"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	topics := ruleset.HowToPlay(ruleset.Classic().WithRules(rules))
	lang.Use(lang.English)
	if !slices.EqualFunc(topics, ruleset.HowToPlay(ruleset.Classic().WithRules(rules)), func(italian, english ruleset.Topic) bool {
		return italian.Key == english.Title && italian.Text != english.Text && !strings.Contains(italian.Text, "%!")
	}) {
		t.Errorf("a topic lacks its key or its translation: %q", topics)
	}
}
