package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// onSpots seats Ada on so many spots at six decks. Cards go to each spot, the dealer, each spot and the hole.
func onSpots(t *testing.T, spots int, deposit, cards string, changes ...func(*ruleset.Table)) game.Options {
	t.Helper()
	table := ruleset.Classic()
	table.Rules.Decks = 6
	for _, change := range changes {
		change(&table)
	}
	options := at(asAda(gametest.WithAda(t, deposit), cards), table)
	options.Spots = spots
	return options
}

func TestPlainModeSaysWhichSpot(t *testing.T) {
	t.Parallel()
	options := onSpots(t, 0, "100", "8 10 6 8 9 10 10 9 2  9 9 6 9 9 6")
	out := pipe(t, options, "spots 2", "bet 10 and 25", "p", "look", "s", "s", "s", "again", "balance")
	out.says("on each of 2 spots?", "You bet €10 on spot 1.", "You bet €25 on spot 2.", "Spot 1 has 16 against", "Spot 1: You split",
		"Hand 2 of spot 1 has the eight", "Spot 2 has the ten", "Spot 2 has 19 against", "A push at 18: hand 1 of spot 1 keeps",
		"Hand 2 of spot 1 loses €10", "Spot 2 wins €25", "In all, you win €15.", "Balance €115.00",
		"You bet €10 on spot 1.", "You bet €25 on spot 2.", "with €35.00 on the table")
}

func TestAStakeForEachSpotLeavesTheChoiceAlone(t *testing.T) {
	t.Parallel()
	out := pipe(t, onSpots(t, 0, "100", "10 10 9 10 10 9 10 10 9 10 10 9"), "bet 1 and 2", "s", "s", "again", "s", "s", "bet 5")
	out.says("You bet €2 on spot 2.", "You bet €2 on spot 2.", "You bet €5.")
}

func TestSpotsAreRememberedButNotTheFlag(t *testing.T) {
	t.Parallel()
	options := onSpots(t, 3, "100", "")
	pipe(t, options).says("each of 3 spots")
	options.Spots = 0
	pipe(t, options).lacks("spots")
	pipe(t, options, "spots 2", "spots 4", "spots many").says("You take 2 spots.", "1 to 3 spots, not 4", "not a number of spots")
	pipe(t, options).says("€1 to €50 on each of 2 spots")
}

func TestSpotsAndBotsFitSevenSeats(t *testing.T) {
	t.Parallel()
	const tooMany = "3 spots and 5 bots do not fit"
	five := "bots basic" + strings.Repeat(",basic", 4)
	options := onSpots(t, 0, "100", "")
	pipe(t, options, "spots 3", five, "spots 2", five, "spots 3").says(tooMany, "At the table with you", tooMany)
	out, _ := onScreen(t, options, "*", "*")
	out.says("You take 1 spot: "+tooMany, "You take 2 spots.")

	options.Spots = 3
	pipe(t, options).says("Your 3 spots leave seats for 4 of your 5 bots.")
	options.Spots = 0
	options.Bots = slices.Repeat([]string{"basic"}, 6)
	pipe(t, options).says("leave seats for 1 of your 2 spots.")
}

func TestEachSpotHasItsOwnStake(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string][]money.Cents{
		"+":                 {20_00, 20_00, 20_00},
		"=":                 {33_30, 33_30, 33_30},
		"Tab,Tab,+":         {10_00, 20_00, 10_00},
		"Tab,=":             {80_00, 10_00, 10_00},
		"Tab,chip 0,Tab,>":  {1_00, 20_00, 10_00},
		"Tab,Tab,Tab,7,7":   {10_00, 10_00, 7_00},
		"Tab,+,*,*,*":       {20_00, 20_00, 20_00},
		"5,5 and 25":        {5_00, 25_00},
		"5,50 and 60,back":  {10_00, 10_00, 10_00},
		"4,40,back":         {10_00, 10_00, 10_00},
		"5,5 and 9 and 1,>": {10_00, 18_00, 2_00},
	} {
		out, scene := onScreen(t, onSpots(t, 3, "100", ""), strings.Split(keys, ",")...)
		if !slices.Equal(scene.Circles.Stakes, want) || scene.Balance != 100_00 {
			t.Errorf("%s offers %v with %v left, want %v\n%s", keys, scene.Circles.Stakes, scene.Balance, want, out.text)
		}
	}
}

