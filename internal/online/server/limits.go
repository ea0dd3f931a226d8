package server

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// MaxTables stays below the 256 tables that an account can ever know.
const MaxTables = 250

// Rate allows Burst at once, and then one more each Every.
type Rate struct {
	Burst int
	Every time.Duration
}

// Limits bound what clients can cost. A zero field takes its default.
type Limits struct {
	BodyBytes             int64
	Connections           int // without WebSockets
	ConnectionsPerAddress int
	Sockets               int
	SocketsPerToken       int
	PollsPerToken         int
	Tables                int // at most MaxTables
	TablesPerAccount      int
	Accounts              int // in the data folder, local ones included
	TokensPerAccount      int // one more revokes the oldest
	Guests                int // likewise
	Hashes                int // passwords hashed at once, at 19 MiB each
	Deposit               money.Cents

	TokenLife, GuestLife time.Duration
	HashWait             time.Duration // for a turn to hash
	Poll                 time.Duration
	Transfer             time.Duration // to send a body, or take a reply or a message
	Ping                 time.Duration
	EmptyTable           time.Duration // before it is retired
	Upkeep               time.Duration // between looks for what has lapsed

	// These are for each address, or IPv6 /64.
	Requests, Registrations, Logins, GuestTokens, WrongCodes Rate
	// FailedLogins is for each name, from anywhere.
	FailedLogins Rate
	// These are for each account. Setups counts tables opened and changed.
	TopUps, Setups Rate
	// LimitLoopback holds this machine to the limits for an address too.
	LimitLoopback bool
}

func orDefault[T comparable](value *T, usual T) { *value = cmp.Or(*value, usual) }

func (l Limits) orDefaults() Limits {
	orDefault(&l.BodyBytes, 16<<10)
	orDefault(&l.Connections, 4096)
	orDefault(&l.ConnectionsPerAddress, 512)
	orDefault(&l.Sockets, 2048)
	orDefault(&l.SocketsPerToken, 8)
	orDefault(&l.PollsPerToken, 8)
	l.Tables = min(cmp.Or(l.Tables, MaxTables), MaxTables)
	orDefault(&l.TablesPerAccount, 3)
	orDefault(&l.Accounts, 5000)
	orDefault(&l.TokensPerAccount, 16)
	orDefault(&l.Guests, 2000)
	orDefault(&l.Hashes, 2)
	orDefault(&l.Deposit, 1_000_000*money.Euro)
	orDefault(&l.TokenLife, 7*24*time.Hour)
	orDefault(&l.GuestLife, 24*time.Hour)
	orDefault(&l.HashWait, 10*time.Second)
	orDefault(&l.Poll, 25*time.Second)
	orDefault(&l.Transfer, 10*time.Second)
	orDefault(&l.Ping, 20*time.Second)
	orDefault(&l.EmptyTable, 10*time.Minute)
	orDefault(&l.Upkeep, 2*time.Second)
	orDefault(&l.Requests, Rate{2000, time.Millisecond})
	orDefault(&l.Registrations, Rate{60, time.Minute})
	orDefault(&l.Logins, Rate{120, time.Second})
	orDefault(&l.GuestTokens, Rate{120, 10 * time.Second})
	orDefault(&l.WrongCodes, Rate{30, 10 * time.Second})
	orDefault(&l.FailedLogins, Rate{10, 30 * time.Second})
	orDefault(&l.TopUps, Rate{30, time.Second})
	orDefault(&l.Setups, Rate{30, 2 * time.Second})
	return l
}

type rates struct {
	requests, registrations, logins, guests, wrongCodes, failedLogins, topUps, setups *throttle
}

func newRates(l Limits) rates {
	return rates{
		newThrottle(l.Requests), newThrottle(l.Registrations), newThrottle(l.Logins), newThrottle(l.GuestTokens),
		newThrottle(l.WrongCodes), newThrottle(l.FailedLogins), newThrottle(l.TopUps), newThrottle(l.Setups),
	}
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(r.Every), r.Burst) }

const (
	maxThrottled = 8192
	exempt       = "" // the key that no throttle limits
)

// throttle keeps a rate for each of many keys, in bounded memory. Keys that do not
// fit share one allowance, so that a flood of new keys frees none of the old.
type throttle struct {
	rate     Rate
	overflow *rate.Limiter

	mu    sync.Mutex
	keys  map[string]*rate.Limiter
	swept time.Time
}

func newThrottle(r Rate) *throttle {
	return &throttle{rate: r, overflow: r.limiter(), keys: map[string]*rate.Limiter{}}
}

// allow spends one of key's allowance, if it has one.
func (t *throttle) allow(key string) bool { return key == exempt || t.limiter(key).Allow() }

// spent reports whether key has no allowance left.
func (t *throttle) spent(key string) bool { return key != exempt && t.limiter(key).Tokens() < 1 }

func (t *throttle) limiter(key string) *rate.Limiter {
	t.mu.Lock()
	defer t.mu.Unlock()
	if l := t.keys[key]; l != nil {
		return l
	}
	if len(t.keys) >= maxThrottled && time.Since(t.swept) > time.Second {
		t.swept = time.Now()
		for key, l := range t.keys {
			if l.Tokens() >= float64(t.rate.Burst) {
				delete(t.keys, key)
			}
		}
	}
	if len(t.keys) >= maxThrottled {
		return t.overflow
	}
	t.keys[key] = t.rate.limiter()
	return t.keys[key]
}

// gauge counts things of which there may be only so many.
type gauge struct{ atomic.Int64 }

func (g *gauge) take(limit int) bool {
	if g.Add(1) > int64(limit) {
		g.give()
		return false
	}
	return true
}

func (g *gauge) give() { g.Add(-1) }
