package figures

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

var update = flag.Bool("update", false, "rewrite the pages in testdata")

type room struct{ width, height int }

// rooms are what windows of 40x20, 80x24 and 200x55 leave for a page.
var rooms = []room{{38, 17}, {78, 21}, {140, 52}}

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func plain(lines []string) string {
	var page strings.Builder
	for _, line := range lines {
		page.WriteString(strings.TrimRight(text.Plain(line), " ") + "\n")
	}
	return page.String()
}

func checkGolden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		sure(0, os.WriteFile(path, []byte(got), 0o600))
	}
	if want := string(sure(os.ReadFile(path))); got != want {
		t.Errorf("%s differs; if that is meant, run with -update:\n%s", path, got)
	}
}

func checkHas(t *testing.T, page string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(page, want) {
			t.Errorf("no %q in\n%s", want, page)
		}
	}
}

// These deal a round that is won, lost or pushed by standing. To stand on the hard 8 is a mistake.
const won, lost, pushed, hard8, natural = "ts th ks 9d", "ts th 8c 9d", "ts th 9c 9d", "5s th 3c 9d", "as 9h ks 9d"

var fiveRounds = []string{won, natural, hard8, lost, pushed}

// played returns the past of an account of €1,000 that bet €100 on each deal, and stood.
func played(t *testing.T, deals ...string) history.Past {
	store := sure(account.NewStore(t.TempDir()))
	a := sure(store.Open(sure(store.Create("Ada", 1000*money.Euro)).ID))
	defer func() { sure(0, a.Close()) }()
	for _, cards := range deals {
		seat := sure(local.Sit(a, local.Options{Table: ruleset.Classic(), Practice: table.Practice{Cards: sure(deck.ParseList(cards))}}))
		sure(0, seat.Bet(100*money.Euro))
		if seat.View().Open() {
			sure(0, seat.Act(blackjack.Stand))
		}
	}
	return history.Past{Store: store, ID: a.Info().ID}
}

var noon = time.Date(2025, time.March, 4, 12, 0, 0, 0, time.Local)

func unpricedStats(past history.Past) Stats {
	stats := sure(coach.Summarize(past.Store, past.ID))
	for i := range stats.Sittings {
		stats.Sittings[i].Start = noon
	}
	return Stats{stats}
}

func pricedStats(past history.Past) Stats {
	sure(0, coach.Price(context.Background(), past.Store, past.ID, func() {}))
	return unpricedStats(past)
}

func pastRounds(ctx context.Context, past history.Past) (all []PastRound) {
	var rounds []*history.Round
	for round, err := range past.Last(100) {
		round = sure(round, err)
		round.Time = noon
		rounds = append(rounds, round)
	}
	for i, review := range coach.Reviews(ctx, past.Store, past.ID, rounds) {
		all = append(all, PastRound{rounds[i].Entry(), review})
	}
	return all
}

func chartOf(options map[string]string) Chart {
	rules := sure(ruleset.FromMap(options))
	return Chart{Table: "vegas-strip", Rules: rules, Plays: sure(strategy.Cached(rules))}
}

func (c Chart) at(cell strategy.Cell) Chart {
	c.Turn = &Turn{Cell: cell, Move: c.Plays.At(cell).First}
	return c
}

func TestGoldenPages(t *testing.T) {
	soft18 := strategy.Cell{Row: strategy.Row{Kind: strategy.Soft, Total: 18}, Up: 4}
	chart := chartOf(map[string]string{"decks": "6", "surrender": "late"}).at(soft18)
	stats := pricedStats(played(t, fiveRounds...))
	for _, r := range rooms {
		checkGolden(t, fmt.Sprintf("chart_%dx%d", r.width, r.height), plain(chart.Draw(r.width, r.height)))
		checkGolden(t, fmt.Sprintf("stats_%dx%d", r.width, r.height), plain(stats.Draw(r.width, r.height)))
	}
}

func TestNoLineIsWiderThanTheRoomOrLostInASCII(t *testing.T) {
	chart := chartOf(map[string]string{"surrender": "early"})
	rich := pricedStats(played(t, hard8, won))
	rich.Rounds, rich.Wins, rich.Net, rich.Luck = 100_000, 99_999, 1e13, 1e13
	all := []Stats{pricedStats(played(t)), pricedStats(played(t, pushed)), pricedStats(played(t, fiveRounds...)), rich}
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 250).Draw(t, "width"), rapid.IntRange(1, 70).Draw(t, "height")
		cell := strategy.Cell{Row: rapid.SampledFrom(strategy.Rows()).Draw(t, "row"), Up: rapid.IntRange(1, 10).Draw(t, "up")}
		lines := chart.at(cell).Draw(width, height)
		for _, stats := range all {
			lines = append(lines, stats.Draw(width, height)...)
		}
		for _, line := range lines {
			line = text.Plain(line)
			if text.Width(line) > width || strings.Count(term.ToASCII(line), "?") != strings.Count(line, "?") {
				t.Fatalf("%q is too wide, or has a glyph with no stand-in", line)
			}
		}
	})
}

