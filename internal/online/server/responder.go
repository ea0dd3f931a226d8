package server

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// responder writes replies, and words errors for clients.
type responder struct {
	log    *slog.Logger
	limits *Limits
}

func (r responder) send(w http.ResponseWriter, status int, body []byte) {
	h := w.Header()
	h.Set("Content-Type", "application/json")
	h.Set("Content-Length", strconv.Itoa(len(body)))
	h.Set("Cache-Control", "no-store")
	h.Set("Content-Security-Policy", "default-src 'none'")
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(r.limits.Transfer))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has gone can ask again.
}

func (r responder) refuse(w http.ResponseWriter, err error) {
	e := r.explain(err)
	status := statuses[e.Code]
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	body, _ := json.Marshal(wire.Error(e)) // Three strings always encode.
	r.send(w, status, body)
}

// conflicts are the refusals of a table that have a code of their own.
var conflicts = map[wire.ErrorCode]error{
	wire.StaleTurn: shared.ErrStale, wire.TableFull: shared.ErrFull, wire.AlreadySeated: shared.ErrSeated, wire.NotSeated: shared.ErrNotSeated,
}

// explain words an error for a client. What may name a file goes only to the log.
func (r responder) explain(err error) apiError {
	if e, ok := errors.AsType[apiError](err); ok {
		return e
	}
	switch {
	case errors.Is(err, account.ErrExists):
		return errNameTaken
	case errors.Is(err, account.ErrInUse):
		return errInUse
	case errors.Is(err, account.ErrNotFound):
		return errNoJournal
	case errors.Is(err, shared.ErrClosed):
		return errNoTable
	case errors.Is(err, shared.ErrPaused):
		return errPaused
	case errors.Is(err, shared.ErrUnsettled):
		return errUnsettled
	case errors.Is(err, shared.ErrNotHost):
		return forbidden("only the table's host may do that", "ask the host, or open a table of your own")
	case !fault.IsInput(err):
		r.log.Error("a request failed", "error", err, "hint", fault.Hint(err))
		return errFailed
	}
	e := illegal(text.Safe(err.Error()), text.Safe(fault.Hint(err)))
	if looksLikePath(e.Reason + e.Hint) {
		r.log.Warn("a request was refused", "error", text.Truncate(e.Reason, 500))
		e = fixedError(wire.Illegal, "that cannot be used here", "choose something else, or ask whoever runs the server")
	}
	for code, conflict := range conflicts {
		if errors.Is(err, conflict) {
			e.Code = code
		}
	}
	return e
}

// looksLikePath keeps the names of the server's files out of replies, whichever
// error carries them. It never chooses a reply's code.
func looksLikePath(said string) bool {
	return strings.ContainsAny(said, `/\`) || strings.Contains(said, ".star")
}
