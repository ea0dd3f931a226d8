package server

import (
	"net/http"

	"github.com/twentyone-cli/twentyone/internal/online/page"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// access says who may use a route.
type access uint8

const (
	// anyone needs no token.
	anyone access = iota
	// watchers are guests and accounts.
	watchers
	// players are accounts.
	players
)

// A handler that returns nil has replied.
type handler func(call) error

func newRoutes(r router, accounts *accountAPI, tables *tableAPI, followers *followAPI, scores *scoreboard) http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, who access, h handler) {
		mux.Handle(method+" "+wire.Prefix+path, r.serve(who, h))
	}
	route("POST", "/accounts", anyone, accounts.register)
	route("POST", "/login", anyone, accounts.login)
	route("POST", "/guest", anyone, accounts.guest)
	route("POST", "/logout", watchers, accounts.logout)
	route("GET", "/me", players, accounts.profile)
	route("POST", "/me/topup", players, accounts.topUp)
	route("GET", "/options", watchers, tables.listChoices)
	route("GET", "/tables", watchers, tables.list)
	route("POST", "/tables", players, tables.create)
	route("POST", "/codes", watchers, tables.enterCode)
	route("GET", "/tables/{id}", watchers, tables.at(followers.poll))
	route("PATCH", "/tables/{id}", players, tables.at(tables.amend))
	route("POST", "/tables/{id}/seat", players, tables.at(sit))
	route("DELETE", "/tables/{id}/seat", players, tables.at(leave))
	route("POST", "/tables/{id}/actions", players, tables.at(act))
	route("GET", "/tables/{id}/events", watchers, tables.at(followers.stream))
	route("POST", "/tables/{id}/invite", watchers, tables.at(tables.invite))
	route("GET", "/tables/{id}/proofs", watchers, tables.at(listProofs))
	route("GET", "/scoreboard", watchers, tables.showScores(scores))
	route("GET", "/openapi.json", anyone, func(c call) error { return c.send(openAPIDocument) })
	mux.Handle("/api/", r.serve(anyone, func(call) error { return errNoRoute }))
	mux.Handle("/", page.Handler())
	return mux
}

// router checks who is calling, runs a handler, and replies with its error.
type router struct {
	auth    *authenticator
	replies responder
}

func (r router) serve(who access, h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		held, err := r.authorize(who, request)
		if err == nil {
			err = h(call{Request: request, w: w, replies: r.replies, session: held})
		}
		if err != nil {
			r.replies.refuse(w, err)
		}
	}
}

func (r router) authorize(who access, request *http.Request) (*session, error) {
	if who == anyone {
		return nil, nil
	}
	held, err := r.auth.authenticate(bearer(request))
	if err == nil && who == players && held.guest() {
		return nil, errGuest
	}
	return held, err
}
