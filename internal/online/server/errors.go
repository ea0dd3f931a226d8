package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// apiError is an error as a client gets it. Its JSON fields are a contract.
type apiError struct {
	status int
	Code   string `json:"code"`
	Reason string `json:"reason"`
	Hint   string `json:"hint,omitempty"`
}

func (e apiError) Error() string { return e.Reason }

var (
	errHost      = forbidden("this server does not answer to that host name", "use its IP address, or have its operator allow the name")
	errOrigin    = forbidden("pages from other sites may not use this server", "open the server's own page")
	errGuest     = forbidden("a guest may only watch", "log in, or make an account")
	errToken     = apiError{http.StatusUnauthorized, "unauthorized", "the token is missing, wrong, expired or revoked", "log in, and send Authorization: Bearer TOKEN"}
	errLogin     = apiError{http.StatusUnauthorized, "unauthorized", "wrong name or password", "an account made in a local game first needs `twentyone account password NAME`, on the server's machine"}
	errNoTable   = notFound("there is no such table", "pick one from the list, or enter a private table's code")
	errNoCode    = notFound("no table has that code", "ask its host for the code")
	errNoRoute   = notFound("there is no such route", "the API is described at "+prefix+"/openapi.json")
	errNameTaken = apiError{http.StatusConflict, "name_taken", "an account has that name", "choose another, or log in; one made in a local game first needs `twentyone account password NAME`, on the server's machine"}
	errInUse     = apiError{http.StatusConflict, "account_in_use", "the account is in use in another game", "quit that game first"}
	errClosing   = unavailable("the server is stopping", "try again in a moment")
	errBusy      = unavailable("the server is busy", "try again in a moment")
	errReopening = unavailable("a table is waiting to reopen", "try again in a moment; the server's log says why")
	errFailed    = unavailable("the server could not do that", "its operator will find the cause in its log")
)

func badRequest(reason, hint string) apiError {
	return apiError{http.StatusBadRequest, "bad_request", reason, hint}
}

func forbidden(reason, hint string) apiError {
	return apiError{http.StatusForbidden, "forbidden", reason, hint}
}

func notFound(reason, hint string) apiError {
	return apiError{http.StatusNotFound, "not_found", reason, hint}
}

func illegal(reason, hint string) apiError {
	return apiError{http.StatusUnprocessableEntity, "illegal", reason, hint}
}

func tooMany(what string) apiError {
	return apiError{http.StatusTooManyRequests, "rate_limited", "too many " + what, "wait a little, and try again"}
}

func unavailable(reason, hint string) apiError {
	return apiError{http.StatusServiceUnavailable, "unavailable", reason, hint}
}

// conflicts are the refusals of a table that have a code of their own.
var conflicts = map[string]error{
	"stale_turn": shared.ErrStale, "table_full": shared.ErrFull, "already_seated": shared.ErrSeated, "not_seated": shared.ErrNotSeated,
}

// explain words an error for a client. What may name a file goes only to the log.
func (s *Server) explain(err error) apiError {
	if e, ok := errors.AsType[apiError](err); ok {
		return e
	}
	switch {
	case errors.Is(err, account.ErrExists):
		return errNameTaken
	case errors.Is(err, account.ErrInUse):
		return errInUse
	case errors.Is(err, account.ErrNotFound):
		return errToken
	case errors.Is(err, shared.ErrClosed):
		return errNoTable
	case errors.Is(err, shared.ErrNotHost):
		return forbidden(shared.ErrNotHost.Error(), "ask the host, or open a table of your own")
	case !fault.IsInput(err):
		s.log.Error("a request failed", "error", err, "hint", fault.Hint(err))
		return errFailed
	}
	e := illegal(text.Safe(err.Error()), text.Safe(fault.Hint(err)))
	if said := e.Reason + e.Hint; strings.ContainsAny(said, `/\`) || strings.Contains(said, ".star") {
		s.log.Warn("a request was refused", "error", text.Truncate(e.Reason, 500))
		e.Reason, e.Hint = "that cannot be used here", "the server's log says why"
	}
	for code, conflict := range conflicts {
		if errors.Is(err, conflict) {
			e.status, e.Code = http.StatusConflict, code
		}
	}
	return e
}

func (s *Server) refuse(w http.ResponseWriter, err error) {
	e := s.explain(err)
	switch e.status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	_ = sendJSON(s, w, e.status, e) // three strings always encode
}
