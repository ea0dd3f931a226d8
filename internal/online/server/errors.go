package server

import (
	"net/http"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// apiError is an error that a client may be told as it is.
type apiError wire.Error

func newError(code wire.ErrorCode, reason, hint string) apiError {
	return apiError{Code: code, Reason: reason, Hint: hint}
}

// fixedError is for words that never vary. They are sent in English, and the terminal's client finds them in its catalog.
func fixedError(code wire.ErrorCode, reason, hint lang.Phrase) apiError {
	return newError(code, reason.English(), hint.English())
}

func (e apiError) Error() string { return e.Reason }

// statuses has the HTTP status of each code.
var statuses = map[wire.ErrorCode]int{
	wire.BadRequest:    http.StatusBadRequest,
	wire.Unauthorized:  http.StatusUnauthorized,
	wire.Forbidden:     http.StatusForbidden,
	wire.NotFound:      http.StatusNotFound,
	wire.NameTaken:     http.StatusConflict,
	wire.AccountInUse:  http.StatusConflict,
	wire.StaleTurn:     http.StatusConflict,
	wire.TableFull:     http.StatusConflict,
	wire.AlreadySeated: http.StatusConflict,
	wire.NotSeated:     http.StatusConflict,
	wire.TooLarge:      http.StatusRequestEntityTooLarge,
	wire.Illegal:       http.StatusUnprocessableEntity,
	wire.RateLimited:   http.StatusTooManyRequests,
	wire.Unavailable:   http.StatusServiceUnavailable,
}

var (
	errHost      = forbidden("this server does not answer to that host name", "ask whoever runs it for its address, or to allow this name with --host")
	errOrigin    = forbidden("pages from other sites may not use this server", "open the server's own page; if this is it, whoever runs it must have its proxy pass on the Host header (in nginx: proxy_set_header Host $http_host;)")
	errGuest     = forbidden("a guest may only watch", "log in, or make an account")
	errToken     = fixedError(wire.Unauthorized, "you are not logged in, or your login has ended", "log in again")
	errNoJournal = fixedError(wire.Unauthorized, "the server cannot find your account's file", "tell the server's host: what you are owed is kept, and is paid when the file is back")
	errLogin     = fixedError(wire.Unauthorized, "wrong name or password", "check both, or make an account if you are new here")
	errNoTable   = notFound("there is no such table", "pick one from the list, or enter a private table's code")
	errNoCode    = notFound("no table has that code", "the table may have closed: ask its host for a new invite")
	errNoRoute   = newError(wire.NotFound, "there is no such route", "the API is described at "+wire.Prefix+"/openapi.json")
	errNameTaken = fixedError(wire.NameTaken, "an account has that name", "choose another, or log in if it is yours")
	errInUse     = fixedError(wire.AccountInUse, "the account is in use in another game", "quit that game first")
	errClosing   = unavailable("the server is stopping", "try again in a moment")
	errBusy      = unavailable("the server is busy", "try again in a moment")
	errReopening = unavailable("a table is waiting to reopen", "try again in a moment")
	errPaused    = unavailable("the table is paused, because the server cannot save", "no money is lost, and play goes on as soon as it can")
	errUnsettled = unavailable("the table could not save that", "try again in a moment")
	errFailed    = unavailable("the server could not do that", "try again, and if it goes on, tell whoever runs the server")
)

func badRequest(reason, hint string) apiError {
	return newError(wire.BadRequest, reason, hint)
}

func forbidden(reason, hint lang.Phrase) apiError {
	return fixedError(wire.Forbidden, reason, hint)
}

func notFound(reason, hint lang.Phrase) apiError {
	return fixedError(wire.NotFound, reason, hint)
}

func illegal(reason, hint string) apiError {
	return newError(wire.Illegal, reason, hint)
}

func tooMany(what string) apiError {
	return newError(wire.RateLimited, "too many "+what, "wait a little, and try again")
}

func unavailable(reason, hint lang.Phrase) apiError {
	return fixedError(wire.Unavailable, reason, hint)
}
