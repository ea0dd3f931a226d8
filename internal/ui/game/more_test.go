package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func TestBotsAreChosenFromAMenuAndRemembered(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "")
	out, _ := onScreen(t, options, "m", "Other players", "Add Novice", "Add Basic", "Add Basic", "Remove Novice")
	out.says("You have the table to yourself.", "At the table with you: Novice, Basic and Basic 2.", "At the table with you: Basic and Basic 2.")
	for _, level := range strategy.Levels() {
		out.lacks("Add " + words.Title(level) + "]") // Each has a note.
	}
	for _, c := range []struct{ flag, want []string }{
		{[]string{"counter"}, []string{"counter"}},
		{[]string{}, nil},
		{nil, []string{"basic", "basic"}},
	} {
		options.Bots = c.flag
		if _, scene := onScreen(t, options); !slices.Equal(scene.Bots, c.want) {
			t.Errorf("with the flag %#v the bots are %v, want %v", c.flag, scene.Bots, c.want)
		}
	}
	out, _ = onScreen(t, options, "m", "Other players", "1", "1", "1", "1", "1", "Remove them all")
	out.says("[▸The table is full] [Remove", "You have the table to yourself.")
}

func TestABotWhoseScriptHasGoneKeepsNobodyOut(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	options := asAda(c, "")
	info, err := options.Store.Find("Ada")
	if err == nil {
		err = config.Preferences{Bots: []string{filepath.Join(c.Data, "gone.star")}}.Save(c.Data, info.ID)
	}
	if err != nil {
		t.Fatal(err)
	}
	pipe(t, options).says("Your last bots cannot be seated", "Your bet")
}

func TestTheTablesShowTheirEdges(t *testing.T) {
	t.Parallel()
	out, scene := onScreen(t, asAda(gametest.WithAda(t, "1000"), ""), "m", "Table", "Change table", wait, "Vegas Strip")
	out.says("[Vegas Strip house edge 0.26%]", "You move to the Vegas Strip table", "Perfect Pairs")
	if scene.Next.Name != "vegas-strip" {
		t.Errorf("the table is %s", scene.Next.Name)
	}
}

func TestATableOfOwnRulesIsSaved(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	options := asAda(c, "")
	out, _ := onScreen(t, options, "m", "Table", "Your own rules", "Start from", "Six Five", wait,
		"Blackjack pays", "Blackjack pays 3:2", wait, "Percent dealt", "50",
		"Smallest bet", "2,55", "20", "Side bets", "21+3", "Esc", "House rules", "Five Card", "Esc",
		"Esc", "no", "Save", "classic", "Ada's / Place")
	out.says("house edge 1.98%", "house edge 0.62%", "multiple of €0.10", "Discard them?", "built-in table", "You move to the Ada's / Place table")
	for _, option := range ruleset.Options {
		out.says("[" + option.Title.String() + " ")
	}
	out.says("[Decks 6]", "[Double after split yes]", "[Smallest bet €20]")
	saved, _, err := config.ResolveTable(c.Data, filepath.Join(c.Data, "tables", "ada-s-place.toml"))
	if err != nil {
		t.Fatal(err)
	}
	if saved.Rules.Payout != blackjack.Pays3to2 || saved.Rules.Decks != 6 || saved.Rules.Penetration != 50 || saved.Limits.Min != 20_00 ||
		!slices.Equal(saved.SideBets, []string{"21+3"}) || !slices.Equal(saved.HouseRules, []string{"five-card-charlie"}) {
		t.Errorf("the saved table is %+v", saved)
	}
	pipe(t, options, "tables").says("You are at Ada's / Place.")
}

func TestATableIsReplacedOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	options := asAda(c, "")
	decksOfMine := func(want int) {
		t.Helper()
		if mine, _, err := config.ResolveTable(c.Data, "mine"); err != nil || mine.Rules.Decks != want {
			t.Errorf("mine has %d decks (%v), want %d", mine.Rules.Decks, err, want)
		}
	}
	design := func(decks int, then ...string) transcript {
		return pipe(t, options, append([]string{"new-table classic", "1 deck", strconv.Itoa(decks), "save and play", "Mine"}, then...)...)
	}
	design(2).says("You move to the Mine table: 2 decks")
	design(4, "no").says("Replace it?", "Type another name.")
	decksOfMine(2)
	design(4, "yes")
	decksOfMine(4)
}

func TestRulesThatContradictAreRefused(t *testing.T) {
	t.Parallel()
	out, _ := onScreen(t, asAda(gametest.WithAda(t, "1000"), ""), "m", "Table", "Your own rules",
		"Hole card", "No hole card", "Surrender", "Late surrender", "Surrender", "No surrender", "Esc")
	out.says("> Late surrender", "ate surrender", "[▸Surrender none] [Hole card none]")
}

