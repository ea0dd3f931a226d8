package game_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
)

// matchesGolden compares a transcript with a file of testdata. With UPDATE=1 it rewrites the file.
func (tr transcript) matchesGolden(name string) {
	tr.t.Helper()
	path := filepath.Join("testdata", name)
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(path, []byte(tr.text), 0o600); err != nil {
			tr.t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		tr.t.Fatal(err)
	}
	if tr.text != string(want) {
		tr.t.Errorf("%s", diff.Diff(path, want, "the game", []byte(tr.text)))
	}
}

func TestSeededPlayAtOwnTable(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "8 6 8 10 3 10 9 10 10 A 9 7")
	pipe(t, options,
		"help", "hit", "bet 10", "look", "hint", "split", "double", "stand",
		"again", "yes", "count", "stand",
		"bet 501", "25", "bet 25", "stnad", "stand", "topup 50", "balance", "quit",
	).matchesGolden("own_table.txt")
}

func TestSeededPlayAtSharedTable(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	played := pipe(t, server.Options(),
		"new Ada 500", gametest.Password, "help", "table",
		"bet 10", "look", "stand", "again", "stand", "topup 50", "quit",
	)
	played.text = strings.ReplaceAll(played.text, server.URL, "ADDRESS")
	played.matchesGolden("shared_table.txt")
}

// eachTable runs a test with Ada at a table of her own, and at a shared one.
func eachTable(t *testing.T, test func(t *testing.T, options game.Options)) {
	t.Helper()
	t.Run("own", func(t *testing.T) { test(t, asAda(gametest.WithAda(t, "1000"), "")) })
	t.Run("shared", func(t *testing.T) { test(t, registered(t)) })
}

// registered returns the options that seat Ada, who has €500, on a new server.
func registered(t *testing.T) game.Options {
	t.Helper()
	server := gametest.Serve(t)
	options := server.Options()
	if err := options.Server.Register("Ada", gametest.Password, 500_00); err != nil {
		t.Fatal(err)
	}
	options.Account = "Ada"
	options.Password = gametest.Password
	return options
}

func TestANewCommandIsOnTheScreen(t *testing.T) {
	t.Parallel()
	eachTable(t, func(t *testing.T, options game.Options) {
		playOn(t, game.Screen, game.RunWithGreeting, options, "More", "Greet", "?").
			says(": Greet.", "The dealer greets Ada.", "Under More", "Greet   ", "  say hello to the dealer")
	})
}

func TestANewCommandIsInPlainMode(t *testing.T) {
	t.Parallel()
	eachTable(t, func(t *testing.T, options game.Options) {
		playOn(t, game.Pipe, game.RunWithGreeting, options, "help", "greet", "gret", "greet twice").
			says("greet: say hello to the dealer.", "The dealer greets Ada.", "Did you mean greet?", "That command is written: greet")
	})
}

func TestEvenMoneyNamesNoAmountUnderAHouseRule(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "A A K 7")
	pipe(t, options, "bet 10", "no").says("Even money? It wins €10 now")

	options.Table = func(string) (ruleset.Table, error) {
		ruled := ruleset.Classic()
		ruled.HouseRules = []string{"five-card-charlie"}
		return ruled, nil
	}
	pipe(t, options, "bet 10", "no").says("\nEven money? It settles your hand now, whatever the dealer has. Type:")
}

// failingLobby seats a player whose seat ends in an error once they have a hand to play.
type failingLobby struct {
	game.Lobby
	err error
}

func (l failingLobby) Join(id string, watch bool, aces blackjack.AceMode) (game.SharedSeat, error) {
	seat, err := l.Lobby.Join(id, watch, aces)
	return failingSeat{seat, l.err}, err
}

type failingSeat struct {
	game.SharedSeat
	err error
}

func (s failingSeat) Next() (table.Update, bool, error) {
	if s.View().Open() {
		return table.Update{}, false, s.err
	}
	return s.SharedSeat.Next()
}

func TestASeatIsSaidToBeKeptOnlyAfterAnInterruption(t *testing.T) {
	t.Parallel()
	for cause, kept := range map[error]bool{context.Canceled: true, errors.New("the account has gone"): false} {
		options := registered(t)
		options.Server.Lobby = failingLobby{options.Server.Lobby, cause}
		var out strings.Builder
		err := plain.Play(t.Context(), typed([]string{"bet 10", "look"}), &out, &out, options)
		if !errors.Is(err, cause) || strings.Contains(out.String(), "Your seat is kept") != kept {
			t.Errorf("after %q the game ends in %v, and says:\n%s", cause, err, &out)
		}
	}
}
