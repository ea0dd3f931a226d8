package train

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func sixDecks(change func(*blackjack.Rules)) blackjack.Rules {
	rules := blackjack.Classic()
	rules.Decks, rules.HitSoft17 = 6, false
	if change != nil {
		change(&rules)
	}
	return rules
}

func hardCell(total, up int) strategy.Cell {
	return strategy.Cell{Row: strategy.Row{Kind: strategy.Hard, Total: total}, Up: up}
}

func startDrill(tb testing.TB, start func(context.Context, HandOptions) (*HandDrill, error), o HandOptions) *HandDrill {
	tb.Helper()
	if o.Clock == nil {
		o.Clock = clockwork.NewFakeClockAt(noon)
	}
	d, err := start(tb.Context(), o)
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

func reply(tb testing.TB, d *HandDrill, action blackjack.Action) Grade {
	tb.Helper()
	grade, err := d.Answer(action, 2*time.Second)
	if err != nil {
		tb.Fatal(err)
	}
	return grade
}

func byChart(d *HandDrill) blackjack.Action {
	q := d.Next()
	return d.Chart().Choose(q.hand(), q.Up, q.Legal)
}

func worstMove(tb testing.TB, d *HandDrill) blackjack.Action {
	tb.Helper()
	moves, err := exactMoves(d.options.Rules, d.Next())
	if err != nil {
		tb.Fatal(err)
	}
	return moves[len(moves)-1].Action
}

func askCell(d *HandDrill, cell strategy.Cell) {
	d.ask(d.basic.topics[cell], d.basic.topics[cell].twoCards[0], nil)
}

func TestAPupilFollowingOddsScoresAllAndOneWhoTakesTheWorstMoveNearlyNothing(t *testing.T) {
	t.Parallel()
	for name, rules := range map[string]blackjack.Rules{
		"classic": blackjack.Classic(),
		"late":    sixDecks(func(r *blackjack.Rules) { r.Surrender = blackjack.SurrenderLate }),
		"early":   sixDecks(func(r *blackjack.Rules) { r.Surrender = blackjack.SurrenderEarly }),
		"no hole": sixDecks(func(r *blackjack.Rules) {
			r.NoHoleCard, r.Double, r.Surrender = true, blackjack.Double9to11, blackjack.SurrenderEarly
		}),
		"macau": sixDecks(func(r *blackjack.Rules) {
			r.NoHoleCard, r.OriginalBetsOnly, r.Surrender = true, true, blackjack.SurrenderEarlyTen
		}),
		"any cards": sixDecks(func(r *blackjack.Rules) {
			r.DoubleAnyCards, r.Surrender, r.Payout = true, blackjack.SurrenderEarlyTen, blackjack.Pays7to5
		}),
		"no split": sixDecks(func(r *blackjack.Rules) { r.MaxHands, r.ResplitAces, r.DoubleAfterSplit = 1, false, false }),
	} {
		good := startDrill(t, NewStrategy, HandOptions{Rules: rules, Test: true})
		bad := startDrill(t, NewStrategy, HandOptions{Rules: rules, Test: true})
		longer := 0
		for range 700 {
			q := good.Next()
			advice, err := analysis.Advise(t.Context(), rules, analysis.Spot{Hand: notation.HandOf(q.Hand...), Up: q.Up})
			if err != nil || advice.Total > 20 || strategy.CellOf(q.hand(), q.Up, q.Legal) != good.open.cell {
				t.Fatalf("%s: %v v %v was asked for %v: %v", name, q.Hand, q.Up, good.open.cell, err)
			}
			longer += len(q.Hand) - 2
			if grade := reply(t, good, advice.Best); !grade.Right || grade.Best != advice.Best {
				t.Errorf("%s: %v v %v: %v got %+v", name, q.Hand, q.Up, advice.Best, grade)
			}
		}
		for range 200 {
			reply(t, bad, worstMove(t, bad))
		}
		if s := bad.Standing(); s.Correct > 2 || s.Asked != 200 || longer == 0 || longer > 200 {
			t.Errorf("%s: the worst moves scored %+v, and %d hands were longer", name, s.Results, longer)
		}
	}
}

func TestTheChartsMoveAndTheExactBestAreBothRight(t *testing.T) {
	t.Parallel()
	d := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic()})
	for _, action := range []blackjack.Action{blackjack.Hit, blackjack.Stand} {
		d.ask(d.basic.topics[hardCell(16, 10)], holding{{Rank: 4}, {Rank: 8}, {Rank: 4}}, nil)
		if grade := reply(t, d, action); !grade.Right || grade.Best != blackjack.Stand {
			t.Errorf("%v got %+v", action, grade)
		}
	}
}