func TestASmallPurseGetsAnOffer(t *testing.T) {
	t.Parallel()
	out, _ := onScreen(t, onSpots(t, 3, "2", ""), "Enter")
	out.says("too little for a bet of €1 on each of 3 spots", "[▸Take 2 spots] [Top up]", "[▸Deal 2 × €1]")
	out, _ = onScreen(t, onSpots(t, 2, "35", "10 10 10 8 8 10"), "Enter", "s", "s", "Take")
	out.says("You cannot cover 2 × €10 again", "[▸Deal 2 × €7.50] [Take 1 spot]", "[▸Deal €10]")
	pipe(t, onSpots(t, 3, "2", "")).says("Type: spots 2, topup AMOUNT")
}

func TestOneKeyInsuresEverySpot(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		deposit, cards, question string
		insured                  []money.Cents
		balance                  money.Cents
	}{
		{"100", "9 9 9 A 9 9 9 5", "Insurance on 3 spots, for €17 in all?", []money.Cents{10_00, 5_00, 2_00}, 49_00},
		{"100", "9 A 9 A 9 K 9 5", "Insurance on 2 spots, for €12 in all, and even money on your blackjack?", []money.Cents{10_00, 0, 2_00}, 74_00},
		{"46", "9 9 9 A 9 9 9 5", "for €12 in all? Your balance leaves 1 spot uninsured.", []money.Cents{10_00, 0, 2_00}, 0},
		{"37", "9 9 9 A 9 9 9 5", "for €2? Your balance leaves 2 spots uninsured.", []money.Cents{0, 0, 2_00}, 1_00},
		{"34", "A 9 9 A K 9 9 5", "for €7 in all, and even money", []money.Cents{0, 5_00, 2_00}, 33_00},
	} {
		out, scene := onScreen(t, onSpots(t, 3, c.deposit, c.cards), "2", "20 and 10 and 4", "Enter", "y")
		out.says(c.question, "[▸No, decline]", "> y", "Stand]")
		for i, seat := range scene.Round.Seats {
			if seat.Insurance != c.insured[i] || scene.Balance != c.balance {
				t.Errorf("spot %d is insured for %v, with %v left: want %+v\n%s", i+1, seat.Insurance, scene.Balance, c, out.text)
			}
		}
	}
}

func TestPlainModeCanInsureOneSpot(t *testing.T) {
	t.Parallel()
	out := pipe(t, onSpots(t, 3, "100", "9 9 9 A 9 9 9 5"), "bet 10", "insurance", "no")
	out.says("for spot 1 alone", "Spot 1: You insure", "Insurance on 2 spots", "Spot 2: You decline", "Spot 3: You decline", "Spot 1 has 18 against")
}

func TestEarlySurrenderIsAskedOfEachSpot(t *testing.T) {
	t.Parallel()
	earlyTen := func(table *ruleset.Table) { table.Rules.Surrender = blackjack.SurrenderEarlyTen }
	out, _ := onScreen(t, onSpots(t, 2, "100", "10 10 K 6 9 7", earlyTen), "Enter", "y", "n")
	out.says("Spot 1 has 16. Surrender before", "Spot 1: You surrender", "Spot 2 has 19. Surrender before", "[▸Stand]")
	out.lacks("(repeats)")
}

func TestAHeldHitStopsAtTheNextSpot(t *testing.T) {
	t.Parallel()
	out, _ := onScreen(t, onSpots(t, 2, "100", "10 2 9 6 3 9 K"), "Enter", "h")
	out.says("Bust. Spot 1 loses €10.", "[▸Hit]")
	out.lacks("(repeats)")
}

func TestSideBetsGoOnEachSpot(t *testing.T) {
	t.Parallel()
	pairs := func(table *ruleset.Table) { table.SideBets = []string{"perfect-pairs"} }
	out, scene := onScreen(t, onSpots(t, 2, "100", "9s 10 6 9h 8 10", pairs), "x", "1", "5", "=", "Enter")
	out.says("[▸Deal 2 × €45 + €10 side]", "Spot 1: Perfect Pairs wins", "Spot 2: Perfect Pairs loses €5.")
	if scene.Staked() != 90_00 {
		t.Errorf("%v is on the table", scene.Staked())
	}
}