func TestEveryCellIsMarkedInView(t *testing.T) {
	for _, options := range []map[string]string{
		{},
		{"decks": "6", "surrender": "late"},
		{"surrender": "early", "double": "10-11", "das": "false", "payout": "6:5", "resplit-aces": "true"},
		{"decks": "8", "surrender": "early", "hole-card": "none"},
	} {
		chart := chartOf(options)
		for _, row := range append(strategy.Rows(), strategy.Row{Kind: strategy.Soft, Total: 21}) {
			cell := strategy.Cell{Row: row, Up: strategy.Ups[row.Total%10]}
			for _, r := range rooms {
				lines := chart.at(cell).Draw(r.width, r.height)
				if r.width >= 78 && len(lines) > r.height {
					t.Fatalf("%v does not fit %v:\n%s", options, r, plain(lines))
				}
				shown := plain(lines[:min(len(lines), r.height)])
				if !strings.Contains(shown, "▸"+letter(chart.Plays.At(cell))+"◂") || strings.Count(shown, "▸") != 2 || strings.Count(shown, "▾") != 1 {
					t.Fatalf("%v is not marked once in %v:\n%s", cell, r, shown)
				}
			}
		}
	}
}

func TestTheChartAnswersWithALegalMove(t *testing.T) {
	chart := chartOf(nil)
	hard11 := strategy.Cell{Row: strategy.Row{Total: 11}, Up: 1}
	for want, turn := range map[string]Turn{
		"Hard 11 against an ace:  DOUBLE":                        {Move: blackjack.Double},
		"Hard 11 against an ace:  HIT  as you cannot double now": {Move: blackjack.Hit},
		"Insurance?  DECLINE":                                    {Phase: blackjack.PhaseInsurance},
		"Even money?  DECLINE":                                   {Phase: blackjack.PhaseInsurance, Legal: []blackjack.Action{blackjack.EvenMoney}},
	} {
		turn.Cell = hard11
		chart.Turn = &turn
		checkHas(t, plain(chart.Draw(78, 21)), want)
	}
}

func TestUnpricedRoundsAreNotCalledFaultless(t *testing.T) {
	past := played(t, hard8, won)
	page := plain(unpricedStats(past).Draw(78, 21))
	checkHas(t, page, "Not yet priced: 2 rounds")
	if strings.Contains(page, "100%") || strings.Contains(page, "no mistake") {
		t.Errorf("unpriced rounds pass for right ones:\n%s", page)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	checkHas(t, HistoryRows(pastRounds(ended, past))[0].About, "Not yet priced")
	checkHas(t, plain(pricedStats(past).Draw(78, 21)), "1 right · 1 wrong", "Standing on hard 8 v 10")
}

func TestATopUpIsNotPlottedAsWinnings(t *testing.T) {
	stats := pricedStats(played(t, lost))
	checkHas(t, plain(stats.Draw(78, 21)), "Balance over 1 round", "€1,000 ┤", "€900 ┤")
	stats.Deposited += 500 * money.Euro
	stats.Balance += 500 * money.Euro
	checkHas(t, plain(stats.Draw(78, 21)), "Winnings over 1 round, top-ups left out", " €0 ┤", "-€100 ┤")
}

func TestALongPastHasRoundTicks(t *testing.T) {
	g := graph{rounds: 100_000, start: 5000 * money.Euro, after: func(rounds int) money.Cents {
		return money.Cents(7 * min(rounds, 60_000-rounds))
	}}
	lines, _ := g.draw(78, 11)
	checkGolden(t, "long_graph", plain(lines))
}

func TestASurrenderIsListedAsALoss(t *testing.T) {
	round := pastRounds(t.Context(), played(t, lost))[0]
	round.Hands[0].Outcome = blackjack.OutcomeSurrender
	checkHas(t, text.Plain(HistoryRows([]PastRound{round})[0].Label), "Lose €100", "surrendered")
}

func TestHistoryRows(t *testing.T) {
	var lines []string
	for _, row := range slices.Backward(HistoryRows(pastRounds(t.Context(), played(t, fiveRounds...)))) {
		lines = append(lines, row.Label+"  "+row.Note, "    "+row.About)
	}
	checkGolden(t, "history", plain(lines))
}
