// Package server puts shared tables on the network: a JSON API, a WebSocket of
// each table's events, and the page. Start with [New], and see routes.go for the API.
// The game itself is in package shared.
package server

import (
	"cmp"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// ErrRunning refuses a data folder that a server holds.
var ErrRunning = errors.New("another server")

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
	Hosts []string
	// PublicURL is where other machines find the server, if they can. It goes into
	// the invites that are made on the server's own machine.
	PublicURL string
	Limits    Limits
	Logger    *slog.Logger
	// Clock times the tables, the tokens and the upkeep. The network's timeouts
	// and the limits on rates stay real. Nil is the real clock.
	Clock clockwork.Clock
	// Random gives each shoe its secret, and the bots their seed. Several tables
	// may call it at once. Nil is [deck.RandomSeed].
	Random func() deck.Seed
}

// Server is an [http.Handler] for one data folder. See [Server.HTTPServer].
type Server struct {
	log    *slog.Logger
	limits *Limits
	clock  clockwork.Clock
	life   *lifetime
	// dir is the server's own part of the data folder.
	dir string
	// lock keeps other servers out of the data folder.
	lock       *disk.Lock
	lockMu     sync.Mutex
	lobby      *lobby
	scores     *scoreboard
	auth       *authenticator
	followers  *followAPI
	departures *departures
	gate       *gate
	closeOnce  sync.Once
}

// New takes the data folder, and brings back its tables with their open rounds.
func New(o Options) (*Server, error) {
	dir := filepath.Join(o.Store.Dir(), "server")
	lock, err := LockFolder(o.Store)
	if err != nil {
		return nil, err
	}
	s := &Server{
		log: cmp.Or(o.Logger, slog.New(slog.DiscardHandler)), limits: o.Limits.orDefaults(),
		clock: cmp.Or(o.Clock, clockwork.NewRealClock()), life: newLifetime(), dir: dir, lock: lock,
	}
	s.scores = newScoreboard(o.Store, s.log)
	tables := shared.NewTables(shared.Options{
		Store: o.Store, Clock: s.clock, Random: o.Random,
		OnChange: s.tableChanged, OnFinding: s.found, HoldFolder: s.holdFolder,
	})
	s.lobby = newLobby(tables, s.limits, s.log)
	if err := s.start(dir, o, tables.Accounts); err != nil {
		s.Close()
		return nil, err
	}
	warnOfCopies(o.Store, s.log)
	warnOfLogCopies(tables, s.log)
	go s.runUpkeep(s.clock.NewTicker(s.limits.Upkeep))
	return s, nil
}

// LockFolder keeps servers out of a data folder until it is closed. It fails if one is running there.
func LockFolder(store *account.Store) (*disk.Lock, error) {
	dir := filepath.Join(store.Dir(), "server")
	if err := disk.MakeDir(disk.OS, dir); err != nil {
		return nil, disk.WriteError(dir, err)
	}
	lock, err := disk.TakeLock(disk.OS, filepath.Join(dir, "lock"), 0)
	if errors.Is(err, disk.ErrLocked) {
		return nil, fault.New("%w is using %s", ErrRunning, store.Dir()).WithHint("stop it, or give this one a folder of its own with --data")
	}
	return lock, disk.WriteError(dir, err)
}

// Running reports whether a server has a data folder. It makes no file.
func Running(store *account.Store) bool {
	if _, err := os.Stat(filepath.Join(store.Dir(), "server", "lock")); err != nil {
		return false
	}
	lock, err := LockFolder(store)
	if err == nil {
		_ = lock.Close() // Nothing was written.
	}
	return errors.Is(err, ErrRunning)
}

// holdFolder takes the lock again if the data folder was swapped, and fails if it cannot.
func (s *Server) holdFolder() error {
	s.lockMu.Lock()
	defer s.lockMu.Unlock()
	err := s.lock.Keep()
	if errors.Is(err, fs.ErrNotExist) && os.Mkdir(s.dir, 0o700) == nil {
		err = s.lock.Keep() // The folder in its place has never had a server.
	}
	return err
}

