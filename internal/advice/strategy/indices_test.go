package strategy

import (
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func shoeGame() blackjack.Rules {
	rules := blackjack.Classic()
	rules.Decks, rules.HitSoft17, rules.DoubleAfterSplit, rules.MaxHands = 6, false, true, 4
	rules.Surrender, rules.NoHoleCard = blackjack.SurrenderLate, false
	return rules
}

func counting(t *testing.T, rules blackjack.Rules, counter Counter) *Player {
	t.Helper()
	chart, err := Basic(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	indices, err := Indices(t.Context(), rules, counter)
	if err != nil {
		t.Fatal(err)
	}
	return &Player{Chart: chart, Counter: counter, Indices: indices}
}

func indexOf(t *testing.T, p *Player, action blackjack.Action, cell Cell) Index {
	t.Helper()
	i := slices.IndexFunc(p.Indices, func(i Index) bool { return i.Action == action && i.Cell == cell })
	if i < 0 {
		t.Fatalf("%s has no index for %v, %v", p.Counter.Name, action, cell)
	}
	return p.Indices[i]
}

func hard(total, up int) Cell { return Cell{Row{Hard, total}, up} }

var hiLo = Counter{System: Systems()[0]}

// The Illustrious 18 are from Don Schlesinger's Blackjack Attack, third edition.
func TestHiLoIsWithinOneOfTheIllustrious18(t *testing.T) {
	p := counting(t, shoeGame(), hiLo)
	for action, published := range map[blackjack.Action]map[Cell]int{
		blackjack.Insure: {{}: 3},
		blackjack.Stand: {
			hard(16, 10): 0, hard(15, 10): 4, hard(16, 9): 5, hard(13, 2): -1, hard(13, 3): -2,
			hard(12, 2): 4, hard(12, 3): 2, hard(12, 4): 0, hard(12, 5): -1, hard(12, 6): -1,
		},
		blackjack.Double: {hard(11, 1): 1, hard(10, 10): 4, hard(10, 1): 4, hard(9, 2): 1, hard(9, 7): 4},
		blackjack.Split:  {{Row{Pair, 10}, 5}: 5, {Row{Pair, 10}, 6}: 5},
	} {
		for cell, want := range published {
			if got := indexOf(t, p, action, cell); got.Below || got.Count < want-1 || got.Count > want+1 {
				t.Errorf("%+v, published as %d", got, want)
			}
			if !indexOf(t, p, action, cell).Illustrious() {
				t.Errorf("%s %s is not called illustrious", action, cell)
			}
		}
	}
	if kept := slices.DeleteFunc(slices.Clone(p.Indices), func(i Index) bool { return !i.Illustrious() }); len(kept) != 18 {
		t.Errorf("%d indices are called illustrious", len(kept))
	}
}

// The Fab 4 are from the same book.
func TestHiLoIsWithinOneOfTheFab4(t *testing.T) {
	p := counting(t, shoeGame(), hiLo)
	for cell, want := range map[Cell]int{hard(14, 10): 3, hard(15, 10): 0, hard(15, 9): 2, hard(15, 1): 1} {
		if got := indexOf(t, p, blackjack.Surrender, cell); got.Below || got.Count < want-1 || got.Count > want+1 || !got.Fab4() {
			t.Errorf("%+v, published as %d", got, want)
		}
	}
}

func TestSortedIndicesAreInTheOrderThatTheyAreWorkedOut(t *testing.T) {
	p := counting(t, shoeGame(), hiLo)
	sorted := slices.Clone(p.Indices)
	slices.Reverse(sorted)
	SortIndices(sorted)
	if !slices.Equal(sorted, p.Indices) {
		t.Error("sorted indices are not in the order that they are worked out in")
	}
}

// By its first two cards alone, 16 would stand against a ten only at +4 with one deck and +3 with two.
func TestSixteenIsWeighedOverAllItsHands(t *testing.T) {
	for decks, againstTen := range map[int][]int{1: {0, 1}, 2: {0}, 6: {0}} {
		rules := shoeGame()
		rules.Decks = decks
		p := counting(t, rules, hiLo)
		if got := indexOf(t, p, blackjack.Stand, hard(16, 10)); got.Below || !slices.Contains(againstTen, got.Count) {
			t.Errorf("%d decks: %+v, want one of %v", decks, got, againstTen)
		}
		if got := indexOf(t, p, blackjack.Stand, hard(16, 9)); got.Below || got.Count != 5 {
			t.Errorf("%d decks: %+v, want 5", decks, got)
		}
	}
}

func TestIndicesFollowTheRules(t *testing.T) {
	rules := shoeGame()
	stands := counting(t, rules, hiLo)
	rules.HitSoft17 = true
	hits := counting(t, rules, hiLo)
	for _, i := range []Index{{Cell: hard(11, 1), Action: blackjack.Double}, {Cell: hard(16, 1), Action: blackjack.Stand}} {
		if s, h := indexOf(t, stands, i.Action, i.Cell), indexOf(t, hits, i.Action, i.Cell); h.Count >= s.Count {
			t.Errorf("hitting soft 17 gives %+v, not below %+v", h, s)
		}
	}
	rules.NoHoleCard, rules.Surrender = true, blackjack.SurrenderNone
	european := counting(t, rules, hiLo)
	if play := european.At(hard(10, 10), 6); play.First != blackjack.Hit {
		t.Errorf("10 v 10 with no hole card: %v", play)
	}
	if slices.ContainsFunc(european.Indices, func(i Index) bool { return i.Action == blackjack.Surrender }) {
		t.Error("an index surrenders where the rules do not")
	}
}

func TestEverySystemInsuresOnlyARichShoe(t *testing.T) {
	rules := shoeGame()
	rules.Decks, rules.MaxHands = 1, 1
	for _, system := range Systems() {
		if got := indexOf(t, counting(t, rules, Counter{System: system}), blackjack.Insure, Cell{}); got.Below || got.Count < 1 || got.Count > 5 {
			t.Errorf("%s: %+v", system.Name, got)
		}
	}
}

func TestPlayerAt(t *testing.T) {
	p := counting(t, shoeGame(), hiLo)
	p.Chart.Set(Cell{Row{Pair, 7}, 9}, Play{First: blackjack.Stand})
	p.Indices = []Index{
		{Cell: hard(15, 10), Action: blackjack.Surrender},
		{Cell: hard(15, 10), Action: blackjack.Stand, Count: 4},
		{Cell: hard(17, 1), Action: blackjack.Surrender, Count: -6, Below: true},
		{Cell: hard(10, 10), Action: blackjack.Double, Count: 4},
		{Cell: hard(14, 9), Action: blackjack.Stand, Count: 9},
	}
	for _, c := range []struct {
		cell  Cell
		count int
		want  string
	}{
		{hard(15, 10), -1, "H"}, {hard(15, 10), 0, "Rh"}, {hard(15, 10), 3, "Rh"}, {hard(15, 10), 4, "Rs"},
		{hard(17, 1), -7, "Rs"}, {hard(17, 1), -6, "Rs"}, {hard(17, 1), -5, "S"},
		{Cell{Row{Pair, 5}, 10}, 3, "H"}, {Cell{Row{Pair, 5}, 10}, 4, "Dh"}, {Cell{Row{Pair, 7}, 9}, 0, "S"},
	} {
		if got := p.At(c.cell, c.count).Code(); got != c.want {
			t.Errorf("%v at %d: %s, want %s", c.cell, c.count, got, c.want)
		}
	}
	p.Indices = nil
	for _, row := range Rows() {
		for _, up := range Ups {
			if cell := (Cell{row, up}); p.At(cell, 5) != p.Chart.At(cell) {
				t.Errorf("%v without indices: %v, want %v", cell, p.At(cell, 5), p.Chart.At(cell))
			}
		}
	}
}

func BenchmarkIndices(b *testing.B) {
	for b.Loop() {
		if _, err := Indices(b.Context(), shoeGame(), hiLo); err != nil {
			b.Fatal(err)
		}
	}
}
