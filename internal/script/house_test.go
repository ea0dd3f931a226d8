package script

import (
	"math"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// houseSource is a shipped script, or else the script that is written out.
func houseSource(t testing.TB, nameOrText string) Source {
	t.Helper()
	if strings.Contains(nameOrText, "def ") {
		return Source{Name: "mine", File: "mine.star", Text: nameOrText}
	}
	src, err := Read(nameOrText)
	if err != nil {
		t.Fatal(err)
	}
	return src
}

func houseOf(t testing.TB, rules ...string) *House {
	t.Helper()
	var sources []Source
	for _, rule := range rules {
		sources = append(sources, houseSource(t, rule))
	}
	house, err := NewHouse(sources, nil)
	if err != nil {
		t.Fatal(err)
	}
	return house
}

func stackedRound(t *testing.T, house *House, noHole bool, cards, actions string) *blackjack.Round {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	rules := blackjack.Classic()
	rules.Decks, rules.NoHoleCard = 6, noHole
	shoe, err := deck.NewShoe(rules.Decks, deck.SeedFrom(1))
	must(err)
	top, err := deck.ParseList(cards)
	must(err)
	must(shoe.Stack(top))
	round, _, err := blackjack.Hook(house.Rule).Deal(rules, shoe, blackjack.Seat{Bet: 1000, Funds: 100_000})
	must(err)
	for name := range strings.FieldsSeq(actions) {
		var action blackjack.Action
		must(action.UnmarshalText([]byte(name)))
		_, err = round.Act(action)
		must(err)
	}
	return round
}

func TestHouseRulesPay(t *testing.T) {
	const charlie, sevens, push22 = "five-card-charlie", "seven-seven-seven", "dealer-22-pushes"
	const pushesPay = "def settling(hand):\n if hand.outcome == 'push': return win(0.1, 'Tip')"
	for _, c := range []struct {
		name           string
		rules          []string
		noHole         bool
		cards, actions string
		net            money.Cents
	}{
		{"Charlie", []string{charlie}, false, "2 T 3 T 2 2 3", "hit hit hit", 1000},
		{"five cards that bust", []string{charlie}, false, "2 T 3 T 4 5 T", "hit hit hit", -1000},
		{"no Charlie after a split", []string{charlie}, false, "2 T 2 T 3 2 2 3 T", "split hit hit hit stand stand", -2000},
		{"Charlie with no hole card", []string{charlie}, true, "2 T 3 2 2 3 T", "hit hit hit", 1000},
		{"no Charlie against a blackjack", []string{charlie}, true, "2 T 3 2 2 3 A", "hit hit hit", -1000},
		{"sevens", []string{sevens}, false, "7 T 7 6 7 5", "hit", 1500},
		{"22", []string{push22}, false, "T T T 6 6", "stand", 0},
		{"23", []string{push22}, false, "T T T 6 7", "stand", 1000},
		{"22 last", []string{charlie, push22}, false, "2 T 3 6 2 2 3 6", "hit hit hit", 0},
		{"Charlie last", []string{push22, charlie}, false, "2 T 3 6 2 2 3 6", "hit hit hit", 1000},
		{"sees the last result", []string{push22, pushesPay}, false, "T T T 6 6", "stand", 100},
		{"a failure voids", []string{"def finished(hand): return 1 // 0"}, false, "T T 6 T", "stand", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			round := stackedRound(t, houseOf(t, c.rules...), c.noHole, c.cards, c.actions)
			if got := round.View().Seats[0].Net; got != c.net || !round.Over() {
				t.Errorf("got %s, want %s: %+v", got, c.net, round.View())
			}
		})
	}
}

func TestForbidsAddUp(t *testing.T) {
	house := houseOf(t, "def dealt(hand): return forbid('split', 'One')", "def dealt(hand): return forbid(['double', 'hit'], 'Two')")
	round := stackedRound(t, house, false, "8 9 8 9", "")
	if err := round.Check(blackjack.Split); len(round.Legal()) != 1 || err == nil || !strings.Contains(err.Error(), "One; Two") {
		t.Errorf("got %v, %v", round.Legal(), err)
	}
}

