package script

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

const (
	mimic        = "def play(hand):\n    return \"hit\" if hand.total < 17 else \"stand\"\n"
	alwaysStands = "def play(hand): return 'stand'\n"
)

func scriptOf(text string) Source { return Source{Name: "t", File: "t.star", Text: text} }

func playTrial(t *testing.T, text string, rules blackjack.Rules) {
	t.Helper()
	bot, err := NewBot(t.Context(), scriptOf(text), rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	trial, err := newTrial(bot, rules)
	if err == nil {
		err = trial.play(5000)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestShortScriptsWorkAtEveryTable(t *testing.T) {
	for _, surrender := range []string{"none", "late", "early"} {
		rules := blackjack.Classic()
		if err := rules.Surrender.UnmarshalText([]byte(surrender)); err != nil {
			t.Fatal(err)
		}
		playTrial(t, mimic, rules)
		playTrial(t, "def play(hand): return basic(hand)", rules)
		playTrial(t, "def play(hand): return 'split' if 'split' in hand.legal and not hand.split else 'hit'", rules)
	}
}

func TestAScriptSeesEveryCardAndResult(t *testing.T) {
	playTrial(t, `
m = {"count": 0, "balance": None}
def play(hand): return basic(hand)
def insure(hand): return random() < 0.5
def seen(card): m["count"] += -1 if card.value in (1, 10) else int(card.value < 7)
def shuffled(): m["count"] = 0
def result(net): m["balance"] += net
def bet(table):
    if m["count"] != table.running_count or m["balance"] not in (None, table.balance):
        fail(m, table.running_count, table.balance)
    m["balance"] = table.balance
    return 0 if table.true_count < -2 else 2
`, blackjack.Classic())
}

func TestErrorsSayWhereAndWhat(t *testing.T) {
	for text, want := range map[string]string{
		"def play(hand):\n  return hand.totl":                   "^t.star:2:14: hand has no .totl .*, in `return hand.totl`, with .. .. against ..\ndid you mean .total",
		"def play(hand):\n  return basci(hand)":                 "^t.star:2:10: undefined: basci.*\ndid you mean basic",
		"def play(hand):\n  return 'stnad'":                     `^t.star:2:3: play returned "stnad", which is not a move.*\ndid you mean stand`,
		"def play(hand):\n  return 'split'":                     `^t.star:2:3: play returned "split", which is not legal.*against.*\nreturn one of`,
		"def play(hand):\n  pass":                               "^t.star:1:1: play returned None",
		"def play(hand):\n  return 1 + 'a' * hand.up":           "^t.star:2:12: unknown binary op: int . string",
		"def play(hand):\n  while True: pass":                   "^t.star:2:.*too long.*against",
		"def paly(hand): pass":                                  "^t.star:1:5: .*\ndid you mean play",
		"def play(): pass":                                      "^t.star:1:1: play has the wrong parameters",
		"def play(hand)\n  pass":                                "^t.star:[12]:.*want ':'",
		"x = 1":                                                 "^t.star: .*play",
		"x = 10**9":                                             "^t.star:1:.*\nthere is no `..`",
		"load('x', 'y')":                                        "^t.star:1:1: a script cannot load",
		alwaysStands + "def insur(hand): return True":           "^t.star:2:1: .*\ndid you mean insure",
		alwaysStands + "def insure(hand): return 'no'":          "not True or False",
		alwaysStands + "def bet(table): return 1e99":            "allow 1 to 1000 units",
		alwaysStands + "def bet(table): return -1":              "not a number of units",
		alwaysStands + "n = 0\ndef seen(card): n += 1":          "with the card ..\n.*in a dict",
		alwaysStands + "def seen(card): fail('\\x1b[2J\\nboo')": "fail: \uFFFD",
	} {
		_, _, err := Check(scriptOf(text), blackjack.Classic(), io.Discard)
		if !fault.IsInput(err) || !regexp.MustCompile(want).MatchString(err.Error()+"\n"+fault.Hint(err)) {
			t.Errorf("%q: got %v\n%s", text, err, fault.Hint(err))
		}
	}
}

func TestExamplesRun(t *testing.T) {
	page, err := os.ReadFile("../../docs/scripts.md")
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("../../examples/*.star")
	blocks := regexp.MustCompile("(?s)```python\n(.*?)```").FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r", ""), -1)
	if len(files) == 0 || len(blocks) == 0 {
		t.Fatal("no examples")
	}
	var sources []Source
	for _, block := range blocks {
		sources = append(sources, scriptOf(block[1]))
	}
	for _, file := range files {
		source, err := Read(file)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, source)
	}
	for _, source := range sources {
		if _, lines, err := Check(source, blackjack.Classic(), io.Discard); err != nil || len(lines) == 0 {
			t.Errorf("%s: %v", source.Text, err)
		}
	}
}

func TestTemplatesAreOfTheirKind(t *testing.T) {
	for _, want := range []Kind{KindStrategy, KindSideBet, KindHouseRule} {
		if got, _, err := Check(scriptOf(want.Template()), blackjack.Classic(), io.Discard); got != want || err != nil {
			t.Errorf("%s: got %s, %v", want, got, err)
		}
	}
}

func BenchmarkScriptedMove(b *testing.B) {
	bot, err := NewBot(b.Context(), scriptOf(mimic), blackjack.Classic(), 1)
	if err != nil {
		b.Fatal(err)
	}
	turn := &strategy.Turn{
		Hand:  blackjack.Hand{Cards: deck.New()[5:7], Score: blackjack.Score{Total: 13}},
		Up:    deck.New()[9],
		Legal: []blackjack.Action{blackjack.Hit, blackjack.Stand},
	}
	for b.Loop() {
		if _, err := bot.Act(turn); err != nil {
			b.Fatal(err)
		}
	}
}
