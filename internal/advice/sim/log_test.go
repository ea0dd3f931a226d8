package sim

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestALogAddsUpToTheRun(t *testing.T) {
	t.Parallel()
	c := withRamp(t, sixDecks(t, engineBlock+500), "-2:0,-1:1,2:2x4")
	c.Seats, c.Threads, c.Log = 2, 1, &Log{Unit: 25_00}
	tally := run(t, c)
	var out strings.Builder
	if err := c.Log.Write(&out, c.Rounds); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
	if err != nil || int64(len(rows)) != 1+c.Rounds {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	cell := func(row []string, name string) string { return row[slices.Index(rows[0], name)] }
	number := func(row []string, name string) float64 {
		x, err := strconv.ParseFloat(cell(row, name), 64)
		if err != nil {
			t.Fatal(err)
		}
		return x
	}
	var won, wagered float64
	for i, row := range rows[1:] {
		won += number(row, "net")
		wagered += number(row, "bet")
		if before := rows[i]; cell(before, "shoe") == cell(row, "shoe") {
			cards := strings.Fields(strings.ReplaceAll(cell(before, "hands")+" "+cell(before, "dealer")+" "+cell(before, "others"), "|", ""))
			if gone := number(before, "cards_left") - number(row, "cards_left"); gone != float64(len(cards)) {
				t.Fatalf("%v cards were dealt for %q", gone, before)
			}
		}
	}
	wantFigure(t, "winnings", won, 25*tally.Won/bet)
	wantFigure(t, "first bets", wagered, 25*tally.Bet)
}