// start reads the data folder, and joins the parts of the server.
func (s *Server) start(dir string, o Options, open *shared.Accounts) error {
	existing, err := o.Store.List()
	if err != nil {
		return err
	}
	tokens, err := loadSessions(s.life.ctx, filepath.Join(dir, "tokens"), s.limits, s.clock)
	if err != nil {
		return err
	}
	s.departures = &departures{lobby: s.lobby, sessions: tokens}
	tokens.onEnd = s.departures.loginEnded
	rates := newRates(s.limits)
	replies := responder{log: s.log, limits: s.limits}
	s.auth = &authenticator{
		sessions: tokens, store: o.Store, open: open, limits: s.limits, life: s.life,
		hashing: make(chan struct{}, s.limits.Hashes),
	}
	s.followers = &followAPI{auth: s.auth, limits: s.limits, life: s.life}
	accounts := &accountAPI{auth: s.auth, store: o.Store, open: open, lobby: s.lobby, limits: s.limits, rates: rates, log: s.log}
	accounts.count.Store(int64(len(existing)))
	tables := &tableAPI{lobby: s.lobby, sessions: tokens, choices: newChoices(dir, o.Setup), rates: rates, publicURL: o.PublicURL}
	routes := newRoutes(router{auth: s.auth, replies: replies}, accounts, tables, s.followers, s.scores)
	s.gate = &gate{next: routes, hosts: knownHosts(o.Hosts), limits: s.limits, requests: rates.requests, life: s.life, replies: replies}
	return s.lobby.start(operatorSetup{setup: o.Setup, given: o.SetupGiven, path: filepath.Join(dir, "setup.json")})
}

// ServeHTTP answers a request for the API or the page.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.gate.ServeHTTP(w, r) }

// HTTPServer returns an [http.Server] for s, with its timeouts and its limits on connections.
func (s *Server) HTTPServer() *http.Server {
	return &http.Server{
		Handler: s, ConnState: newConnections(s.limits).track, MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: s.limits.Transfer, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
}

func (s *Server) tableChanged(id string, finished []shared.Result, failures []error) {
	s.scores.finished(finished)
	for _, err := range failures {
		s.log.Warn("a script failed", "table", id, "error", err)
	}
}

// found logs a disagreement in the books. Its attributes are for programs to rely on.
func (s *Server) found(f shared.Finding) {
	attributes := []any{"finding", f.Kind, "table", f.Table}
	if f.Account != uuid.Nil {
		attributes = append(attributes, "account", f.Account)
		s.scores.journalChanged(f.Account)
	}
	if f.Amount != 0 {
		attributes = append(attributes, "cents", int64(f.Amount))
	}
	if f.Err != nil {
		attributes = append(attributes, "error", f.Err, "hint", fault.Hint(f.Err))
	}
	s.log.Warn(f.Sentence(), attributes...)
}

// runUpkeep retries whatever waits, and clears away what has lapsed.
func (s *Server) runUpkeep(ticker clockwork.Ticker) {
	defer ticker.Stop()
	for await(s.life.ctx, ticker.Chan()) {
		if s.hasLostFolder() {
			s.log.Error("the data folder was swapped and another server now uses it, so this one serves no more", "hint", "stop this server")
			s.Close()
			return
		}
		if s.life.beginWork() {
			now := s.clock.Now()
			if s.holdFolder() == nil {
				s.lobby.retry()
				s.departures.retry()
				s.lobby.retireEmpty(now)
			}
			s.auth.sessions.expire(now)
			s.life.endWork()
		}
	}
}

// hasLostFolder takes the folder's lock again if its file was swapped, and reports
// whether another server was first. Any other failure may pass by the next upkeep.
func (s *Server) hasLostFolder() bool {
	if !s.life.beginWork() {
		return false
	}
	defer s.life.endWork()
	return errors.Is(s.holdFolder(), disk.ErrLocked)
}

// Close ends polls and sockets, lets moves in progress finish, and lets go of the
// data folder. Seats and open rounds are kept for the next start.
func (s *Server) Close() {
	s.closeOnce.Do(func() {
		s.life.end()
		s.lobby.stop()
		s.scores.close()
		_ = s.lock.Close() // The end of the process frees it too.
	})
}
