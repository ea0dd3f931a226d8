package server

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"strings"
	"sync"

	"github.com/google/uuid"
	"golang.org/x/text/cases"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// bearer finds a request's token. Browsers cannot give a WebSocket a header, so
// they offer it as a subprotocol.
func bearer(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	for offer := range strings.SplitSeq(strings.Join(r.Header.Values("Sec-WebSocket-Protocol"), ","), ",") {
		if token, ok := strings.CutPrefix(strings.TrimSpace(offer), "bearer."); ok {
			return token
		}
	}
	return ""
}

// authenticator checks tokens and passwords.
type authenticator struct {
	sessions *sessions
	store    *account.Store
	open     *shared.Accounts
	limits   *Limits
	life     *lifetime
	// hashing has a slot for each password that is being hashed.
	hashing chan struct{}
	// stamps has the password stamps of seated accounts, by uuid.UUID.
	stamps sync.Map
}

func (a *authenticator) authenticate(token string) (*session, error) {
	held := a.sessions.find(token)
	if held == nil {
		return nil, errToken
	}
	return held, a.check(held)
}

// check refuses a session that has expired, or whose password has changed.
func (a *authenticator) check(held *session) error {
	if !a.sessions.clock.Now().Before(held.Expires) {
		return errToken
	}
	if held.guest() {
		return nil
	}
	stamp, err := a.passwordStamp(held.Account)
	if err == nil && stamp != held.Stamp {
		_ = a.sessions.revoke(held) // Its stamp can never match again.
		return errToken
	}
	return err
}

// passwordStamp changes whenever an account's password does, or the account is
// deleted. Other programs do that, but not while the account is seated here, so
// only then is the stamp remembered. Every sitting starts with a request from an
// account that is not seated, which forgets it.
func (a *authenticator) passwordStamp(id uuid.UUID) (string, error) {
	seated := a.open.TableOf(id) != ""
	if !seated {
		a.stamps.Delete(id)
	}
	known, _ := a.stamps.Load(id)
	if stamp, ok := known.(string); ok {
		return stamp, nil
	}
	stamp, err := a.readStamp(id)
	if err == nil && seated {
		a.stamps.Store(id, stamp)
	}
	return stamp, err
}

// readStamp is "" for an account that was deleted. One whose journal is lost keeps
// its tokens, so that their holders can be told why they are refused.
func (a *authenticator) readStamp(id uuid.UUID) (string, error) {
	info, err := a.store.Find(id.String())
	if a.open.IsLost(id, err) {
		return "", errNoJournal
	}
	if info.PasswordID != "" || errors.Is(err, account.ErrNotFound) {
		return info.PasswordID, nil
	}
	return "", err
}

// hashInTurn runs f when one of the few slots for hashing is free. Programs on this
// machine, which may bring a thousand bots at once, are given longer to wait.
func (a *authenticator) hashInTurn(c call, f func() error) error {
	wait := a.limits.HashWait
	if c.address() == exempt {
		wait *= 30
	}
	c.allowWait(wait)
	waiting, cancel := context.WithTimeout(c.Context(), wait)
	defer cancel()
	select {
	case a.hashing <- struct{}{}:
		defer func() { <-a.hashing }()
		defer runtime.GC() // The next hash then reuses this one's 19 MiB.
		return f()
	case <-waiting.Done():
		return errBusy
	case <-a.life.ctx.Done():
		return errClosing
	}
}

// verifyPassword gives one answer, after the same work, for a wrong password, an unknown
// name and an account without a password.
func (a *authenticator) verifyPassword(name, password string) (account.Info, error) {
	// Find also takes numbers and IDs, which must not log anyone in. It comes
	// first, so that a password changed meanwhile spoils the token.
	info, err := a.store.Find(name)
	if err != nil || foldName(info.Name) != foldName(name) {
		info = account.Info{}
	}
	err = a.store.Verify(info.ID, password)
	if info.PasswordID == "" || errors.Is(err, account.ErrPassword) || errors.Is(err, account.ErrNotFound) {
		return account.Info{}, errLogin
	}
	return info, err
}

func foldName(name string) string { return cases.Fold().String(name) }
