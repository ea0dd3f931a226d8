package strategy

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// published returns the Wizard of Odds' charts for one, two, and four to eight
// decks (wizardofodds.com/blackjack/images/bj_1d_s17.gif and its like), as
// transcribed in github.com/mhluska/blackjack-simulator at 8d15151.
func published(t *testing.T) map[string][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/published.csv")
	if err != nil {
		t.Fatal(err)
	}
	records, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for _, record := range records[1:] {
		rows[strings.Join(record[:3], " ")] = record[3:]
	}
	return rows
}

// resolve reads a published code at one table. Ph, Pd and Ps split only with a
// double after it. At two decks, Rp surrenders only without one.
func resolve(code string, rules blackjack.Rules) string {
	switch {
	case len(code) == 2 && code[0] == 'P' && rules.DoubleAfterSplit, code == "Rp" && rules.Decks == 2 && rules.DoubleAfterSplit:
		return "P"
	case code == "Pd":
		return "Dh"
	case len(code) == 2 && code[0] == 'P', code[0] == 'R' && rules.Surrender == blackjack.SurrenderNone:
		return strings.ToUpper(code[1:])
	}
	return code
}

func TestBasicMatchesPublishedCharts(t *testing.T) {
	rows, compared := published(t), 0
	soft17, _ := ruleset.Find("soft17")
	for _, rules := range publishedRules() {
		chart, err := Basic(t.Context(), rules)
		if err != nil {
			t.Fatal(err)
		}
		table := fmt.Sprint(rules.Decks, " ", soft17.Get(rules), " ")
		for _, row := range Rows() {
			for i, code := range rows[table+row.String()] {
				cell := Cell{row, Ups[i]}
				if other, ok := exceptions[table+cell.String()]; ok {
					code = other
				}
				if got, want := chart.At(cell).Code(), resolve(code, rules); got != want {
					t.Errorf("%s%s, das %t, surrender %s: %s, want %s", table, cell, rules.DoubleAfterSplit, rules.Surrender, got, want)
				}
				compared++
			}
		}
	}
	if compared != 24*300 {
		t.Errorf("compared %d cells", compared)
	}
}

func publishedRules() (all []blackjack.Rules) {
	for _, decks := range []int{1, 2, 6} {
		for i := range 8 {
			rules := blackjack.Rules{Decks: decks, MaxHands: 4, HitSoft17: i&1 != 0, DoubleAfterSplit: i&2 != 0}
			if i&4 != 0 {
				rules.Surrender = blackjack.SurrenderLate
			}
			all = append(all, rules)
		}
	}
	return all
}

// exceptions are the cells where the transcription is not the best move. Only one
// pair of cards makes each, so its exact values decide, with no averaging.
var exceptions = map[string]string{
	"1 hit soft 20 v 6":   "S",
	"2 stand soft 14 v 4": "H",
}
