package server

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"strings"
	"time"

	"github.com/google/uuid"
	"golang.org/x/text/cases"

	"github.com/twentyone-cli/twentyone/account"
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

func (s *Server) authenticate(token string) (*session, error) {
	held := s.sessions.find(token)
	if held == nil {
		return nil, errToken
	}
	return held, s.inForce(held)
}

// inForce refuses a session that has expired, or whose password has changed.
func (s *Server) inForce(held *session) error {
	if !time.Now().Before(held.Expires) {
		return errToken
	}
	if held.guest() {
		return nil
	}
	stamp, err := s.passwordStamp(held.Account)
	if err == nil && stamp != held.Stamp {
		_ = s.sessions.revoke(held) // its stamp can never match again
		return errToken
	}
	return err
}

// passwordStamp changes whenever an account's password does, or the account is
// deleted. Other programs do that, but not while the account is seated here, so
// only then is the stamp remembered. Every sitting starts with a request from an
// account that is not seated, which forgets it.
func (s *Server) passwordStamp(id uuid.UUID) (string, error) {
	seated := s.bank.Accounts.TableOf(id) != ""
	if !seated {
		s.stamps.Delete(id)
	}
	known, _ := s.stamps.Load(id)
	if stamp, ok := known.(string); ok {
		return stamp, nil
	}
	stamp, err := s.readStamp(id)
	if err == nil && seated {
		s.stamps.Store(id, stamp)
	}
	return stamp, err
}

// readStamp is "" for an account that is gone.
func (s *Server) readStamp(id uuid.UUID) (string, error) {
	info, err := s.store.Find(id.String())
	if info.PasswordID != "" || errors.Is(err, account.ErrNotFound) {
		return info.PasswordID, nil
	}
	return "", err
}

// hashInTurn runs f when one of the few slots for hashing is free. Programs on this
// machine, which may bring a thousand bots at once, are given longer to wait.
func (s *Server) hashInTurn(c call, f func() error) error {
	wait := s.limits.HashWait
	if c.address() == exempt {
		wait *= 30
	}
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(wait + s.limits.Transfer))
	patience, cancel := context.WithTimeout(c.Context(), wait)
	defer cancel()
	select {
	case s.hashing <- struct{}{}:
		defer func() { <-s.hashing }()
		defer runtime.GC() // so that the next hash reuses this one's 19 MiB
		return f()
	case <-patience.Done():
		return errBusy
	case <-s.life.Done():
		return errClosing
	}
}

// verify gives one answer, after the same work, for a wrong password, an unknown
// name and an account without a password.
func (s *Server) verify(name, password string) (account.Info, error) {
	// Find also takes numbers and IDs, which must not log anyone in. It comes
	// first, so that a password changed meanwhile spoils the token.
	info, err := s.store.Find(name)
	if err != nil || foldName(info.Name) != foldName(name) {
		info = account.Info{}
	}
	err = s.store.Verify(info.ID, password)
	if info.PasswordID == "" || errors.Is(err, account.ErrPassword) || errors.Is(err, account.ErrNotFound) {
		return account.Info{}, errLogin
	}
	return info, err
}

func foldName(name string) string { return cases.Fold().String(name) }
