package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/order"
)

// grant is what a token stands for. Its JSON is a stored format, in a file that is
// named by the token's hash. The token itself is kept nowhere.
type grant struct {
	// Account is zero for a guest.
	Account uuid.UUID `json:"account,omitzero"`
	// Stamp is the account's password stamp at the login. See [authenticator.passwordStamp].
	Stamp   string    `json:"password,omitempty"`
	Expires time.Time `json:"expires"`
	// Codes has the code of each private table that was entered, by the table's ID.
	Codes map[string]string `json:"codes,omitempty"`
}

// session is a token in force.
type session struct {
	grant
	hash string
	// life ends when the token is revoked, or the server closes.
	life           context.Context
	end            context.CancelFunc
	polls, sockets gauge

	// mu guards Codes, revoked and the file.
	mu      sync.Mutex
	revoked bool
}

func (s *session) guest() bool { return s.Account == uuid.Nil }

func (s *session) code(table string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Codes[table]
}

// sessions are all the tokens in force. Its lock is never held around the disk.
type sessions struct {
	dir    string
	limits *Limits
	clock  clockwork.Clock
	life   context.Context
	// onEnd hears of each account that has had a token revoked.
	onEnd func(account uuid.UUID)

	mu     sync.RWMutex
	byHash map[string]*session
	// byAccount has the guests under uuid.Nil.
	byAccount map[uuid.UUID][]*session
}

func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func loadSessions(life context.Context, dir string, limits *Limits, clock clockwork.Clock) (*sessions, error) {
	all := &sessions{dir: dir, limits: limits, clock: clock, life: life, byHash: map[string]*session{}, byAccount: map[uuid.UUID][]*session{}}
	if err := disk.MakeDir(disk.OS, dir); err != nil {
		return nil, disk.WriteError(dir, err)
	}
	files, err := disk.OS.List(dir)
	if err != nil {
		return nil, disk.ReadError(dir, err)
	}
	for _, file := range files {
		// One that cannot be read only costs its holder a new login.
		var g grant
		if data, err := disk.ReadFile(filepath.Join(dir, file)); err == nil && len(file) == 2*sha256.Size && json.Unmarshal(data, &g) == nil {
			all.add(file, g)
		}
	}
	return all, nil
}

func (all *sessions) add(hash string, g grant) *session {
	s := &session{grant: g, hash: hash}
	s.life, s.end = context.WithCancel(all.life)
	if s.Codes == nil {
		s.Codes = map[string]string{}
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	all.byHash[hash] = s
	all.byAccount[g.Account] = append(all.byAccount[g.Account], s)
	return s
}

func (all *sessions) find(token string) *session {
	hash := digest(token)
	all.mu.RLock()
	defer all.mu.RUnlock()
	return all.byHash[hash]
}

func (all *sessions) of(account uuid.UUID) []*session {
	all.mu.RLock()
	defer all.mu.RUnlock()
	return slices.Clone(all.byAccount[account])
}

// ofSameAccount returns s and the other sessions of its account.
func (all *sessions) ofSameAccount(s *session) []*session {
	if s.guest() {
		return []*session{s}
	}
	return all.of(s.Account)
}

// issue makes a token, which is admitted wherever the account's others are.
func (all *sessions) issue(account uuid.UUID, stamp string) (token string, expires time.Time, err error) {
	life, most := all.limits.TokenLife, all.limits.TokensPerAccount
	if account == uuid.Nil {
		life, most = all.limits.GuestLife, all.limits.Guests
	}
	token = rand.Text()
	expires = all.clock.Now().Add(life).UTC()
	s := all.add(digest(token), grant{Account: account, Stamp: stamp, Expires: expires})
	codes := map[string]string{}
	for _, other := range all.ofSameAccount(s) {
		other.mu.Lock()
		maps.Copy(codes, other.Codes)
		other.mu.Unlock()
	}
	if err := all.save(s, codes); err != nil {
		return "", expires, errors.Join(err, all.revoke(s))
	}
	held := all.of(account)
	order.Sort(held, func(a, b *session) int { return a.Expires.Compare(b.Expires) })
	return token, expires, all.revoke(held[:max(0, len(held)-most)]...)
}

// save writes a session's file, with these further codes.
func (all *sessions) save(s *session, codes map[string]string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.Copy(s.Codes, codes)
	data, err := json.Marshal(s.grant)
	if err != nil || s.revoked {
		return err
	}
	return disk.WriteError(all.dir, disk.Replace(disk.OS, filepath.Join(all.dir, s.hash), data))
}

// admit lets a session, and its account, into a private table.
func (all *sessions) admit(s *session, table, code string) (err error) {
	for _, each := range all.ofSameAccount(s) {
		if each.code(table) != code {
			err = errors.Join(err, all.save(each, map[string]string{table: code}))
		}
	}
	return err
}

func (all *sessions) revoke(these ...*session) (err error) {
	if len(these) == 0 {
		return nil
	}
	for _, s := range these {
		all.forget(s)
		s.end()
		s.mu.Lock()
		s.revoked = true
		if failure := disk.OS.Remove(filepath.Join(all.dir, s.hash)); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
		s.mu.Unlock()
		if !s.guest() {
			all.onEnd(s.Account)
		}
	}
	return disk.WriteError(all.dir, errors.Join(err, disk.OS.SyncDir(all.dir)))
}

func (all *sessions) forget(s *session) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.byHash, s.hash)
	all.byAccount[s.Account] = slices.DeleteFunc(all.byAccount[s.Account], func(other *session) bool { return other == s })
}

func (all *sessions) expire(now time.Time) {
	all.mu.RLock()
	held := slices.Collect(maps.Values(all.byHash))
	all.mu.RUnlock()
	// A file that stays behind has expired all the same.
	_ = all.revoke(slices.DeleteFunc(held, func(s *session) bool { return now.Before(s.Expires) })...)
}
