// Package server puts shared tables on the network: a JSON API, a WebSocket of
// each table's events, and the page. The game itself is in package table.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// Options configure a server. Only Store and Setup are required.
type Options struct {
	Store *account.Store
	// Setup is table 1's, and without its bots, what other tables start from. Its
	// scripts are the only ones, beside the built-in tables', that a host may choose.
	Setup shared.Setup
	// SetupGiven applies Setup to table 1 even if the last start had the same,
	// undoing what the table's host has changed since.
	SetupGiven bool
	// Hosts are further names that the server answers to, such as a proxy's.
	Hosts  []string
	Limits Limits
	Logger *slog.Logger
	// Clock times the tables. Nil is the real one.
	Clock clockwork.Clock
	// Random gives each shoe its secret, and the bots their seed. Several tables
	// may call it at once. Nil is [deck.RandomSeed].
	Random func() deck.Seed
}

// Server is an [http.Handler] for one data folder. See [Server.HTTPServer].
type Server struct {
	polling  atomic.Int32 // long polls that wait
	store    *account.Store
	bank     *shared.Tables
	log      *slog.Logger
	limits   Limits
	hosts    []string
	lock     io.Closer
	routes   http.Handler
	sessions *sessions
	lobby    *lobby
	menu     menu
	scores   *scoreboard
	rates    rates
	hashing  chan struct{} // a slot for each password that is being hashed
	stamps   sync.Map      // of seated accounts, by uuid.UUID
	accounts gauge
	sockets  gauge

	life      context.Context // ends at Close
	end       context.CancelFunc
	working   sync.RWMutex // read-held by each request, and by the upkeep
	closeOnce sync.Once
}

// New takes the data folder, and brings back its tables with their open rounds.
func New(o Options) (_ *Server, err error) {
	dir := filepath.Join(o.Store.Dir(), "server")
	s := &Server{
		store: o.Store, log: cmp.Or(o.Logger, slog.New(slog.DiscardHandler)), limits: o.Limits.orDefaults(),
		hosts: knownHosts(o.Hosts), menu: newMenu(dir, o.Setup),
	}
	if s.lock, err = lockFolder(dir); err != nil {
		return nil, err
	}
	s.life, s.end = context.WithCancel(context.Background())
	s.rates, s.hashing = newRates(s.limits), make(chan struct{}, s.limits.Hashes)
	s.bank = shared.NewTables(shared.Options{Store: o.Store, OnChange: s.told, Clock: o.Clock, Random: o.Random})
	s.scores, s.lobby = newScoreboard(o.Store, s.log), newLobby(s.bank, s.limits, s.log)
	s.routes = s.newRoutes()
	if err := s.load(dir, o); err != nil {
		s.Close()
		return nil, err
	}
	go s.keepUp()
	return s, nil
}

func lockFolder(dir string) (io.Closer, error) {
	if err := disk.MakeDir(disk.OS, dir); err != nil {
		return nil, disk.WriteError(dir, err)
	}
	lock, err := disk.OS.Lock(filepath.Join(dir, "lock"), 0)
	if errors.Is(err, disk.ErrLocked) {
		return nil, fault.New("another server is using %s", filepath.Dir(dir)).WithHint("stop it, or give this one a folder of its own with --data")
	}
	return lock, disk.WriteError(dir, err)
}

func (s *Server) load(dir string, o Options) error {
	all, err := s.store.List()
	if err != nil {
		return err
	}
	s.accounts.Store(int64(len(all)))
	if s.sessions, err = loadSessions(s.life, filepath.Join(dir, "tokens"), s.limits); err != nil {
		return err
	}
	return s.lobby.start(operatorSetup{o.Setup, o.SetupGiven, filepath.Join(dir, "setup.json")})
}

func (s *Server) told(id string, finished []shared.Result, failures []error) {
	if len(finished) > 0 {
		s.scores.finished(finished)
	}
	for _, err := range failures {
		s.log.Warn("a script failed", "table", id, "error", err)
	}
}

// keepUp retries the tables that could not open, and clears away what has lapsed.
func (s *Server) keepUp() {
	ticker := time.NewTicker(s.limits.Upkeep)
	defer ticker.Stop()
	for {
		select {
		case <-s.life.Done():
			return
		case now := <-ticker.C:
			if s.enter() {
				s.lobby.retry()
				s.lobby.retireEmpty(now)
				s.sessions.expire(now)
				s.working.RUnlock()
			}
		}
	}
}

// enter read-holds s.working, unless the server is closing.
func (s *Server) enter() bool {
	if !s.working.TryRLock() {
		return false
	}
	if s.life.Err() != nil {
		s.working.RUnlock()
		return false
	}
	return true
}

// Close ends polls and sockets, lets moves in progress finish, and lets go of the
// data folder. Seats and open rounds are kept for the next start.
func (s *Server) Close() {
	s.closeOnce.Do(func() {
		s.end()
		s.working.Lock()
		defer s.working.Unlock()
		s.lobby.stop()
		s.scores.close()
		_ = s.lock.Close() // the end of the process frees it too
	})
}
