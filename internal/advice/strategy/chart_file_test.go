package strategy

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// layout returns a layout that people have published, filled with our chart for six decks.
func layout(tb testing.TB, name string) string {
	tb.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", "layouts", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(source)
}

func chartIn(source string, rules blackjack.Rules) (*Chart, string, error) {
	chart, found := readChart(linesOf(source), rules)
	notes, err := found.report("mine.csv")
	return chart, fmt.Sprint(notes), err
}

// playsAsBasic checks each cell at a table with no surrender. It leaves out soft 12,
// which is played only by aces that cannot be split.
func playsAsBasic(t *testing.T, source, note string) {
	t.Helper()
	rules := shoeGame()
	rules.Surrender = blackjack.Classic().Surrender
	basic, err := Cached(rules)
	if err != nil {
		t.Fatal(err)
	}
	got, notes, err := chartIn(source, rules)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(notes, note) {
		t.Errorf("the notes are %s, want %q", notes, note)
	}
	for _, row := range slices.DeleteFunc(Rows(), func(r Row) bool { return r == Row{Soft, 12} }) {
		for _, up := range Ups {
			play := got.At(Cell{row, up})
			if play.First == blackjack.Surrender {
				play = Play{First: play.Else}
			}
			if want := basic.At(Cell{row, up}); play != want {
				t.Fatalf("%s is %s, want %s", Cell{row, up}, play.Code(), want.Code())
			}
		}
	}
}

func replacing(pattern, with string) func(string) string {
	return func(source string) string { return regexp.MustCompile("(?m)"+pattern).ReplaceAllString(source, with) }
}

func TestLayoutsWithEverySeparator(t *testing.T) {
	separated := map[string]func(string) string{
		"as it is": strings.Clone, "semicolons": replacing(",", ";"), "tabs": replacing(",", "\t"), "spaces": replacing(",", "   "),
		"old line ends": replacing("\n", "\r"),
		"markdown":      func(s string) string { return replacing("^(.+)$", "| $1 |")(replacing(",", " | ")(s)) },
		"title":         func(s string) string { return "My chart, 6 decks\n\n" + s + "\nH = hit, S = stand, P = split\n" },
	}
	for name, note := range map[string]string{
		"aces-1111.csv": "", "code-sr.csv": `"Sr" is read as surrender`, "code-u.csv": "U is read as surrender", "colon-hands.csv": "soft 12",
		"corner-x.csv": "", "implied-ends.csv": "hard 18, hard 19, hard 20 and soft 20, the play there is to stand",
		"no-header.csv": "2 to 10 and then A", "one-cell-a-line.csv": "", "rank-words.csv": "", "space-aligned.csv": "", "totals-2-3.csv": `"2" and "3"`,
	} {
		for how, change := range separated {
			t.Run(name+"/"+how, func(t *testing.T) { playsAsBasic(t, change(layout(t, name)), note) })
		}
	}
}

func turned(source string) string {
	lines := make([]string, len(Ups)+1)
	for line := range strings.Lines(source) {
		for i, field := range fields(line, ',') {
			lines[i] += field + ","
		}
	}
	return strings.Join(lines, "\n")
}

func TestMixedLayouts(t *testing.T) {
	aceFirst := replacing(`^([^,]+)(,.*)(,\w+)$`, "$1$3$2")
	clean := layout(t, "corner-x.csv")
	for name, c := range map[string]struct{ source, note string }{
		"ace first":            {aceFirst(clean), ""},
		"ace first, no header": {aceFirst(layout(t, "no-header.csv")), "A and then 2 to 10"},
		"turned":               {turned(clean), ""},
		"list with no header":  {replacing("^total.*\n", "")(layout(t, "one-cell-a-line.csv")), "no line names the columns"},
		"numbers and a legend": {layout(t, "number-codes.csv") + "0 = stand, 1 = hit, 2 = double\n3,Double else stand\n4: split", "legend"},
		"S splits":             {replacing(`\bP\b`, "S")(replacing(`\bS\b`, "ST")(clean)), `"S" is read as split`},
		"busts":                {layout(t, "totals-2-3.csv") + "21,S,S,S,S,S,S,S,S,S,S\n22,B,B,B,B,B,B,B,B,B,B\n23,B,B,B,B,B,B,B,B,B,B", `"22" and "23"`},
		"always":               {replacing(`^hard 17,.*`, "17+,Always stand")(layout(t, "implied-ends.csv")), ""},
		"no fives or tens":     {replacing(`^pair (5|10),.*`, "")(clean), "pair 5 and pair 10"},
		"hands as words":       {strings.NewReplacer("soft 18", "ace seven", "pair 8", "eights", "pair A", "Pair of aces").Replace(clean), ""},
	} {
		t.Run(name, func(t *testing.T) { playsAsBasic(t, c.source, c.note) })
	}
}

