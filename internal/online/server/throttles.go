package server

import (
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// rates has a throttle for each [Rate] of the limits.
type rates struct {
	requests, registrations, logins, guests, wrongCodes, failedLogins, topUps, setups *throttle
}

func newRates(l *Limits) rates {
	return rates{
		requests: newThrottle(l.Requests), registrations: newThrottle(l.Registrations), logins: newThrottle(l.Logins),
		guests: newThrottle(l.GuestTokens), wrongCodes: newThrottle(l.WrongCodes), failedLogins: newThrottle(l.FailedLogins),
		topUps: newThrottle(l.TopUps), setups: newThrottle(l.Setups),
	}
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(r.Every), r.Burst) }

const (
	// maxThrottled is how many keys a throttle tells apart.
	maxThrottled = 8192
	// exempt is the key that no throttle limits.
	exempt = ""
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

// spend uses one of key's allowance for something that has happened already.
func (t *throttle) spend(key string) { t.allow(key) }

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
