package game

import (
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

// member is a local account that is logged in, with its own settings.
type member struct {
	store   *account.Store
	account *account.Account
	// settings are as they are saved. The flags of this run are not in them.
	settings    config.Player
	preferences config.Preferences
	// wakePricing and stopPricing, if not nil, resume and end the coach's work on past rounds.
	wakePricing, stopPricing func()
}

func (m *member) id() uuid.UUID { return m.account.Info().ID }

func (m *member) past() *history.Past { return &history.Past{Store: m.store, ID: m.id()} }

func (m *member) save() error { return m.settings.Save(m.store.Dir(), m.id()) }

func (m *member) wasTold(tip config.Tip) bool { return slices.Contains(m.settings.Told, tip) }

// markTold notes that the account has been given a tip, which it then never gets again.
func (m *member) markTold(tip config.Tip) {
	if m.wasTold(tip) {
		return
	}
	m.settings.Told = append(m.settings.Told, tip)
	// At worst a tip comes twice, which is not worth a warning.
	_ = m.save()
}

// close fails if the journal has been replaced since the last move.
func (m *member) close() error {
	if m.stopPricing != nil {
		m.stopPricing()
	}
	return m.account.Close()
}

// sitDown opens an account and seats it at its last table. Broken settings never
// keep a player from the table: they become notices.
func sitDown(g *game, id uuid.UUID) (*sitting, error) {
	opened, err := g.Store.Open(id)
	if err != nil {
		return nil, err
	}
	m := &member{store: g.Store, account: opened}
	s := newSitting(g.front.Medium())
	s.member = m
	s.warn(TornRecord(opened))
	copies, err := g.Store.Copies(id)
	s.warn(err)
	for _, found := range copies {
		s.warn(found.Warning())
	}
	m.settings, err = config.LoadPlayer(g.Store.Dir(), id)
	s.warn(err)
	m.preferences, err = config.LoadPreferences(g.Store.Dir(), id)
	s.warn(err)
	s.confirm = m.preferences.Confirm
	s.aces = valueOr(g.Aces, m.settings.Aces)
	s.tutor.mode = valueOr(g.Coach, m.settings.Coach)
	s.tutor.mayOffer = g.onScreen() && g.Coach == nil && !m.wasTold(coachTip)
	s.count = newTableCount(g.Counter, valueOr(g.CountMode, m.settings.CountMode), m.past())

	seat, err := takeOwnSeat(g, s)
	if err != nil {
		_ = m.close() // Nothing has been played.
		return nil, err
	}
	s.Seat = seat
	s.own = seat
	seatRemembered(g, s)
	s.sideScripts = readSideScripts(seat.View().Next)
	s.warn(rememberLogin(g.Store.Dir(), id))
	s.startNarrator()
	s.narrator.Story(seat.Events())
	s.readStock()
	noteResumedRound(g, s, seat)
	s.records = watchRecords(g, m)
	// Pricing uses the time that a person takes to think. A script leaves none, so
	// its rounds are priced only if it has asked for the coach.
	if g.front.Medium() != Pipe || s.tutor.on() {
		m.wakePricing, m.stopPricing = coach.PriceInBackground(g.Store, id)
	}
	return s, nil
}

func takeOwnSeat(g *game, s *sitting) (*local.Seat, error) {
	chosen, err := g.Table(s.member.settings.Table)
	if err != nil {
		s.warn(fault.New("your last table cannot be used: %w", err))
		chosen, err = g.Table("")
	}
	if err != nil {
		return nil, err
	}
	return local.Sit(s.member.account, local.Options{
		Table: chosen, Aces: s.aces, Practice: g.Practice, MayTopUp: g.onScreen(), Bots: g.Bots, Dir: g.Store.Dir(),
	})
}

// valueOr returns what a flag gave, or else what was saved.
func valueOr[T any](flag *T, saved T) T {
	if flag != nil {
		return *flag
	}
	return saved
}

func rememberLogin(dataDir string, id uuid.UUID) error {
	settings, err := config.LoadSettings(dataDir)
	// Settings that cannot be read were reported when the game started.
	if err == nil && settings.LastAccount != id {
		settings.LastAccount = id
		return settings.Save(dataDir)
	}
	return nil
}

// TornRecord warns of a last record that opening an account has set aside, or is nil.
func TornRecord(a *account.Account) error {
	if a.SetAside() == "" {
		return nil
	}
	return fault.New("the account's last record was unreadable, as after a crash, so it does not count").
		WithHint("it is kept in %s", filepath.Join("accounts", filepath.Base(a.SetAside())))
}
