package shared

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func (c *club) wantHosts(names ...string) {
	c.t.Helper()
	view, _ := c.View(uuid.Nil)
	var hosts []string
	for _, seat := range view.Seats {
		if seat.Host {
			hosts = append(hosts, seat.Name)
		}
	}
	if !slices.Equal(hosts, names) {
		c.t.Errorf("the hosts are %v, want %v", hosts, names)
	}
}

func longerTurn(s *Setup) error {
	s.Turn += time.Second
	return nil
}

func TestTheRoleOfHostPassesOnAndComesBack(t *testing.T) {
	c := newClub(t, 3)
	founder := c.people[1]
	c.game.Host = founder
	must(0, c.bet(1))
	c.wantHosts("P1")

	version := c.view(0).Version
	must(0, c.Leave(founder)) // The bet keeps the seat until the round ends.
	c.wantHosts("P0")
	if _, news, _ := c.Since(uuid.Nil, version); !slices.Equal(news[0].Notices, []string{"P0 is now the host."}) {
		t.Errorf("the table is told %q", news[0].Notices)
	}
	must(0, c.Configure(c.people[0], longerTurn))
	must(0, c.Configure(founder, longerTurn))
	if err := c.Configure(c.people[2], longerTurn); !errors.Is(err, ErrNotHost) {
		t.Errorf("a third player's change: %v", err)
	}

	must(0, c.Sit(founder, blackjack.AcesAuto))
	c.wantHosts("P1")
	if err := c.Configure(c.people[0], longerTurn); !errors.Is(err, ErrNotHost) {
		t.Errorf("the stand-in's change, with the founder back: %v", err)
	}
}

func TestOverlappingChangesAreAllKept(t *testing.T) {
	const changes = 20
	c := newClub(t, 1, "basic")
	var all sync.WaitGroup
	for range changes {
		all.Go(func() { must(0, c.Configure(c.people[0], longerTurn)) })
	}
	all.Wait()
	if got, want := c.view(0).Terms.TurnMs, (turn + changes*time.Second).Milliseconds(); got != want {
		t.Errorf("a turn lasts %d ms, want %d", got, want)
	}
}

func TestAChangeSurvivesSomeoneTakingABotsSeat(t *testing.T) {
	c := newClub(t, 1, slices.Repeat([]string{"basic"}, 6)...)
	must(0, c.Configure(c.people[0], func(s *Setup) error {
		must(0, c.Sit(must(c.store.Create("Late", 100*euro)).ID, blackjack.AcesAuto))
		return longerTurn(s)
	}))
	if terms := c.view(0).Terms; terms.TurnMs != 31_000 || len(terms.Bots) != 5 {
		t.Errorf("%+v", terms)
	}
}

func TestChangesThatWaitStayInTheView(t *testing.T) {
	c, random := newClub(t, 1), rand.New(rand.NewPCG(8, 4))
	c.toDecision()
	must(0, c.Configure(c.people[0], longerTurn))
	must(0, c.Configure(c.people[0], func(s *Setup) error {
		s.SetLimits(blackjack.Limits{Min: 5 * euro, Max: 50 * euro})
		return nil
	}))
	if got := c.view(0).NextChanges; !slices.Equal(got, []string{"bets €5 to €50", "31s a turn"}) {
		t.Errorf("in mid-round: %q", got)
	}
	for c.view(0).Playing {
		c.step(random)
	}
	if got := c.view(0).NextChanges; got != nil {
		t.Errorf("once they apply: %q", got)
	}
}

func TestTheSameLimitsBringBackTheSameChips(t *testing.T) {
	own := ruleset.Classic()
	own.Chips = []money.Cents{10 * euro, 25 * euro, 75 * euro, 300 * euro}
	const stored = `"own":{"min":100,"max":50000,"chips":[1000,2500,7500,30000]}}`
	for _, limits := range []blackjack.Limits{{Min: euro, Max: 20 * euro}, {Min: 30 * euro, Max: 500 * euro}, {Min: euro, Max: 90_000 * euro}} {
		setup := Setup{Table: own}
		setup.SetLimits(limits)
		saved := string(must(json.Marshal(setup)))
		var read Setup
		must(0, json.Unmarshal([]byte(saved), &read))
		read.SetLimits(own.Limits)
		if !slices.Equal(read.Table.Chips, own.Chips) || saved[len(saved)-len(stored):] != stored {
			t.Errorf("by way of %s: %v", saved, read.Table.Chips)
		}
	}
}

func TestTheBotsKeepTheirHandsWhenTheyAreLoadedAgain(t *testing.T) {
	for name, loadAgain := range map[string]func(*club){
		"a restart": func(c *club) {
			c.Stop()
			c.Table = must(c.tables.Reopen("1"))
		},
		"a change": func(c *club) { must(0, c.Configure(c.people[0], longerTurn)) },
	} {
		c, random := newClub(t, 1, "basic", "novice", "basic"), rand.New(rand.NewPCG(8, 5))
		c.toDecision()
		loadAgain(c)
		for c.view(0).Playing {
			c.step(random)
		}
		for place, seat := range c.view(0).Seats {
			if seat.Place != place || len(seat.Hands) == 0 {
				t.Errorf("after %s, %s has place %d and %d hands", name, seat.Name, seat.Place, len(seat.Hands))
			}
		}
	}
}
