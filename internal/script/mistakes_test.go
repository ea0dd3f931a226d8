package script

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestCheckExplainsASideBet(t *testing.T) {
	when := func(test string) string { return "def pay(cards, up):\n  if " + test + ": return win(1, 'Yes')" }
	for source, want := range map[string]string{
		when("up == 10"):                     "a card is never equal",
		when("'A' != cards[0]"):              "a card is never equal",
		when("up in (1, 10)"):                "a card is never equal",
		when("up == cards[0].value"):         "a card is never equal",
		when("up.rank == '10'"):              `"9" "T" "J"`,
		when("up.rank in ['A', 7]"):          ".rank is never 7",
		when("up.suit == 'hearts'"):          ".suit is never",
		when("up.value == 'A'"):              ".value is a number",
		when("up.red"):                       "With 6 decks, the house edge is 0.0000%.",
		when("up.rank == 'T'"):               "With 6 decks, the house edge is 84.6154%.",
		"def pay(c): return win(1, 'Yes')":   "With 6 decks, the player's edge is 100.0000%.",
		"def pay(c): win(1, 'Yes')":          "Warning: this bet can never win",
		"def pay(c): return push('Nothing')": "Warning: this bet can never win",
		"def pay(c): return 1 // 0":          "check it again",
	} {
		_, lines, err := Check(scriptOf(source), blackjack.Classic(), io.Discard)
		if err != nil {
			lines = []string{err.Error(), fault.Hint(err)}
		}
		if got := strings.Join(lines, "\n"); !strings.Contains(got, want) || strings.Contains(got, "script check") {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestScriptOfAnotherKindNamesItsFlag(t *testing.T) {
	flags := []string{"--strategy", "--side-bet", "--house-rule"}
	for is := KindStrategy; is <= KindHouseRule; is++ {
		src := scriptOf(is.Template())
		_, asBot := newScriptBot(src, sixDeckRules(), 1)
		_, asBet := newSideBet(src)
		_, asRule := newHouseRule(src)
		for asked, err := range []error{asBot, asBet, asRule} {
			if Kind(asked) != is && (err == nil || !strings.Contains(err.Error(), "is a "+is.Words()) || !strings.Contains(fault.Hint(err), flags[is])) {
				t.Errorf("a %s as a %s: got %v, %s", is, Kind(asked), err, fault.Hint(err))
			}
		}
	}
}

func TestMissingScriptHints(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("rainbow.star", []byte(sideBetTemplate), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"rainbow":           "did you mean rainbow.star?",
		"five-card-charlee": "give the path of a script, or 21+3, lucky-ladies or perfect-pairs",
	} {
		if _, err := LoadHouse(nil, []string{name}); fault.Hint(err) != want {
			t.Errorf("%s: got %v, %s", name, err, fault.Hint(err))
		}
	}
}

func TestCheckExplainsHabitsFromPython(t *testing.T) {
	when := func(test string) string { return "def play(hand):\n  if " + test + ": return 'hit'\n  return 'stand'" }
	for source, want := range map[string]string{
		when("12 <= hand.total <= 16"):           "do not chain",
		when("any(c.red for c in hand.cards)"):   "square brackets",
		when("hand.pair is True"):                "no `is`",
		when(`f"{hand.total}"`):                  "no f-strings",
		when(`{}["half"]`):                       "check it again",
		when(`"half" ==`):                        "check it again",
		when("sum([1])"):                         "no `sum`",
		when("dealer.up == 1"):                   "is hand.up",
		when("hand.up.value == 1"):               "numbers already",
		when("hand.up == 11"):                    "from 1 for an ace",
		"def play(hand): return hit":             `write "hit"`,
		"def play(hand)\n  return 'hit'":         ":1:15: got newline, want ':', in `def play(hand)`",
		"def play(hand, dealer): return 'hit'":   "write `def play(hand):`",
		"def play(hand, n=1): return 'stand'":    "It played",
		"def play(hand): return 'surrender'":     "add --surrender late",
		"def dealt(h): h.blackjack and push('')": "never applied",
		"def settling(h): h.outcome == 'tie'":    `"win" "push"`,
	} {
		_, lines, err := Check(scriptOf(source), blackjack.Classic(), io.Discard)
		if err != nil {
			lines = []string{err.Error(), fault.Hint(err)}
		}
		if got := strings.Join(lines, "\n"); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}