func TestSurrenderCodes(t *testing.T) {
	clean := layout(t, "corner-x.csv")
	for _, c := range [][2]string{
		{layout(t, "code-sr.csv"), "Rh"},
		{layout(t, "code-u.csv"), "Rh"},
		{strings.Replace(layout(t, "code-sr.csv"), "Sr", "Hr", 1), "Rs"},
		{strings.ReplaceAll(layout(t, "code-sr.csv"), "Sr", "X") + "X = Surrender", "Rh"},
		{clean + "Surrender,2,3,4,5,6,7,8,9,10,A\n16,,,,,,,,SUR,SUR,SUR", "Rh"},
	} {
		chart, _, err := chartIn(c[0], shoeGame())
		if err != nil {
			t.Fatal(err)
		}
		if got := chart.At(Cell{Row{Hard, 16}, 10}).Code(); got != c[1] {
			t.Errorf("16 v 10 is %s, want %s", got, c[1])
		}
	}
}

func TestChartsThatCannotBeKnown(t *testing.T) {
	clean := layout(t, "corner-x.csv")
	for want, source := range map[string]string{
		`the plays are numbers ("0", "1", "2", "3" and "4")`: layout(t, "number-codes.csv"),
		"line 1: the plays are numbers":                      replacing("^hand.*\n", "")(layout(t, "number-codes.csv")),
		"line 1: the rows name no hands":                     replacing("^[^,]+,", "")(layout(t, "no-header.csv")),
		"no soft hands and no pairs":                         layout(t, "hard-only.csv"),
		`"X" is not a play for hard 15 v 10, nor in 3 more`:  strings.ReplaceAll(layout(t, "code-sr.csv"), "Sr", "X"),
		"the plays do not show their order":                  replacing(`\bS\b`, "H")(layout(t, "no-header.csv")),
		"line 1: the dealer's cards repeat 7":                strings.Replace(clean, "7,", "7,7,", 1),
		"missing hard 12 v 4":                                replacing("^12,4,S,hard\n", "")(layout(t, "one-cell-a-line.csv")),
		`line 10: "h12" has 9 plays for 10 cards`:            replacing("^h12 +H", "h12")(layout(t, "space-aligned.csv")),
		"and 20 more": clean + strings.Repeat("8-May,H,H,H,H,H,H,H,H,H,H\n", 40),
		`2 faults: line 7: "Q" is not a play for hard 9 v 2; line 10: the play for hard 12 v 2 is missing`: strings.NewReplacer(
			"hard 9,H", "hard 9,Q", "hard 12,H", "hard 12,").Replace(clean),
	} {
		_, _, err := chartIn(source, shoeGame())
		refused(t, err, want)
	}
}

// FuzzChartFile checks that a file is refused as bad input, or gives a whole chart that reads back the same.
// Run it with -fuzzminimizetime 0, or Go spends up to a minute shrinking each new file that it finds.
func FuzzChartFile(f *testing.F) {
	f.Add(typedChart)
	f.Add(turned(layout(f, "corner-x.csv")))
	f.Add("hand,dealer,play\nA,7,2,S\n16,10,H")
	for _, name := range []string{"colon-hands.csv", "no-header.csv", "space-aligned.csv", "rank-words.csv"} {
		f.Add(layout(f, name))
	}
	f.Fuzz(func(t *testing.T, source string) {
		chart, _, err := chartIn(source, shoeGame())
		if err != nil {
			refused(t, err, "mine.csv")
			return
		}
		again, _, err := chartIn(strings.Join(chart.CSV(), "\n"), shoeGame())
		if err != nil || !slices.Equal(again.CSV(), chart.CSV()) {
			t.Errorf("the chart does not read back: %v", err)
		}
	})
}

func BenchmarkReadChart(b *testing.B) {
	lines := linesOf(layout(b, "corner-x.csv"))
	for b.Loop() {
		readChart(lines, shoeGame())
	}
}
