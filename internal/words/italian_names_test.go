package words_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func TestEveryReasonOfAShippedScriptIsTranslated(t *testing.T) {
	langtest.Italian(t)
	files, _ := filepath.Glob("../script/shipped/*.star")
	reason := regexp.MustCompile(`"([A-Z][a-z][^"]*)"`)
	found := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range reason.FindAllStringSubmatch(string(source), -1) {
			found++
			if words.ScriptReason(match[1]) == match[1] {
				t.Errorf("%s: %q stays English", file, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("no reason was found")
	}
	// A user's reason stays as written, even where the catalog has those words.
	if got, want := words.ScriptReason("Luck; Three sevens pay 3:2"), "Luck; Tre sette pagano 3:2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARulesValueCanBeTypedAsItIsShown(t *testing.T) {
	langtest.Italian(t)
	for _, option := range ruleset.Options {
		for _, value := range option.Values {
			for _, typed := range []string{value, words.RuleValue(value)} {
				if got := words.RuleTyped(option, typed); got != value {
					t.Errorf("%s: %q is taken for %q, want %q", option.Name, typed, got, value)
				}
			}
		}
	}
	surrender, _ := ruleset.Find("surrender")
	if got, want := words.RuleChoices(surrender), "nessuna, tardiva, anticipata o anticipata-10"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRulesAreToldInItalianAndStoredInEnglish(t *testing.T) {
	rules := blackjack.Rules{Decks: 6, MaxHands: 4, DoubleAfterSplit: true, ResplitAces: true, Surrender: blackjack.SurrenderLate, Penetration: 75}
	langtest.Italian(t)
	if got, want := ruleset.Summary(rules), "6 mazzi, banco sta sul 17 morbido, 3:2, resa tardiva"; got != want {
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
