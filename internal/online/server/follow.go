package server

import (
	"context"
	"math"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// With more than a crowd of polls waiting, a seated player who is not being asked
// anything hears of changes up to linger late. That makes one reply of several,
// and most of a busy server's work is those replies.
const (
	crowd  = 100
	linger = time.Second
)

// followAPI has the two ways to follow a table: long polls and WebSockets.
type followAPI struct {
	auth   *authenticator
	limits *Limits
	life   *lifetime
	// polls and sockets count those that are open.
	polls   atomic.Int32
	sockets gauge
}

// poll gives the view, once it is newer than the version asked for or the wait is over.
func (api *followAPI) poll(c call, t *openTable) error {
	query := c.URL.Query().Get("after")
	if query == "" {
		return c.showTable(t, nil)
	}
	after, err := strconv.ParseInt(query, 10, 64)
	if err != nil {
		return badRequest("after is not a whole number", "give the version of the last view")
	}
	if !c.session.polls.take(api.limits.PollsPerToken) {
		return tooMany("waiting requests with this token")
	}
	defer c.session.polls.give()
	c.allowWait(api.limits.Poll)
	timeout := time.NewTimer(api.limits.Poll)
	defer timeout.Stop()
	crowded := api.polls.Add(1) > crowd
	defer api.polls.Add(-1)
	lingering := false
	for {
		view, changed := t.View(c.session.Account)
		switch bystander := view.Own != nil && view.Turn == ""; {
		case view.Paused:
			return errPaused
		case view.Closed, view.Version > after && (!crowded || !bystander):
			return c.showTable(t, api.auth.check(c.session))
		case view.Version > after && !lingering:
			lingering = true
			timeout.Reset(linger)
		}
		select {
		case <-changed:
		case <-timeout.C:
			return c.showTable(t, api.auth.check(c.session))
		case <-c.Context().Done():
			return nil
		case <-c.session.life.Done():
			if api.life.closing() {
				return errClosing
			}
			return errToken
		}
	}
}

// stream sends the view and its news over a WebSocket, at each change.
func (api *followAPI) stream(c call, t *openTable) error {
	if !strings.EqualFold(c.Header.Get("Upgrade"), "websocket") {
		return badRequest("this route is a WebSocket", "without one, ask for the table with ?after=VERSION")
	}
	if !c.session.sockets.take(api.limits.SocketsPerToken) {
		return tooMany("WebSockets with this token")
	}
	defer c.session.sockets.give()
	if !api.sockets.take(api.limits.Sockets) {
		return errBusy
	}
	defer api.sockets.give()
	// Accept answers a bad handshake itself.
	if conn, err := websocket.Accept(c.w, c.Request, &websocket.AcceptOptions{Subprotocols: []string{"twentyone"}}); err == nil {
		api.follow(conn, c.session, t)
	}
	return nil
}

func (api *followAPI) follow(conn *websocket.Conn, held *session, t *openTable) {
	defer func() { _ = conn.CloseNow() }()
	ctx := conn.CloseRead(held.life)
	go api.ping(ctx, conn)
	version := int64(math.MaxInt64) // The first frame has no news.
	for api.auth.check(held) == nil {
		view, news, changed := t.Since(held.Account, version)
		if api.push(ctx, conn, t, view, news) != nil {
			return
		}
		if view.Closed {
			_ = conn.Close(websocket.StatusNormalClosure, "the table has closed")
			return
		}
		if view.Paused {
			_ = conn.Close(websocket.StatusTryAgainLater, "the table is paused")
			return
		}
		select {
		case <-changed:
			version = view.Version
		case <-ctx.Done():
			return
		}
	}
}

func (api *followAPI) push(ctx context.Context, conn *websocket.Conn, t *openTable, view wire.View, news []wire.News) error {
	frame, err := t.encoded.encodeFrame(view, news)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, api.limits.Transfer)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, frame)
}

// ping drops a client that has stopped reading, or has gone without a word.
func (api *followAPI) ping(ctx context.Context, conn *websocket.Conn) {
	defer func() { _ = conn.CloseNow() }()
	for await(ctx, time.After(api.limits.Ping)) {
		timeout, cancel := context.WithTimeout(ctx, api.limits.Transfer)
		err := conn.Ping(timeout)
		cancel()
		if err != nil {
			return
		}
	}
}
