package strategy

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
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

// A chart is made from first two cards, so this checks that it serves longer hands too.
func TestAChartDoublesThreeCardsWell(t *testing.T) {
	rules := blackjack.Rules{Decks: 6, MaxHands: 2, DoubleAnyCards: true, Surrender: blackjack.SurrenderEarlyTen}
	written, err := Basic(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	chart, _, err := chartIn(strings.Join(written.CSV(), "\n"), rules)
	if err != nil || !slices.Equal(chart.CSV(), written.CSV()) {
		t.Fatalf("the chart is not read back as it was written: %v", err)
	}
	legal := []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double}
	doubles := 0
	for _, ranks := range []string{"2 3 4", "2 3 5", "2 4 5", "A 2 2", "A 2 3", "A 2 4", "A 3 4", "A 3 5", "2 4 10"} {
		var hand blackjack.Hand
		hand.Cards, _ = deck.ParseList(ranks)
		hand.Total, hand.Soft = blackjack.Total(hand.Cards)
		for rank := deck.Ace; rank <= deck.Ten; rank++ {
			up := deck.Card{Rank: rank}
			shoe, _ := odds.Fresh(rules.Decks).Without(append(hand.Cards[:3:3], up)...)
			values, err := odds.Evaluate(t.Context(), odds.Question{Rules: rules, Shoe: shoe, Cards: hand.Cards, Up: up})
			if err != nil {
				t.Fatal(err)
			}
			move := chart.Choose(hand, up, legal)
			if value, _ := values.Play.Of(move); values.Play[0].Value-value > 0.02 {
				t.Errorf("%s against %v: the chart says %s, of %v", ranks, up, move, values.Play)
			}
			if move == blackjack.Double {
				doubles++
			}
		}
	}
	if doubles < 30 {
		t.Errorf("only %d hands double", doubles)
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
