package page_test

import (
	_ "embed"
	"errors"
	"fmt"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

//go:embed testdata/units.js
var unitsScript string

func TestThePureModules(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, 0), desktop)
	modules := eval[map[string][][2]string](b, unitsScript)
	if len(modules) == 0 {
		t.Fatal("no module was tested")
	}
	for module, cases := range modules {
		for i, c := range cases {
			if c[0] != c[1] {
				t.Errorf("%s.js, case %d: got %s, want %s", module, i+1, c[0], c[1])
			}
		}
	}
	compareRefusals(t, b)
}

// compareRefusals holds the page's judgement of a bet to the table's.
func compareRefusals(t *testing.T, b *browser) {
	const balance = 6000
	offer := table.Offer{Table: ruleset.Table{Limits: blackjack.Limits{Min: 1000, Max: 5000}}, SideBets: []string{"pairs"}}
	amounts := []money.Cents{90, 100, 105, 990, 1000, 1005, 1010, 5000, 5010}
	var openings [][2]money.Cents
	for _, bet := range amounts {
		for _, side := range amounts {
			openings = append(openings, [2]money.Cents{bet, side})
		}
	}
	judge := fmt.Sprintf(`([bet, side]) => ((r) => [Boolean(r), Boolean(r?.unfunded)])(m.refusal({ min_bet_cents: 1000, max_bet_cents: 5000 }, %d, { bet, sides: [side] }))`, balance)
	for i, got := range callEach[[2]bool](b, "stakes", judge, openings) {
		err := offer.Check(openings[i][:1], []blackjack.SideBet{{Name: "pairs", Stake: openings[i][1]}}, balance)
		if got.Value != [2]bool{err != nil, errors.Is(err, blackjack.ErrFunds)} {
			t.Errorf("%v: the page says %v, and the table %v", openings[i], got, err)
		}
	}
}