func TestTheCoachFollowsEverySpot(t *testing.T) {
	t.Parallel()
	out, scene := onScreen(t, onSpots(t, 2, "100", "10 10 10 10 2 9"), "Enter", "s", "c", wait, "s", wait)
	out.says("> c", "Hit")
	if want := (game.Decisions{Made: 2, Right: 1}); scene.Decisions != want {
		t.Errorf("the decisions are %+v, want %+v", scene.Decisions, want)
	}
}

func TestOriginalBetsOnlyIsTold(t *testing.T) {
	t.Parallel()
	obo := func(table *ruleset.Table) {
		table.Rules.NoHoleCard = true
		table.Rules.OriginalBetsOnly = true
		table.Rules.DoubleAnyCards = true
	}
	moves := []string{"bet 10", "p", "h", "d", "look", "s", "look"}
	out := pipe(t, onSpots(t, 1, "100", "8 K 8 2 3 K 10 A", obo), moves...)
	out.says("Hand 1 busts. Its stake waits", "23, bust, with €20 waiting", "Hand 1 loses €10, and gets €10 back",
		"Hand 2 gets its €10 back", "In all, you lose €10.", "18, stake returned")
	out = pipe(t, onSpots(t, 1, "100", "8 K 8 2 3 K 10 7", obo), moves...)
	out.says("Hand 1 busts.", "Dealer's second card", "Hand 1 loses €20.", "Hand 2 wins €10")
}

func TestBetWordsInPlainMode(t *testing.T) {
	t.Parallel()
	out := pipe(t, onSpots(t, 2, "100", "10 10 9 9 9 10"), "add-side perfect-pairs", "side perfect-pairs min", "bet min and max", "balance")
	out.says("Min on the side is €1 a spot", "Min is €1, the table's minimum. Max is €97, the most that your balance covers.",
		"You bet €1 on spot 1.", "You bet €97 on spot 2.")
}

func TestTheSummaryCountsWhatAnOpenRoundHasSettled(t *testing.T) {
	t.Parallel()
	sides := onSpots(t, 3, "500", "2 3 4 9s Kh Qd Jh 8", func(t *ruleset.Table) { t.SideBets = []string{"21+3"} })
	pipe(t, sides, "side 21+3 5", "bet 10", "balance", "quit").
		says("The open round has settled -€15.00 so far.", "Open round  -€15.00 so far", "Balance     €455.00", "€30.00 is still on the table")
	early := onSpots(t, 2, "500", "10 10 10 6 9 8", func(t *ruleset.Table) { t.Rules.Surrender = blackjack.SurrenderEarlyTen })
	pipe(t, early, "bet 10", "yes", "quit").says("Open round  -€5.00 so far", "Balance     €485.00", "€10.00 is still on the table")
	pipe(t, onSpots(t, 1, "500", "10 9 6 9"), "bet 10", "quit").lacks("Open round")
}

func TestAHouseRuleHoldsOnEachSpot(t *testing.T) {
	t.Parallel()
	options := onSpots(t, 2, "100", "2 2 10 3 3 10  2 2 2  3 3 3", withCharlie)
	pipe(t, options, "bet 10 and 20", "h", "h", "h", "h", "h", "h").says("In all, you win €30.", "Balance €130.00")
}

func TestTheCountTakesInEverySpot(t *testing.T) {
	t.Parallel()
	// Six low cards and the dealer's king show. The hole card is a king too.
	options := onSpots(t, 3, "100", "2 3 4 K 5 6 6 K")
	pipe(t, options, "bet 10", "count", "s", "s", "s", "count").says("count is +5", "count is +4")
}

func TestASharedTableRefusesSpots(t *testing.T) {
	t.Parallel()
	pipe(t, registered(t), "spots 2", "bet 10 and 10", "balance").
		says("Spots is for a table of your own", "each player has one spot", "Balance €500.00, with €0.00 on the table")
}

func TestAnEmptyPurseIsToldOnlyOfMovesWorthMaking(t *testing.T) {
	t.Parallel()
	const cards = "10 6 6 10 5 10"
	pipe(t, onSpots(t, 2, "20", cards), "bet 10").lacks("takes €10")
	pipe(t, onSpots(t, 2, "20", cards), "bet 10", "s").says("A double takes €10, and you have €0.")
}