func TestOddsAreExact(t *testing.T) {
	for _, c := range []struct {
		odds       starlark.Value
		stake, net money.Cents
	}{
		{starlark.Float(1.1), 100, 110},
		{starlark.Float(0.07), 100, 7},
		{starlark.String("1:3"), 10, 4},
		{starlark.String("2.5 to 1"), 10, 25},
		{starlark.MakeInt(100_000), money.MaxAmount, 10 * money.MaxAmount},
	} {
		if o, err := parseOdds(c.odds); err != nil || o.on(c.stake) != c.net {
			t.Errorf("%s on %s: got %v, %v", c.odds, c.stake, o, err)
		}
	}
	for _, bad := range []starlark.Value{
		starlark.MakeInt(0), starlark.MakeInt(-1), starlark.MakeInt(100_001), starlark.Float(math.NaN()),
		starlark.String("1:0"), starlark.String("evens"), starlark.True, starlark.None,
	} {
		if o, err := parseOdds(bad); err == nil {
			t.Errorf("%s was read as %s", bad, o)
		}
	}
}

func TestHouseScriptErrors(t *testing.T) {
	for _, c := range []struct {
		check        func(Source) ([]string, error)
		script, want string
	}{
		{checkHouseRule, "21+3", "not a house rule"},
		{checkHouseRule, "def setling(hand): pass", "did you mean settling?"},
		{checkHouseRule, "def dealt(a, b, c): pass", "too many parameters"},
		{checkHouseRule, "def dealt(hand): return forbid('dobule', 'No')", `did you mean "double"?`},
		{checkHouseRule, "def dealt(hand): return hand.totl", "did you mean .total?"},
		{checkHouseRule, "def settling(hand): return stand('No')", "settling returned stand"},
		{checkHouseRule, "def dealt(hand): return push('a\\nb')", "one line"},
		{checkHouseRule, "def dealt(hand): return push('a' * 41)", "1 to 40"},
		{checkHouseRule, "seen = []\ndef dealt(hand): seen.append(1)", "frozen"},
		{checkSideBet, "five-card-charlie", "not a side bet"},
		{checkSideBet, "def pay(cards): return 9", "mine.star:1:17: pay returned 9"},
		{checkSideBet, "def pay(cards): return wait()", "no pay_dealer"},
		{checkSideBet, "def pay(cards): return win(1, str(cards))", "different payouts"},
		{checkSideBet, "def pay(cards): return wait(str(cards))\ndef pay_dealer(dealer): pass", "different notes"},
		{checkSideBet, "def pay_dealer(dealer): return dealer.cards", "has no .cards"},
	} {
		_, err := c.check(houseSource(t, c.script))
		if !fault.IsInput(err) || !strings.Contains(err.Error()+fault.Hint(err), c.want) {
			t.Errorf("%q: got %v (%s), want %q", c.script, err, fault.Hint(err), c.want)
		}
	}
}

func TestHouseRefusesTwinsAndCrowds(t *testing.T) {
	if _, err := LoadHouse(nil, []string{"21+3", "21+3"}); !fault.IsInput(err) {
		t.Errorf("two of a name gave %v", err)
	}
	if _, err := LoadHouse(strings.Fields(strings.Repeat("dealer-22-pushes ", 9)), nil); !fault.IsInput(err) {
		t.Errorf("nine rules gave %v", err)
	}
}

func TestHouseTemplatesRule(t *testing.T) {
	for why, check := range map[string]func() ([]string, error){
		"no double (No doubling of soft hands)": func() ([]string, error) { return checkHouseRule(houseSource(t, houseRuleTemplate)) },
		"Pair, dealer busts: 15:1":              func() ([]string, error) { return checkSideBet(houseSource(t, sideBetTemplate)) },
	} {
		if lines, err := check(); err != nil || !strings.Contains(strings.Join(lines, "\n"), why) {
			t.Errorf("got %q, %v, want %q", lines, err, why)
		}
	}
}
