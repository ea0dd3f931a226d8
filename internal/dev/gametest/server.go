package gametest

import (
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/cli"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// Password is the password of every account that a test makes on a [Server].
const Password = "correct horse"

// Server has one table, with one bot and a minute for each turn. It deals the
// same cards in every test, and its time moves only when Clock is advanced.
type Server struct {
	URL string
	// Clock is also the clock of every game from [Server.Options].
	Clock *clockwork.FakeClock

	tb testing.TB
}

// Serve starts a server, which lasts until the test ends.
func Serve(tb testing.TB) *Server {
	tb.Helper()
	store, err := account.NewStore(tb.TempDir())
	must(tb, err)
	clock := clockwork.NewFakeClock()
	handler, err := server.New(server.Options{
		Store: store, Clock: clock, Random: serverSeeds(),
		Setup: shared.Setup{Table: ruleset.Classic(), Turn: time.Minute, Bots: []string{"basic"}},
	})
	must(tb, err)
	site := httptest.NewServer(handler)
	tb.Cleanup(func() {
		handler.Close()
		site.Close()
	})
	return &Server{URL: site.URL, Clock: clock, tb: tb}
}

// serverSeeds gives the table's bots, who ask first, a seed of their own, and the shoes a sequence.
func serverSeeds() func() deck.Seed {
	shoes := seedtest.Sequence(4)
	var botsSeeded atomic.Bool
	return func() deck.Seed {
		if !botsSeeded.Swap(true) {
			return deck.SeedFrom(1)
		}
		return shoes()
	}
}

// Options returns the options of one more player's game on this server, at instant pace.
func (s *Server) Options() game.Options {
	s.tb.Helper()
	connection, err := client.New(s.tb.Context(), s.URL, nil)
	must(s.tb, err)
	connection.Clock = s.Clock
	connection.Random = seedtest.Sequence(2)
	return game.Options{Server: &game.Server{Lobby: cli.RemoteLobby{Client: connection}}, Clock: s.Clock, Pace: config.PaceInstant}
}
