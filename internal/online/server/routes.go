package server

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/page"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const prefix = "/api/v1"

// access says who may use a route.
type access uint8

const (
	anyone   access = iota
	watchers        // guests and accounts
	players         // accounts
)

// call is one request to the API.
type call struct {
	*http.Request
	server  *Server
	w       http.ResponseWriter
	session *session // nil on a route for anyone
}

// A handler that returns nil has replied.
type handler func(call) error

func (s *Server) newRoutes() http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, who access, h handler) { mux.Handle(method+" "+prefix+path, s.admit(who, h)) }
	route("POST", "/accounts", anyone, s.register)
	route("POST", "/login", anyone, s.login)
	route("POST", "/guest", anyone, s.guest)
	route("POST", "/logout", watchers, s.logout)
	route("GET", "/me", players, s.me)
	route("POST", "/me/topup", players, s.topUp)
	route("GET", "/options", watchers, func(c call) error { return reply(c, s.menu.choices()) })
	route("GET", "/tables", watchers, s.listTables)
	route("POST", "/tables", players, s.openTable)
	route("POST", "/codes", watchers, s.enterCode)
	route("GET", "/tables/{id}", watchers, s.atTable(s.poll))
	route("PATCH", "/tables/{id}", players, s.atTable(s.configure))
	route("POST", "/tables/{id}/seat", players, s.atTable(s.sit))
	route("DELETE", "/tables/{id}/seat", players, s.atTable(s.leave))
	route("POST", "/tables/{id}/actions", players, s.atTable(s.act))
	route("GET", "/tables/{id}/events", watchers, s.atTable(s.stream))
	route("GET", "/tables/{id}/proofs", watchers, s.atTable(func(c call, t *openTable) error { return reply(c, t.Proofs()) }))
	route("GET", "/scoreboard", watchers, func(c call) error { return reply(c, s.scores.rows()) })
	route("GET", "/openapi.json", anyone, func(c call) error { return c.send(openAPIDocument) })
	mux.Handle("/api/", s.admit(anyone, func(call) error { return errNoRoute }))
	mux.Handle("/", page.Handler())
	return mux
}

func (s *Server) admit(who access, h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := call{Request: r, server: s, w: w}
		var err error
		if who != anyone {
			c.session, err = s.authenticate(bearer(r))
		}
		if err == nil && who == players && c.session.guest() {
			err = errGuest
		}
		if err == nil {
			err = h(c)
		}
		if err != nil {
			s.refuse(w, err)
		}
	}
}

func (c call) address() string { return c.server.address(c.RemoteAddr) }

// read decodes a request's body. An empty one is an empty object.
func read[T any](c call) (request T, err error) {
	limit := c.server.limits.BodyBytes
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return request, apiError{http.StatusRequestEntityTooLarge, "too_large", "the body is too large", "send at most " + text.Count(limit, "byte")}
	} else if err != nil {
		return request, badRequest("the body did not arrive whole", "send it again")
	}
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Time{})
	if body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte(disk.BOM))); len(body) == 0 {
		return request, nil
	}
	err = json.Unmarshal(body, &request)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		reason := fmt.Sprintf("%.64s cannot be a JSON %.64s", cmp.Or(wrong.Field, "the body"), wrong.Value)
		return request, badRequest(text.Safe(reason), "send "+wanted(wrong)+"; see "+prefix+"/openapi.json")
	} else if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return request, badRequest("the body is not JSON: "+err.Error(), "send one JSON object")
	} else if err != nil { // a name that is none of its type's
		return request, illegal(text.Truncate(text.Safe(err.Error()), 200), fault.Hint(err))
	}
	return request, nil
}

// wanted says what a field of the wrong type takes.
func wanted(wrong *json.UnmarshalTypeError) string {
	switch kind := wrong.Type.Kind(); {
	case strings.HasSuffix(wrong.Field, "_cents"):
		return "a whole number of cents"
	case kind == reflect.String || reflect.PointerTo(wrong.Type).Implements(textual) || wrong.Type.Implements(textual):
		return "a string"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Slice:
		return "an array"
	case kind == reflect.Struct || kind == reflect.Map:
		return "an object"
	}
	return "a whole number"
}

var textual = reflect.TypeFor[encoding.TextUnmarshaler]()

func reply[T any](c call, value T) error { return sendJSON(c.server, c.w, http.StatusOK, value) }

func (c call) send(body []byte) error {
	c.server.send(c.w, http.StatusOK, body)
	return nil
}

func sendJSON[T any](s *Server, w http.ResponseWriter, status int, value T) error {
	body, err := json.Marshal(value)
	if err == nil {
		s.send(w, status, body)
	}
	return err
}

func (s *Server) send(w http.ResponseWriter, status int, body []byte) {
	h := w.Header()
	h.Set("Content-Type", "application/json")
	h.Set("Content-Length", strconv.Itoa(len(body)))
	h.Set("Cache-Control", "no-store")
	h.Set("Content-Security-Policy", "default-src 'none'")
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(s.limits.Transfer))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone can ask again
}
