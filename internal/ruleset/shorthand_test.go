package ruleset_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

func TestShorthandIsReadAsPlayersMeanIt(t *testing.T) {
	unnamed := blackjack.Rules{Decks: 6, MaxHands: 4, Penetration: 75}
	for typed, changes := range map[string]string{
		"S17":                               "",
		"NDAS DOA NS NRSA 6D 6d":            "",
		"6D H17 DAS LS 4.5/6":               "soft17=hit das=true surrender=late",
		"ls,das, 5 / 6 ,h17":                "soft17=hit das=true surrender=late penetration=83",
		"SD 6 to 5 D10 0.6":                 "decks=1 payout=6:5 double=10-11 penetration=60",
		"DD 1.2 D9 65 %":                    "decks=2 payout=6:5 double=9-11 penetration=65",
		"1.5/2 7/5":                         "decks=2 payout=7:5",
		"8D RSA HSA ES 80":                  "decks=8 resplit-aces=true hit-split-aces=true surrender=early penetration=80",
		"ENHC CSM":                          "hole-card=none penetration=0",
		"ENHC OBO ES10":                     "hole-card=obo surrender=early-ten",
		"OBO ENHC 234/312":                  "hole-card=obo",
		"6 deck H17 no DAS":                 "soft17=hit",
		"6 decks":                           "",
		"double deck, 65% pen":              "decks=2 penetration=65",
		"Eight-deck pen 80% late surrender": "decks=8 penetration=80 surrender=late",
		"dealer hits soft 17, no RSA, DAS":  "soft17=hit das=true",
		"SP2 DAN":                           "max-hands=2 double-any-cards=true",
	} {
		want := unnamed
		for change := range strings.FieldsSeq(changes) {
			name, value, _ := strings.Cut(change, "=")
			option, _ := ruleset.Find(name)
			if err := option.Set(&want, value); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := ruleset.ParseShorthand(typed); err != nil || got.Rules != want {
			t.Errorf("%q is %+v, %v", typed, got.Rules, err)
		}
	}
}

func TestBadShorthandIsRefusedByName(t *testing.T) {
	for typed, want := range map[string]string{
		"H17 s17":                 "S17 contradicts H17",
		"2D 4.5/6":                "4.5/6 contradicts 2D",
		"4.5/6 2D":                "2D contradicts 4.5/6",
		"CSM 75%":                 "75% contradicts CSM",
		"3:2 6:5":                 "6:5 contradicts 3:2",
		"DAS ENHC LS":             "LS and ENHC contradict each other",
		"6D H18":                  `"H18" is no rule`,
		"9D H17":                  `"9D" is no rule`,
		"6D 1.5 pen":              `"pen" is no rule`,
		"6D 1.5 decks":            `"decks" is no rule`,
		"DAS no DAS":              "NDAS contradicts DAS",
		"H17 2":                   `"2" is no rule`,
		"H17 4.5":                 `"4.5" is no rule`,
		"SD 1/1":                  "may be the payout or the penetration",
		" , ":                     "no rule is named",
		strings.Repeat("6D ", 99): "longer than 200 bytes",
	} {
		_, err := ruleset.ParseShorthand(typed)
		if !fault.IsInput(err) || !strings.Contains(err.Error(), want) || fault.Hint(err) == "" {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestAnyRulesCanBeWrittenInShorthand(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for range 1000 {
		rules := rulesettest.Random(random)
		if got, err := ruleset.ParseShorthand(ruleset.Shorthand(rules)); err != nil || got.Rules != rules || !got.Described() {
			t.Fatalf("%s came back as %+v, %v", ruleset.Shorthand(rules), got, err)
		}
	}
}

func TestEveryTermIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/tables.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range ruleset.Terms() {
		if !strings.Contains(string(manual), "`"+word+"`") {
			t.Errorf("docs/tables.md does not list %s", word)
		}
	}
}

func TestFiguresAreReadAsPeopleWriteThem(t *testing.T) {
	for name, cases := range map[string]map[string]string{
		"penetration": {
			"0.75": "75", ".75": "75", "0,75": "75", "4.5/6": "75", "4.5 of 6": "75", "5/6": "83", "2/3": "67", "6/6": "100", "CSM": "0",
			"1": "1", "2": "2", "0": "0", "+75": "75", "75 %": "75", "62.5": "63", "0.625": "63", "0.5%": "1",
			"7/6": "", "1/0": "", "100.4": "", "-0.5": "", "3/4%": "", "1e-1": "", "nan": "",
		},
		"payout": {
			"3 to 2": "3:2", "3/2": "3:2", "1.5": "3:2", "1,50": "3:2", "3-2": "3:2", "3 : 2": "3:2", "6-to-5": "6:5", "1.2": "6:5",
			"even": "1:1", "Even money": "1:1", "1": "1:1", "1.4": "7:5", "2 TO 1": "2:1", "2.0": "2:1", "2:3": "", "2.5": "", "3 for 2": "", "0/0": "",
		},
	} {
		option, _ := ruleset.Find(name)
		for typed, want := range cases {
			rules := blackjack.Classic()
			err := option.Set(&rules, typed)
			if (err != nil) != (want == "") || (err == nil && option.Get(rules) != want) {
				t.Errorf("%s %q is %s, %v; want %q", name, typed, option.Get(rules), err, want)
			}
		}
	}
}

func TestAStoredRuleIsNeverRounded(t *testing.T) {
	if rules, err := ruleset.Decode("penetration=62.5"); err == nil {
		t.Errorf("it was read as %d", rules.Penetration)
	}
}

func FuzzShorthand(f *testing.F) {
	for _, seed := range []string{ruleset.ShorthandExample, "sd,6 to 5,0.6", "ENHC OBO 80 %", "1,5", "4.5 of 6"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, option := range ruleset.Options {
			rules := blackjack.Classic()
			if option.Set(&rules, typed) == nil && rules.Validate() != nil {
				t.Fatalf("%s took a value out of range: %+v", option.Name, rules)
			}
		}
		table, err := ruleset.ParseShorthand(typed)
		if err != nil {
			if !fault.IsInput(err) || fault.Hint(err) == "" {
				t.Fatalf("%v has no way out", err)
			}
			return
		}
		if again, err := ruleset.ParseShorthand(table.Name); err != nil || again.Rules != table.Rules {
			t.Fatalf("%s came back as %+v, %v", table.Name, again.Rules, err)
		}
	})
}
