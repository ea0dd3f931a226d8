package game_test

import (
	"fmt"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

func at(options game.Options, t ruleset.Table) game.Options {
	options.Table = func(string) (ruleset.Table, error) { return t, nil }
	return options
}

func TestTheTrayReachesDownToTheMinimum(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		min         money.Cents
		chips, want []money.Cents
	}{
		{1_00, ruleset.Classic().Chips, []money.Cents{1_00, 5_00, 10_00, 20_00, 50_00, 100_00, 200_00, 500_00}},
		{10_00, []money.Cents{10_00, 25_00}, []money.Cents{10_00, 25_00}},
		{10, []money.Cents{50_00}, []money.Cents{10, 1_00, 5_00, 25_00, 50_00}},
		{10, []money.Cents{2_00, 3_00, 4_00, 5_00, 6_00, 7_00, 8_00, 9_00, 10_00}, []money.Cents{10, 2_00, 3_00, 4_00, 5_00, 6_00, 7_00, 8_00, 9_00}},
	} {
		table := ruleset.Table{Name: "test", Rules: blackjack.Classic(), Limits: blackjack.Limits{Min: c.min, Max: 500_00}, Chips: c.chips}
		_, scene := onScreen(t, at(asAda(gametest.WithAda(t, "140"), ""), table))
		want := game.Tray{Chips: c.want, Most: 140_00, Bet: c.chips[0]}
		if fmt.Sprint(scene.Tray) != fmt.Sprint(want) {
			t.Errorf("the tray is %v, want %v", scene.Tray, want)
		}
	}
}

func TestChangingTheBetNeverDeals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		keys []string
		want money.Cents
	}{
		{[]string{"b", "€50"}, 50_00},
		{[]string{"b", "+", "Enter"}, 20_00},
		{[]string{"b", "Other amount", "12.50"}, 12_50},
		{[]string{"b", "chip 1"}, 5_00},
		{[]string{"7", "7"}, 7_00},
		{[]string{"2", "200", "back"}, 10_00},
		{[]string{"chip 0"}, 1_00},
		{[]string{"chip 7"}, 10_00},
		{[]string{"chip 8"}, 10_00},
		{[]string{"-", "-", "-"}, 1_00},
		{[]string{">", ">"}, 40_00},
		{[]string{">", ">", ">", ">", ">"}, 140_50},
		{[]string{"<", "<", "<"}, 1_20},
		{[]string{"<", "<", "<", "<", "<"}, 1_00},
		{[]string{"="}, 140_50},
	} {
		out, scene := onScreen(t, asAda(gametest.WithAda(t, "140.55"), ""), c.keys...)
		if scene.Tray.Bet != c.want || scene.Balance != 140_55 || len(scene.Round.Seats) > 0 {
			t.Errorf("%q offers %v with %v left, want %v\n%s", c.keys, scene.Tray.Bet, scene.Balance, c.want, out.text)
		}
		out.says("[▸Deal " + c.want.Short() + "]")
	}
}

func TestOnlyTheKeysThatStepTheBetMayRepeat(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "100"), "")
	for _, key := range []string{">", "<", "=", "+", "-"} {
		out, _ := onScreen(t, options, key)
		out.says("> "+key, "(repeats)")
	}
	out, _ := onScreen(t, options, "b", "Enter")
	out.lacks("(repeats)")
}

func TestTheMostAllowedLeavesRoomForSideBets(t *testing.T) {
	t.Parallel()
	table := ruleset.Classic()
	table.SideBets = []string{"perfect-pairs"}
	out, scene := onScreen(t, at(asAda(gametest.WithAda(t, "100"), "10 6 9 10"), table), "=", "x", "1", "5", "=", "Enter")
	out.says("[▸Deal €100]", "[▸Deal €10 + €5 side]", "[▸Deal €95 + €5 side]")
	if scene.Balance != 0 || scene.Tray.Chips != nil {
		t.Errorf("%v is left, and the tray is %v", scene.Balance, scene.Tray)
	}
}

func TestDecisionsAreCountedWithTheCoachOff(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	options := asAda(c, "10 6 9 10 8 10 10 2 9")
	onScreen(t, options, "c", "Off")
	_, scene := onScreen(t, options, "Enter", "s", "Enter", "s", wait)
	if want := (game.Decisions{Made: 2, Right: 1}); scene.Decisions != want {
		t.Errorf("the decisions are %+v, want %+v", scene.Decisions, want)
	}
}

func TestBetWordsAtASharedTable(t *testing.T) {
	t.Parallel()
	out := pipe(t, gametest.Serve(t).Options(), "new Ada 2k", gametest.Password, "bet 10 25", "bet min and max", "bet half", "quit")
	out.says(`"10 25" is not an amount. Write an amount`, "each player has one spot", "Half is cut to €500, the table's maximum.")
}
