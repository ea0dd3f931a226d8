package train

import (
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

func hiLoDrill(t *testing.T, change func(*blackjack.Rules)) *HandDrill {
	t.Helper()
	return startDrill(t, NewIndices, HandOptions{Rules: sixDecks(change), Counter: strategy.Counter{System: strategy.Systems()[0]}})
}

func findIndex(t *testing.T, d *HandDrill, cell strategy.Cell, action blackjack.Action) *topic {
	t.Helper()
	at := slices.IndexFunc(d.schedule.topics, func(t *topic) bool { return t.cell == cell && t.index.Action == action })
	if at < 0 {
		t.Fatalf("no index to %v on %v", action, cell)
	}
	return d.schedule.topics[at]
}

// wantOnly checks that at a count one move is right, and that each other has a cost.
func wantOnly(t *testing.T, d *HandDrill, asked *topic, h holding, count int, want blackjack.Action) {
	t.Helper()
	d.ask(asked, h, &count)
	for _, action := range d.Next().Legal {
		d.ask(asked, h, &count)
		if grade := reply(t, d, action); grade.Right != (action == want) || grade.Right == (grade.Cost > 0) {
			t.Errorf("%s %v got %+v, want %v", d.question.Prompt, action, grade, want)
		}
	}
}

func TestInsuranceIsGradedByTheCount(t *testing.T) {
	t.Parallel()
	d := hiLoDrill(t, nil)
	insurance := findIndex(t, d, strategy.Cell{}, blackjack.Insure)
	wantOnly(t, d, insurance, insurance.twoCards[20], 2, blackjack.Decline)
	wantOnly(t, d, insurance, insurance.twoCards[20], 3, blackjack.Insure)
}

func TestAnIndexAppliesAtExactlyItsCount(t *testing.T) {
	t.Parallel()
	d := hiLoDrill(t, nil)
	for _, cell := range []strategy.Cell{hardCell(16, 10), hardCell(15, 10), hardCell(12, 3), hardCell(13, 2)} {
		stand := findIndex(t, d, cell, blackjack.Stand)
		wantOnly(t, d, stand, stand.twoCards[0], stand.index.Count-1, blackjack.Hit)
		wantOnly(t, d, stand, stand.twoCards[0], stand.index.Count, blackjack.Stand)
	}
}

func TestSurrenderIsWeighedBeforeAStandIndex(t *testing.T) {
	t.Parallel()
	d := hiLoDrill(t, func(r *blackjack.Rules) { r.Surrender = blackjack.SurrenderLate })
	sixteen := findIndex(t, d, hardCell(16, 10), blackjack.Stand)
	wantOnly(t, d, sixteen, d.basic.topics[sixteen.cell].twoCards[0], 2, blackjack.Surrender)
	wantOnly(t, d, sixteen, sixteen.threeCards[0], 2, blackjack.Stand)
}

func TestIndicesFollowTheSoft17Rule(t *testing.T) {
	t.Parallel()
	for hits, want := range map[bool]blackjack.Action{false: blackjack.Hit, true: blackjack.Double} {
		d := hiLoDrill(t, func(r *blackjack.Rules) { r.HitSoft17 = hits })
		eleven := findIndex(t, d, hardCell(11, 1), blackjack.Double)
		wantOnly(t, d, eleven, eleven.twoCards[0], 0, want)
	}
}

func TestTheMostValuableIndicesComeFirstAtCountsAroundThem(t *testing.T) {
	t.Parallel()
	d := hiLoDrill(t, nil)
	var order []strategy.Cell
	for range 500 {
		q := d.Next()
		if off := *q.Count - d.open.index.Count; off < -3 || off > 3 {
			t.Errorf("%s is far from %+v", q.Prompt, d.open.index)
		}
		order = append(order, d.open.cell)
		reply(t, d, d.grader.(*indexPlays).player.Choose(q.hand(), q.Up, q.Legal, *q.Count))
	}
	if s := d.Standing(); order[0] != (strategy.Cell{}) || !slices.Contains(order[:3], hardCell(16, 10)) || s.Correct != 500 || s.Asked != 500 {
		t.Errorf("began with %v, and scored %+v", order[:10], s.Results)
	}
}

func TestAnIndexIsAskedOnlyWithHandsWhoseMoveItChanges(t *testing.T) {
	t.Parallel()
	rules := sixDecks(func(r *blackjack.Rules) { r.DoubleAnyCards, r.Surrender = true, blackjack.SurrenderEarlyTen })
	d := startDrill(t, NewIndices, HandOptions{Rules: rules, Counter: strategy.Counter{System: strategy.Systems()[0]}})
	player := d.grader.(*indexPlays).player
	lateDoubles := 0
	for _, topic := range d.schedule.topics {
		if len(topic.threeCards) == 0 {
			continue
		}
		index := *topic.index
		d.ask(topic, topic.threeCards[0], &index.Count)
		q := d.question
		if with := player.Choose(q.hand(), q.Up, q.Legal, index.Count); with == player.Choose(q.hand(), q.Up, q.Legal, outside(index)) {
			t.Errorf("%s: %v plays %s on both sides", topic.fact, q.Hand, with)
		}
		if index.Action == blackjack.Double {
			lateDoubles++
		}
	}
	if lateDoubles == 0 {
		t.Error("no double is asked with three cards")
	}
}
