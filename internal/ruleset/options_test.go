package ruleset_test

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// variants returns the classic rules with each other value of one option.
func variants(t *testing.T, o ruleset.Option) []blackjack.Rules {
	t.Helper()
	var all []blackjack.Rules
	for _, value := range o.EveryValue() {
		rules := blackjack.Classic()
		if err := o.Set(&rules, value); err != nil {
			t.Fatal(err)
		}
		if value != o.Default {
			all = append(all, rules)
		}
	}
	return all
}

func TestEveryFieldOfTheRulesHasOneRow(t *testing.T) {
	classic := reflect.ValueOf(blackjack.Classic())
	for i := range classic.NumField() {
		var rows []string
		for _, o := range ruleset.Options {
			changesField := func(r blackjack.Rules) bool { return !reflect.ValueOf(r).Field(i).Equal(classic.Field(i)) }
			if slices.ContainsFunc(variants(t, o), changesField) {
				rows = append(rows, o.Name)
			}
		}
		if len(rows) != 1 {
			t.Errorf("Rules.%s needs one row in ruleset.Options, and has %v", classic.Type().Field(i).Name, rows)
		}
	}
}

func TestTheDefaultsAreTheClassicTable(t *testing.T) {
	for _, o := range ruleset.Options {
		if got := o.Get(blackjack.Classic()); got != o.Default {
			t.Errorf("%s is %s at the classic table, but its default is %q", o.Name, got, o.Default)
		}
	}
}

// play sums up the events of many rounds of seeded random moves.
func play(t *testing.T, rules blackjack.Rules) uint64 {
	t.Helper()
	shoe, err := deck.NewShoe(rules.Decks, deck.SeedFrom(1))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 3))
	sum := fnv.New64()
	for range 20_000 {
		round, _, err := blackjack.Deal(rules, shoe, blackjack.Seat{Bet: 10_00, Funds: 1000_00})
		for err == nil && !round.Over() {
			legal := round.Legal()
			sum.Write([]byte{byte(len(legal))})
			_, err = round.Act(legal[random.IntN(len(legal))])
		}
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(sum, int64(round.View().Seats[0].Net), shoe.Left())
		shoe.Discard()
		if rules.ShuffleDue(shoe) {
			shoe.Shuffle()
		}
	}
	return sum.Sum64()
}

func TestTheGameObeysEveryRow(t *testing.T) {
	classic := play(t, blackjack.Classic())
	for _, o := range ruleset.Options {
		if rules := variants(t, o)[0]; play(t, rules) == classic {
			t.Errorf("%s=%s changes nothing in play", o.Name, o.Get(rules))
		}
	}
}

func TestEveryRowIsDescribed(t *testing.T) {
	manual, err := os.ReadFile("../../docs/tables.md")
	if err != nil {
		t.Fatal(err)
	}
	classic := ruleset.Classic()
	for _, o := range ruleset.Options {
		if !strings.Contains(string(manual), "\n| `"+o.Name+"` |") {
			t.Errorf("docs/tables.md does not list %s", o.Name)
		}
		for _, rules := range variants(t, o) {
			if ruleset.Summary(rules) == ruleset.Summary(classic.Rules) {
				t.Errorf("the summary does not tell of %s=%s", o.Name, o.Get(rules))
			}
			table := classic
			table.Rules = rules
			if reflect.DeepEqual(ruleset.HowToPlay(table), ruleset.HowToPlay(classic)) {
				t.Errorf("how to play does not tell of %s=%s", o.Name, o.Get(rules))
			}
		}
	}
}

func TestAnOptionThatIsNotMentionedHasItsDefault(t *testing.T) {
	want := blackjack.Classic()
	want.Decks = 6
	if got, err := ruleset.FromMap(map[string]string{"decks": "6", "jokers": "2"}); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, bad := range []map[string]string{{"decks": ""}, {"surrender": "late", "hole-card": "none"}} {
		if _, err := ruleset.FromMap(bad); err == nil {
			t.Errorf("%v was taken", bad)
		}
	}
}

func TestRulesSurviveAMapAndHaveNearestRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for range 1000 {
		rules := rulesettest.Random(random)
		if got, err := ruleset.FromMap(ruleset.ToMap(rules)); err != nil || got != rules {
			t.Fatalf("%+v came back as %+v, %v", rules, got, err)
		}
		if err := ruleset.CheckAnalyzable(ruleset.Analyzer.Nearest(rules)); err != nil {
			t.Fatalf("the nearest rules to %+v: %v", rules, err)
		}
	}
}

func TestAnEngineIsTrustedOnlyWithWhatItModels(t *testing.T) {
	rulesettest.ModelOnlyBy(t, "payout", 0)
	rulesettest.ModelOnlyBy(t, "surrender", ruleset.Simulator)
	modelled := blackjack.Classic()
	modelled.Decks = 6
	if !ruleset.Analyzer.Models(modelled) || !ruleset.Simulator.Models(modelled) {
		t.Error("options at their defaults are refused")
	}

	rules := modelled
	rules.Surrender = blackjack.SurrenderLate
	if ruleset.Analyzer.Models(rules) || !ruleset.Simulator.Models(rules) {
		t.Error("late surrender should be the simulator's alone")
	}

	rules.Payout = blackjack.Pays6to5
	if ruleset.Simulator.Models(rules) || ruleset.Analyzer.Nearest(rules) != modelled {
		t.Errorf("6:5 is modelled, or the nearest rules are %+v", ruleset.Analyzer.Nearest(rules))
	}
	err := ruleset.CheckAnalyzable(rules)
	const message = "exact odds cannot be worked out under this table's rules: blackjack pays 6:5 and late surrender"
	const hint = "`twentyone sim` measures the game as it is; for exact odds, use --payout=3:2 and --surrender=none"
	if !errors.Is(err, ruleset.ErrNotModelled) || err.Error() != message || fault.Hint(err) != hint {
		t.Errorf("got %v, with the hint %q", err, fault.Hint(err))
	}
}
