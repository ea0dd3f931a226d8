package ruleset

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func decode(t *testing.T, word string) blackjack.Rules {
	t.Helper()
	r, err := Decode(word)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Journals hold these words, so they must mean these rules for ever.
func TestEncodingIsFixed(t *testing.T) {
	for word, want := range map[string]blackjack.Rules{
		"classic": {Decks: 1, HitSoft17: true, DoubleAfterSplit: true, MaxHands: 4, ResplitAces: true, Penetration: 75},
		"decks=6,soft17=stand,payout=6:5,double=9-11,das=false,max-hands=2,resplit-aces=false," +
			"hit-split-aces=true,surrender=early,hole-card=none,penetration=0": {
			Decks: 6, Payout: blackjack.Pays6to5, Double: blackjack.Double9to11, MaxHands: 2,
			HitSplitAces: true, Surrender: blackjack.SurrenderEarly, NoHoleCard: true,
		},
		"payout=7:5,surrender=early-ten,hole-card=obo,double-any-cards=true": {
			Decks: 1, HitSoft17: true, Payout: blackjack.Pays7to5, DoubleAfterSplit: true, MaxHands: 4, ResplitAces: true, Penetration: 75,
			Surrender: blackjack.SurrenderEarlyTen, NoHoleCard: true, OriginalBetsOnly: true, DoubleAnyCards: true,
		},
	} {
		if got := decode(t, word); got != want || Encode(want) != word {
			t.Errorf("%s decodes to %+v, and encodes as %s", word, got, Encode(want))
		}
	}
	// Only hole-card stands for two fields.
	if fields := reflect.TypeFor[blackjack.Rules]().NumField(); fields != len(Options)+1 {
		t.Errorf("%d rules have %d options", fields, len(Options))
	}
}

func TestRandomRulesRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		r := blackjack.Classic()
		for _, o := range Options {
			value := fmt.Sprint(random.IntN(101))
			if len(o.Values) > 0 {
				value = o.Values[random.IntN(len(o.Values))]
			}
			if err := o.Set(&r, value); err != nil || o.Get(r) != value {
				t.Fatalf("%s=%s gave %s, %v", o.Name, value, o.Get(r), err)
			}
		}
		if got, err := Decode(Encode(r)); got != r || (err == nil) != (r.Validate() == nil) {
			t.Fatalf("%+v came back as %+v, %v", r, got, err)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for word, want := range map[string]string{
		"":                              `unknown rule ""`,
		"jokers=2":                      `unknown rule "jokers"`,
		"decks":                         "decks must be",
		"surrender=late,hole-card=none": "late surrender needs a hole card",
		"surrender=late,hole-card=obo":  "late surrender needs a hole card",
		strings.Repeat("x", 999):        "unknown rule",
	} {
		if _, err := Decode(word); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 100 {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSetTakesWhatPeopleType(t *testing.T) {
	for _, c := range [][3]string{
		{"soft17", " Stand ", "stand"}, {"das", "No", "false"}, {"das", "0", "false"}, {"hit-split-aces", "on", "true"},
		{"penetration", "50 %", "50"}, {"surrender", "LATE", "late"},
	} {
		o, _ := Find(c[0])
		r := blackjack.Classic()
		if err := o.Set(&r, c[1]); err != nil || o.Get(r) != c[2] {
			t.Errorf("%s=%q gave %s, %v", c[0], c[1], o.Get(r), err)
		}
		if o.Boolean() != (c[2] == "true" || c[2] == "false") {
			t.Errorf("%s: Boolean is %t", o.Name, o.Boolean())
		}
	}
}

func TestSetSaysWhatItTakes(t *testing.T) {
	for _, c := range [][3]string{
		{"decks", "9", "a whole number from 1 to 8"}, {"decks", "2%", "a whole number from 1 to 8"},
		{"penetration", "7/6", "a percent from 0 to 100, or a share such as 0.75 or 4.5/6"}, {"max-hands", "0", "a whole number from 1 to 4"},
		{"soft17", "true", "hit or stand"}, {"das", "", "true or false"}, {"payout", "3:1", "3:2, 6:5, 1:1, 7:5 or 2:1"},
	} {
		o, _ := Find(c[0])
		r := blackjack.Classic()
		want := fmt.Sprintf("%s must be %s, not %q", c[0], c[2], c[1])
		if err := o.Set(&r, c[1]); !fault.IsInput(err) || err.Error() != want || r != blackjack.Classic() {
			t.Errorf("got %v, want %s and no change", err, want)
		}
	}
}

func TestHeadlineAndDetails(t *testing.T) {
	const classic = "1 deck, dealer hits soft 17, 3:2"
	for word, want := range map[string]string{
		"classic":                                  classic,
		"decks=6,soft17=stand,payout=6:5":          "6 decks, dealer stands on soft 17, 6:5",
		"hole-card=none,surrender=early":           classic + ", no hole card, early surrender",
		"double=9-11,das=false,penetration=0":      classic + ", double 9-11, no double after split, shuffled every round",
		"max-hands=3,resplit-aces=no":              classic + ", split to 3 hands, no resplit of aces",
		"hit-split-aces=yes,penetration=50":        classic + ", hit split aces, 50% dealt",
		"max-hands=1,das=false,hit-split-aces=yes": classic + ", no splitting",
	} {
		r := decode(t, word)
		if got := strings.Join(append(Headline(r), Details(r)...), ", "); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestHowToPlayFollowsTheTable(t *testing.T) {
	for _, c := range [][2]string{
		{"classic", "Bets: €1 to €500, in steps of €0.10."},
		{"classic", "offered even money"},
		{"classic", "Surrender: Not at this table."},
		{"classic", "take one card each, and can be split again"},
		{"classic", "peeks at the hole card"},
		{"payout=6:5", "It pays 6:5."},
		{"payout=6:5", "It pays 2:1.\n"},
		{"double=10-11,das=false", "hard 10-11, but not after a split"},
		{"max-hands=1", "Split: Not at this table."},
		{"max-hands=1", "On any first two cards.\n"},
		{"max-hands=2,hit-split-aces=true", "up to 2 hands. Split aces play like other hands, and cannot be split again"},
		{"surrender=late", "once the dealer has checked"},
		{"surrender=early", "even if the dealer"},
		{"soft17=stand,hole-card=none", "stands on soft 17. Takes a second card only after"},
		{"payout=7:5", "It pays 7:5."},
		{"payout=2:1", "has a blackjack. It pays 2:1.\n"},
		{"double-any-cards=true", "On any number of cards, also after a split."},
		{"double-any-cards=true,double=9-11,das=false", "On any number of cards that make hard 9-11, but not after a split."},
		{"surrender=early-ten", "Not against an ace."},
		{"hole-card=obo", "takes only your first bet"},
		{"decks=2,penetration=0", "Shoe: 2 decks, shuffled every round."},
	} {
		table := Classic()
		table.Rules = decode(t, c[0])
		var got strings.Builder
		for _, topic := range HowToPlay(table) {
			fmt.Fprintf(&got, "%s: %s\n", topic.Title, topic.Text)
		}
		if !strings.Contains(got.String(), c[1]) {
			t.Errorf("%s: no %q in\n%s", c[0], c[1], &got)
		}
	}
}

func TestEachValueHasAPhraseOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, o := range Options {
		for _, value := range o.Values {
			rules := blackjack.Classic()
			if err := o.Set(&rules, value); err != nil || seen[o.Phrase(rules)] {
				t.Errorf("%s=%s is %q: %v", o.Name, value, o.Phrase(rules), err)
			}
			seen[o.Phrase(rules)] = true
		}
	}
}

func TestARowWithoutAParagraphIsListedByItsPhrase(t *testing.T) {
	before := Options
	t.Cleanup(func() { Options = before })
	row, _ := Find("das")
	row.explained = false
	Options = []Option{row}

	table := Classic()
	usual := len(HowToPlay(table))
	table.Rules.DoubleAfterSplit = false
	if added := HowToPlay(table)[usual:]; len(added) != 1 || added[0].Text != "No double after split." {
		t.Errorf("got %v", added)
	}
}

func TestGameNamesEveryRuleThatHasAnEffect(t *testing.T) {
	for word, want := range map[string]string{
		"classic": "1 deck, dealer hits soft 17, blackjack pays 3:2, double any two cards, double after split, " +
			"split to 4 hands, resplit of aces, no surrender, dealer peeks, 75% dealt",
		"max-hands=1,hit-split-aces=true,double-any-cards=true,hole-card=obo,penetration=0": "1 deck, dealer hits soft 17, blackjack pays 3:2, " +
			"double on any hand, double after hitting, no splitting, no surrender, no hole card (original bets only), shuffled every round",
	} {
		r := decode(t, word)
		if got := strings.Join(Game(r), ", "); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
		if got := strings.Join(GameOffTheTop(r), ", "); got != want[:strings.LastIndex(want, ", ")] {
			t.Errorf("%s off the top: got %q", word, got)
		}
	}
}

func TestSummaryAndRestPutsWhatStandsOutFirst(t *testing.T) {
	const want = "1 deck, dealer hits soft 17, 3:2, no hole card, no splitting, a side bet, double any two cards, no surrender, 75% dealt"
	if got := SummaryAndRest(decode(t, "max-hands=1,hole-card=none"), "a side bet"); got != want {
		t.Errorf("got %q", got)
	}
}
