package game_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

func TestASlipIsConfirmed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ cards, key, question string }{
		{"10 6 7 10", "h", "Hit on hard 17?"},
		{"A 9 8 10", "h", "Hit on soft 19?"},
		{"10 6 10 10 5", "d", "Double on hard 20, for €10 more?"},
		{"A 9 8 10", "d", "Double on soft 19"},
		{"6 9 5 10", "s", "Stand on 11?"},
		{"10 6 6 10 2", "h", ""},
		{"A 9 7 10 2", "h", ""},
		{"A 6 8 10", "d", ""}, // The chart doubles soft 19 against a six.
		{"10 6 2 10", "s", ""},
	} {
		out, scene := onScreen(t, asAda(gametest.WithAda(t, "1000"), c.cards), "Enter", c.key)
		hand := scene.Mine().Hands[0]
		played := len(hand.Cards) > 2 || hand.Outcome != 0
		if played != (c.question == "") {
			t.Errorf("%s with %s: played is %v\n%s", c.key, c.cards, played, out.text)
		}
		if c.question != "" {
			out.says(c.question, "[▸No]")
		}
	}
}

func TestASlipCanBeMeantOrMended(t *testing.T) {
	t.Parallel()
	out, _ := onScreen(t, asAda(gametest.WithAda(t, "1000"), "10 6 10 10 5"), "Enter", "d", "Enter", "d", "y")
	out.says("> Enter", "[▸Stand]", "> y", "Bust. You lose €20.")
	out, _ = onScreen(t, asAda(gametest.WithAda(t, "1000"), "6 9 4 10 5"), "Enter", "s", "h")
	out.says("Stand on 10?", "You draw 5")
}

func TestConfirmingFollowsItsSetting(t *testing.T) {
	t.Parallel()
	const cards, question = "10 6 10 10 5", "Hit on hard 20?"
	for mode, asked := range map[string][3]bool{"on": {true, false, false}, "always": {true, true, false}, "off": {}} {
		for medium, want := range asked {
			options := asAda(gametest.WithAda(t, "1000"), cards)
			pipe(t, options, "confirm "+mode)
			var out transcript
			if game.Medium(medium) == game.Screen {
				out, _ = onScreen(t, options, "Enter", "h")
			} else {
				out = playOn(t, game.Medium(medium), game.Run, options, "bet 10", "hit")
			}
			if strings.Contains(out.text, question) != want || strings.Contains(out.text, "Bust.") == want {
				t.Errorf("with confirm %s, medium %d is asked: want %v\n%s", mode, medium, want, out.text)
			}
		}
	}
}

func TestInsuranceStartsOnNo(t *testing.T) {
	t.Parallel()
	out, _ := onScreen(t, asAda(gametest.WithAda(t, "1000"), "10 A 9 7"), "Enter")
	out.says("Insurance for €5?", "[▸No")
}

func TestATopUpIsSuggestedOnlyWhereItPays(t *testing.T) {
	t.Parallel()
	for cards, worth := range map[string]bool{"10 6 8 10": false, "10 6 10 10": false, "6 6 5 10": true, "8 6 8 10": true} {
		out, _ := onScreen(t, asAda(gametest.WithAda(t, "10"), cards), "Enter")
		_, inHand, _ := strings.Cut(out.text, "> Enter")
		if strings.Contains(inHand, "[Top up]") != worth || strings.Contains(inHand, "you have €0") != worth || strings.Contains(inHand, "balance") {
			t.Errorf("with %s, a top-up is suggested: want %v\n%s", cards, worth, inHand)
		}
	}
	out, _ := onScreen(t, asAda(gametest.WithAda(t, "10"), "10 6 8 10"), "Enter", "d", "t", "10", "yes")
	out.says("That takes €10, and you have €0.", "Topped up €10", "[Double €10]")
	pipe(t, asAda(gametest.WithAda(t, "10"), "10 6 8 10"), "bet 10").says("A double takes €10, and you have €0.")
}

func TestMoreInAHandHasWhatCanBeUsed(t *testing.T) {
	t.Parallel()
	out, scene := onScreen(t, asAda(gametest.WithAda(t, "1000"), "10 6 9 10"), "Enter", "m", "Strategy chart", "Esc", "g")
	out.says("More [▸Settings", "[Strategy chart]", "Hard", "> g", "Hard")
	for _, label := range []string{"[Table", "[Other players", "[Account", "[Train"} {
		out.lacks(label)
	}
	if !scene.Open() {
		t.Error("the hand is no longer open")
	}
}

func TestTheCountIsNotAskedOfCardsThatWereNotShown(t *testing.T) {
	t.Parallel()
	const asked, told = "What is the running count?", "You have not seen every card. The running count is"
	counting := func(c *gametest.Casino) game.Options {
		table := ruleset.Classic()
		table.Rules.Decks = 6
		options := at(asAda(c, strings.Repeat("10 10 9 9 ", 3)), table)
		options.CountMode = new(config.CountAsk)
		return options
	}
	out, _ := onScreen(t, counting(gametest.WithAda(t, "1000")), "Enter", "s", "Enter", "s")
	out.says(asked)
	out.lacks(told)

	out, _ = onScreen(t, counting(gametest.WithAda(t, "1000")), "Enter", "s", "Enter", crowd, "s", "Enter", "s")
	out.says(told+" -4", "> Enter", asked)

	c := gametest.WithAda(t, "1000")
	resumed := counting(c)
	resumed.Practice.Seed = nil
	resumed.Practice.Cards = nil
	pipe(t, resumed, "bet 10", "no", "stand")
	out, _ = onScreen(t, resumed)
	out.says(told)
}

func TestAPersonHearsNoSignedLoss(t *testing.T) {
	t.Parallel()
	const cards = "10 10 10 6 7 10"
	script := []string{"bots basic", "bet 10", "stand", "look"}
	pipe(t, asAda(gametest.WithAda(t, "1000"), cards), script...).says("basic is settled: lose -€10.", "16, lose -€10.")
	playOn(t, game.Terminal, game.Run, asAda(gametest.WithAda(t, "1000"), cards), script...).
		says("known cards", "basic is settled: lose €10.", "16, lose €10.")
}

func TestABotsSurrenderIsNamed(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "10 10 10 10 6 9")
	pipe(t, options, "table vegas-strip", "bots basic")
	out, _ := onScreen(t, options, "Enter", "s")
	out.says("Basic surrenders, and loses €5: half the bet.")
}

func TestHelpPutsTheCommonKeysFirst(t *testing.T) {
	t.Parallel()
	out, _ := onScreen(t, asAda(gametest.WithAda(t, "1000"), ""), "?")
	out.says("Keys in a hand", "h s d p r", "Keys for the bet", "Enter", "> <", "Keys at any time", "\ng ", "Keys for aces", "How to play at Classic")
}
