package shared

import (
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// host is whoever opened the table while they sit at it, and otherwise whoever has
// sat longest. Those who are leaving do not count, so it may be nil.
func (s *state) host() (host *person) {
	for _, p := range s.Players {
		switch {
		case p.Leaving:
		case p.ID == s.Host:
			return p
		case host == nil || p.Order < host.Order:
			host = p
		}
	}
	return host
}

// checkHost refuses all but the host, whoever opened the table, and the server's operator.
func (s *state) checkHost(id uuid.UUID) error {
	if host := s.host(); id == uuid.Nil || id == s.Host || host != nil && id == host.ID {
		return nil
	}
	return fault.Input("%w", ErrNotHost)
}

// announceHost tells the table when the role has passed from one person to another.
func (g *game) announceHost() {
	host := g.host()
	if host != nil && g.lastHost != nil && host.ID != g.lastHost.ID {
		g.news.announce(words.Notice{Code: words.NoticeNewHost, Name: host.Name})
	}
	g.lastHost = host
}

// Configure changes the setup as soon as no bet is down, and tells everyone. By is the
// host, or uuid.Nil for the server's operator, whose bots give way to people.
// Changes that overlap take turns, so each edits what the one before it left.
func (t *Table) Configure(by uuid.UUID, edit func(*Setup) error) error {
	t.configuring.Lock()
	defer t.configuring.Unlock()
	g := &t.game
	t.mu.Lock()
	setup := g.upcoming()
	err := g.checkHost(by)
	t.mu.Unlock()
	if err != nil {
		return err
	}
	botsBefore := slices.Clone(setup.Bots)
	if err := edit(&setup); err != nil {
		return err
	}
	// Loading is slow, so the table plays on meanwhile.
	loaded, err := t.tables.load(setup)
	if err != nil {
		return err
	}
	// Bots that were there before give way to anyone who has sat down meanwhile.
	choseBots := by != uuid.Nil && !slices.Equal(setup.Bots, botsBefore)
	return t.change(func() error {
		if free := g.freeSeats(); choseBots && len(setup.Bots) > free {
			return fault.Input("the table has room for %s, not %d", text.Count(free, "bot"), len(setup.Bots))
		}
		if changes := setup.changesFrom(g.upcoming(), loaded.terms.Bots); len(changes) > 0 {
			g.news.announce(words.Notice{Code: words.NoticeTermsChanged, Changes: changes, Applied: !g.anyBet()})
		}
		g.Next, g.next = &setup, loaded
		g.dropSpareBots()
		return nil
	})
}
