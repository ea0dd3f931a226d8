package game_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func withCharlie(t *ruleset.Table) { t.HouseRules = []string{"five-card-charlie"} }

func TestAResumedRoundKeepsItsTableUntilTheNextBet(t *testing.T) {
	t.Parallel()
	options := onSpots(t, 1, "100", "10 9 10 9", withCharlie, func(t *ruleset.Table) { t.Name = "vegas-strip" })
	pipe(t, options, "bet 10")
	options = at(options, ruleset.Classic())

	out, scene := onScreen(t, options, "s")
	out.says("This round keeps the rules it began with.", "This round is at the Vegas Strip table, and the next at Classic.")
	if scene.Name != "vegas-strip" || scene.Shoe.Size != 312 || scene.Round.Phase != blackjack.PhaseOver {
		t.Errorf("the result lies at %s, with a shoe of %d, in the phase %s", scene.Name, scene.Shoe.Size, scene.Round.Phase)
	}
}

func TestAReplaySaysHowItsTableWasChanged(t *testing.T) {
	t.Parallel()
	options := onSpots(t, 1, "100", "10 9 10 9", withCharlie, func(t *ruleset.Table) { t.Rules.Payout = blackjack.Pays7to5 })
	pipe(t, options, "bet 10", "stand", "replay").
		says("at the classic table.", "Changed from that table's rules: 6 decks, blackjack pays 7:5, house rules: five-card-charlie.")
	pipe(t, at(options, ruleset.Classic()), "bet 10", "stand", "replay").lacks("Changed")
}

func TestAUsersOwnLondonKeepsItsName(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "100"), "")
	dir := filepath.Join(options.Store.Dir(), "tables")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "london.toml"), []byte("decks = 3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, keys := range [][]string{{"More", "Table", "Change table", "London"}, nil} {
		_, scene := onScreen(t, options, keys...)
		if scene.Name != "london" || scene.Rules.Decks != 3 || scene.Changed {
			t.Errorf("after %q the table is %s with %d decks, changed %t", keys, scene.Name, scene.Rules.Decks, scene.Changed)
		}
	}
}
