package strategy

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestSurrenderInSentences(t *testing.T) {
	usual := []string{"hard 15 v 10 Rh", "hard 16 v 9 Rh", "hard 16 v 10 Rh", "hard 16 v A Rh"}
	for lines, want := range map[string][]string{
		"Surrender\n16 v 9, 10, A\n15 v 10":                   usual,
		"Surrender 16 vs 9, 10, A and 15 vs 10":               usual,
		"Late surrender: hard 16 v 9-A, hard 15 v T.":         usual,
		"16 against 9, 10 or ace: surrender\nSurrender 15v10": usual,
		"Surrender\n17 v A\n8,8 v A":                          {"hard 17 v A Rs", "pair 8 v A Rp"},
		"Surrender 15 v 10, 8,8 v A":                          {"hard 15 v 10 Rh", "pair 8 v A Rp"},
	} {
		for _, name := range []string{"corner-x.csv", "space-aligned.csv", "implied-ends.csv", "one-cell-a-line.csv", "no-header.csv"} {
			chart, notes, err := chartIn(layout(t, name)+lines, shoeGame())
			if err != nil {
				t.Errorf("%s, %q: %v", name, lines, err)
				continue
			}
			var got []string
			for _, row := range Rows() {
				for _, up := range Ups {
					if play := chart.At(Cell{row, up}); play.First == blackjack.Surrender {
						got = append(got, Cell{row, up}.String()+" "+play.Code())
					}
				}
			}
			if !slices.Equal(got, want) || strings.Contains(notes, "to hold") {
				t.Errorf("%s, %q: got %v, %s", name, lines, got, notes)
			}
		}
	}
}

func TestAPlayThatIsNotUsedIsReported(t *testing.T) {
	clean := layout(t, "corner-x.csv")
	for _, line := range []string{
		"Stand on 16 v 10 with three cards", "Never surrender 15 v 10", "Surrender 16 v 9, 10, A (not 8,8)",
		"Always split 8s", "12 v 4: hit", "Double 11", "A,7 v 2: double",
	} {
		playsAsBasic(t, clean+line, "line 38 seems to hold a play, but is left out")
		playsAsBasic(t, line+"\nHard\n"+clean, "line 1 seems to hold a play, but is left out")
	}
	playsAsBasic(t, clean+"Surrender\n16 against a high card\n15 likewise", "lines 39 and 40 seem")
	for _, title := range []string{"My chart: dealer stands on soft 17", "4-8 decks, double after split, 3:2", "H = hit, 2 = double", "Version 2"} {
		if _, notes, err := chartIn(title+"\n"+clean, shoeGame()); err != nil || notes != "[]" {
			t.Errorf("%q: %s, %v", title, notes, err)
		}
	}
}

// FuzzChartLine checks that a line under a heading gives only cells that a chart has, and that a
// matchup is never dropped in silence. One line is far quicker to read than a file.
// It too is best run with -fuzzminimizetime 0.
func FuzzChartLine(f *testing.F) {
	for _, seed := range []string{"A,7,S,Ds,Ds,Ds,Ds,S,S,H,H,H", "17+,Always stand", "Surrender 16 v 9-A and 15 v 10", "X = surrender", "12 v 4: hit"} {
		f.Add(seed, uint8(0), false)
		f.Add(strings.ReplaceAll(seed, ",", " "), uint8(4), true)
	}
	var headings []gridHeading
	for _, separator := range separators {
		headings = append(headings, cardsIn(strings.ReplaceAll("hand,2,3,4,5,6,7,8,9,10,A", ",", string(separator)), separator))
	}
	f.Fuzz(func(t *testing.T, line string, heading uint8, surrenders bool) {
		s := &sheet{legend: map[string]string{}, surrenders: surrenders}
		s.readGridRow(headings[int(heading)%len(headings)], line, 1)
		entries := slices.Concat(s.entries, s.laidOver)
		if namesMatchup(line) && len(entries)+len(s.leftOut)+len(s.faults) == 0 {
			t.Error("the line is dropped")
		}
		for _, e := range entries {
			rows, _ := labels{}.rows(e.hand, e.section)
			outside := func(row Row) bool { return row.Total < least[row.Kind] || row.Total > greatest[row.Kind] }
			if !slices.Contains(Ups, e.up) || slices.ContainsFunc(rows, outside) {
				t.Errorf("%+v is in no chart", e)
			}
		}
	})
}
