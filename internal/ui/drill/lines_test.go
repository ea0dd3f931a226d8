package drill

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
)

// countAnswers returns the first answers of a seeded drill, each off by so much.
func countAnswers(t *testing.T, o Options, offs ...int) (input string) {
	t.Helper()
	shoe, err := train.NewCountShoe(o.Rules, o.Counter.System, deck.SeedFrom(o.Seed))
	for _, off := range offs {
		var run train.CountRun
		if err == nil {
			run, err = shoe.Groups(1)
		}
		input += fmt.Sprintf("%+d\n", run.To+off)
	}
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func TestCountDrillCorrectsAtOnceUnlessItIsATest(t *testing.T) {
	for _, c := range []struct {
		test bool
		offs []int
	}{{false, []int{0, 2, 0}}, {true, []int{0, 2, 2}}} {
		o := Options{Drill: train.DrillCount, Settings: train.Settings{Rules: blackjack.Classic(), Questions: 3, Test: c.test}}
		o.Counter.System = strategy.Systems()[0]
		var out strings.Builder
		if err := OnLines(t.Context(), strings.NewReader("many\n"+countAnswers(t, o, c.offs...)), &out, io.Discard, o, nil); err != nil {
			t.Fatal(err)
		}
		said := out.String()
		if !strings.Contains(said, "2 of 3 right") || strings.Contains(said, "Go on from") == c.test || strings.Contains(said, "Right.") == c.test {
			t.Errorf("%+v:\n%s", c, said)
		}
	}
}

func TestTrueCountDrillTeachesFromTheRightValue(t *testing.T) {
	for _, c := range []struct {
		chosen, test bool
		input, want  string
	}{
		{true, false, "1\n", "Close enough. 35 cards left make 0.5 decks"},
		{false, false, "help\n", "Divide the running count"},
		{false, false, "", "The shoe began with 6 decks"},
		{false, true, "0.5\n99\n", "at a true count of +99"},
		{false, false, "0.5\n99\n", "After a wrong step"},
	} {
		o := Options{Drill: train.DrillTrueCount, Settings: train.Settings{Rules: blackjack.Classic(), Seed: 5, Questions: 18, DecksChosen: c.chosen, Test: c.test}}
		o.Counter.System = strategy.Systems()[0]
		if c.chosen {
			c.input = strings.Repeat(c.input, o.Questions)
		}
		var out strings.Builder
		if err := OnLines(t.Context(), strings.NewReader(c.input), &out, io.Discard, o, nil); err != nil {
			t.Fatal(err)
		}
		said := out.String()
		rehearsed := strings.Contains(said, "with 0.5 decks left") || strings.Contains(said, "at a true count of +99")
		if !strings.Contains(said, c.want) || (!c.chosen && rehearsed != c.test) {
			t.Errorf("%+v:\n%s", c, said)
		}
	}
}

func TestRunTakesADrillsNameAndLeavesTheRestOfTheInput(t *testing.T) {
	for name, want := range map[string]string{"": "Your move?", "Count": "running count?", "true-count": "decks are left", "indices": "true count is"} {
		var out strings.Builder
		console := lines.New(t.Context(), strings.NewReader("quit\nbet 5\n"), &out, false)
		err := Run(t.Context(), console, Seated{Rules: blackjack.Classic()}, name)
		next, _ := console.Line(nil)
		if err != nil || !strings.Contains(out.String(), want) || next != "bet 5" {
			t.Errorf("%q ended in %v before %q:\n%s", name, err, next, &out)
		}
	}
}

func TestRunRefusesAnUnknownDrill(t *testing.T) {
	var out strings.Builder
	err := Run(t.Context(), lines.New(t.Context(), strings.NewReader(""), &out, false), Seated{Rules: blackjack.Classic()}, "poker")
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "true-count") || out.Len() > 0 {
		t.Errorf("got %v after %q", err, &out)
	}
}