func TestAWrongAnswerIsCorrectedAndComesBackSoon(t *testing.T) {
	t.Parallel()
	d := startDrill(t, NewStrategy, HandOptions{Rules: sixDecks(nil)})
	askCell(d, hardCell(12, 2))
	want := "Hit, not stand: that costs €0.44 on a €10.00 bet. Hard 12 stands against 4 to 6, else hits."
	advice, err := analysis.Advise(t.Context(), sixDecks(nil), analysis.Spot{Hand: notation.HandOf(d.Next().Hand...), Up: d.Next().Up})
	if err != nil {
		t.Fatal(err)
	}
	if grade := reply(t, d, blackjack.Stand); grade.Right || grade.Text != want || grade.Cost != advice.EV[blackjack.Hit]-advice.EV[blackjack.Stand] {
		t.Errorf("got %+v", grade)
	}
	for range 5 {
		action := byChart(d)
		if d.open.cell == hardCell(12, 2) {
			return
		}
		reply(t, d, action)
	}
	t.Error("the hand did not come back in five questions")
}

func TestARuleOfThumbFitsTheHandsMoves(t *testing.T) {
	t.Parallel()
	chart := startDrill(t, NewStrategy, HandOptions{Rules: sixDecks(nil)}).Chart()
	all := []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split}
	for _, c := range []struct {
		row          strategy.Row
		moves, cards int
		want         string
	}{
		{strategy.Row{Kind: strategy.Soft, Total: 18}, 3, 2, "Soft 18 stands against 2, 7 and 8, doubles against 3 to 6, else hits."},
		{strategy.Row{Kind: strategy.Soft, Total: 18}, 2, 3, "Soft 18 of three or more cards stands against 2 to 8, else hits."},
		{strategy.Row{Kind: strategy.Pair, Total: 1}, 4, 2, "A pair of aces always splits."},
		{strategy.Row{Kind: strategy.Pair, Total: 9}, 4, 2, "A pair of 9s stands against 7, 10 and A, else splits."},
	} {
		if got := ruleOfThumb(chart, c.row, all[:c.moves], c.cards); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestARuleOfThumbKeepsASurrenderThatAnAceBars(t *testing.T) {
	t.Parallel()
	d := startDrill(t, NewStrategy, HandOptions{Rules: sixDecks(func(r *blackjack.Rules) { r.Surrender = blackjack.SurrenderEarlyTen })})
	askCell(d, hardCell(16, 1))
	const want = "Hard 16 surrenders against 9 and 10, stands against 2 to 6, else hits."
	if grade := reply(t, d, blackjack.Stand); !strings.HasSuffix(grade.Text, want) {
		t.Errorf("got %q, want it to end in %q", grade.Text, want)
	}
}

func TestAnIllegalActionIsBadInputAndChangesNothing(t *testing.T) {
	t.Parallel()
	d := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic(), Only: Soft})
	q := d.Next()
	_, err := d.Answer(blackjack.Split, time.Second)
	if !fault.IsInput(err) || !reflect.DeepEqual(d.Next(), q) || d.Standing().Asked != 0 || !strings.HasPrefix(q.Prompt, "Soft") {
		t.Errorf("got %v for %q, and %+v", err, q.Prompt, d.Standing())
	}
}

func TestACellMissedInRealPlayIsAskedEarly(t *testing.T) {
	t.Parallel()
	cell := hardCell(7, 3)
	d := startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic(), Missed: map[strategy.Cell][]coach.Mistake{cell: {{Times: 4}}}})
	var asked []strategy.Cell
	for range 25 {
		action := byChart(d)
		asked = append(asked, d.open.cell)
		reply(t, d, action)
	}
	if !slices.Contains(asked, cell) {
		t.Errorf("asked %v", asked)
	}
}

func TestMasteryCarriesToTablesThatPlayACellAlike(t *testing.T) {
	t.Parallel()
	progress := NewProgress()
	d := startDrill(t, NewStrategy, HandOptions{Rules: sixDecks(nil), Progress: progress})
	for _, cell := range []strategy.Cell{hardCell(11, 1), hardCell(11, 1), hardCell(12, 2), hardCell(12, 2)} {
		askCell(d, cell)
		reply(t, d, blackjack.Hit)
	}
	d = startDrill(t, NewStrategy, HandOptions{Rules: blackjack.Classic(), Progress: progress})
	if same, other := d.Mastery(hardCell(12, 2)), d.Mastery(hardCell(11, 1)); same != (Mastery{Results{2, 2, 2 * time.Second}, Mastered}) || other.Level != Unseen {
		t.Errorf("got %+v and %+v", same, other)
	}
}

func TestErrorsArePricedByTheHour(t *testing.T) {
	t.Parallel()
	d := startDrill(t, NewStrategy, HandOptions{Rules: sixDecks(nil)})
	for _, action := range []blackjack.Action{blackjack.Stand, blackjack.Hit} {
		askCell(d, hardCell(19, 10))
		reply(t, d, action)
	}
	// Dealt 1.46 times in 100, and missed half the time, at 0.79 of the bet.
	if got := d.HourlyCost(10 * money.Euro); got < 560 || got > 600 {
		t.Errorf("got %v", got)
	}
}

func BenchmarkNext(b *testing.B) {
	d := startDrill(b, NewStrategy, HandOptions{Rules: blackjack.Classic()})
	for b.Loop() {
		d.record(d.Next().Legal[0], Grade{Right: true}, time.Second)
	}
}

func BenchmarkAnswerAPair(b *testing.B) {
	d := startDrill(b, NewStrategy, HandOptions{Rules: sixDecks(nil), Only: Pairs})
	for b.Loop() {
		reply(b, d, byChart(d))
	}
}