func TestASideBetIsAddedToATableWithoutAny(t *testing.T) {
	t.Parallel()
	const cards = "9h 6 9s 10"
	out, _ := onScreen(t, asAda(gametest.WithAda(t, "1000"), cards), "m", "Table", "Side bets", wait, "Perfect Pairs", "501", "5", "Enter", "s")
	out.says("Perfect Pairs: off house edge", "maximum", "€5 goes on Perfect Pairs", "[▸Deal €10 + €5 side]", "\nPerfect Pairs wins")
	pipe(t, asAda(gametest.WithAda(t, "1000"), cards), "add-side perfect-pears", "add-side perfect-pairs", "side perfect-pairs 5", "bet 10", "stand").
		says("perfect-pairs?", "now offers perfect-pairs", "Side bet perfect-pairs wins")
}

func TestThePasswordGuardsTheAccount(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "")
	pipe(t, options, "password remove", "password sesame", "password", "sesame", "rename Eve", "guess", "password", "guess",
		"password remove", "guess", "delete-account yes", "guess", "password", "sesame", "open up").
		says("has no password", "is not shown", "The password is set.", "Wrong", "Wrong", "Wrong", "Wrong", "The password is set.")
	hasOnly(t, options, "Ada", "€1,000.00")
	out, _ := onScreen(t, options, "open up", "m", "Account", "Remove password", "open up", "m", "Account")
	out.says("[Change password]", "no password now", "[Set a password] [Delete account]")
}

func TestAnAccountIsRenamed(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	out, scene := onScreen(t, asAda(c, ""), "m", "Account", "Change name", "zoe", "Ada Lovelace")
	out.says("exists", "You now play as Ada Lovelace.")
	if scene.Player != "Ada Lovelace" {
		t.Errorf("the player is %q", scene.Player)
	}
}

func TestAnAccountIsDeletedOnlyWhenMeant(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	options := asAda(c, "")
	pipe(t, options, "delete-account", "delete-account now").says("Type delete-account yes.", "written: delete-account [yes]")
	onScreen(t, options, "m", "Account", "Delete account", "no")
	hasOnly(t, options, "Ada", "€1,000.00")

	c.Run("account", "create", "Zoe", "--deposit", "300")
	out, _ := onScreen(t, options, "m", "Account", "Delete account", "yes")
	out.says("Move Ada, with €1,000.00, to the trash?", "twentyone account restore", "Who is playing?")
	hasOnly(t, options, "Zoe", "€300.00")
	c.Run("account", "restore", "Ada")
}

func TestADeletionThatFailsKeepsTheSeat(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	if err := os.WriteFile(filepath.Join(c.Data, "trash"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe(t, asAda(c, ""), "delete-account yes", "balance").says("Ada sits", "Ada sits", "trash", "Balance €1,000.00, with")
}

func TestAnAccountInUseIsMarked(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	options := c.Options("")
	info, err := options.Store.Find("Zoe")
	if err != nil {
		t.Fatal(err)
	}
	elsewhere, err := options.Store.Open(info.ID)
	if err != nil {
		t.Fatal(err)
	}
	out, _ := onScreen(t, options)
	out.says("Ada €1,000.00]", "Zoe €300.00 in use]")
	playOn(t, game.Terminal, game.Run, options).says("Ada: €1,000.00.\n", "Zoe: €300.00. In use by another game.")
	if err := elsewhere.Close(); err != nil {
		t.Fatal(err)
	}
	out, _ = onScreen(t, options)
	out.lacks("in use")
}

func TestTheBotsFlagTakesNone(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	pipe(t, asAda(c, ""), "bots basic")
	alone, _ := c.Pipe("bet 10\n", "--account", "Ada", "--bots", "none", "--cards", "A 6 K 10")
	transcript{t, alone}.says("Blackjack!")
	transcript{t, alone}.lacks("basic")
	pipe(t, asAda(c, ""), "bet 10").says("basic bets")
}

func TestWithdrawTakesAllOnTheScreen(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "")
	onScreen(t, options, "m", "Account", "Withdraw", "All", "yes")
	hasOnly(t, options, "Ada", "€0.00")
}

func TestOnlyAScreenClearsTheRoundAtANewTable(t *testing.T) {
	t.Parallel()
	const cards = "10 10 10 9"
	_, scene := onScreen(t, asAda(gametest.WithAda(t, "1000"), cards), "Enter", "s", "m", "Table", "Change table", "Vegas Strip")
	if len(scene.Round.Seats) > 0 || scene.Sitting.Rounds != 1 {
		t.Errorf("after %d rounds the new table has %+v", scene.Sitting.Rounds, scene.Round)
	}
	pipe(t, asAda(gametest.WithAda(t, "1000"), cards), "bet 10", "stand", "table vegas-strip", "look").says("You move to", "19", "The shoe has")
}

func TestTheCountOutlastsAMoveThatKeepsTheShoe(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	twin := ruleset.Classic()
	twin.Name = "twin"
	if _, err := config.SaveTable(c.Data, twin); err != nil {
		t.Fatal(err)
	}
	options := asAda(c, "10 10 10 9")
	pipe(t, options, "count-mode show")
	out, _ := onScreen(t, options, "Enter", "s", "m", "Table", "Change table", "Twin")
	out.says("You move to the Twin table", "The running count is -3")
}
