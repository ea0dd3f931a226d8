package server

import (
	"context"
	"math"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// With more than a crowd of polls waiting, a seated player who is not being asked
// anything hears of changes up to [Limits.Linger] late. That makes one reply of several,
// and most of a busy server's work is those replies.
const crowd = 100

// firstFrame is the version of a follower who has seen none. Nothing is news to it.
const firstFrame int64 = math.MaxInt64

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
	if c.URL.Query().Get("after") == "" {
		return c.showTable(t, nil)
	}
	after, err := api.beginPoll(c)
	if err != nil {
		return err
	}
	defer c.session.polls.give()
	c.allowWait(api.limits.Poll)
	timeout := time.NewTimer(api.limits.Poll)
	defer timeout.Stop()
	crowded := api.polls.Add(1) > crowd
	defer api.polls.Add(-1)
	lingerOnce := sync.OnceFunc(func() { timeout.Reset(api.limits.Linger) })
	for {
		view, changed := t.View(c.session.Account)
		switch bystander := view.Own != nil && view.Turn == ""; {
		case view.Paused:
			return errPaused
		case view.Closed, view.Version > after && (!crowded || !bystander):
			return c.showTable(t, api.auth.check(c.session))
		case view.Version > after:
			changed = t.Needed(c.session.Account)
			lingerOnce()
		}
		select {
		case <-changed:
		case <-timeout.C:
			return c.showTable(t, api.auth.check(c.session))
		case <-c.Context().Done():
			return nil
		case <-c.session.life.Done():
			return api.whyEnded()
		}
	}
}

// beginPoll returns the version that a poll waits to pass. Unless it fails, it has taken one of the token's polls.
func (api *followAPI) beginPoll(c call) (after int64, err error) {
	if after, err = strconv.ParseInt(c.URL.Query().Get("after"), 10, 64); err != nil {
		return 0, badRequest("after is not a whole number", "give the version of the last view")
	}
	if !c.session.polls.take(api.limits.PollsPerToken) {
		return 0, tooMany("waiting requests with this token")
	}
	return after, nil
}

// whyEnded is the error of a wait whose token's life is over.
func (api *followAPI) whyEnded() error {
	if api.life.closing() {
		return errClosing
	}
	return errToken
}

// pollFrame gives a WebSocket's next message to a client that has no WebSocket. It
// waits no longer than a heartbeat, so that a dead line shows as soon as on a socket.
func (api *followAPI) pollFrame(c call, t *openTable) error {
	after, err := api.beginPoll(c)
	if err != nil {
		return err
	}
	defer c.session.polls.give()
	if after < 0 {
		after = firstFrame
	}
	c.allowWait(api.limits.Heartbeat)
	if view, changed := t.View(c.session.Account); view.Version == after && !view.Closed {
		select {
		case <-changed:
		case <-time.After(api.limits.Heartbeat):
		case <-c.Context().Done():
			return nil
		case <-c.session.life.Done():
			return api.whyEnded()
		}
	}
	if err := api.auth.check(c.session); err != nil {
		return err
	}
	view, news, _ := t.Since(c.session.Account, after)
	frame, err := t.encoded.encodeFrame(view, news)
	if err != nil {
		return err
	}
	return c.send(frame)
}

// stream sends the view and its news over a WebSocket, at each change.
func (api *followAPI) stream(c call, t *openTable) error {
	if !strings.EqualFold(c.Header.Get("Upgrade"), "websocket") {
		if c.URL.Query().Has("after") {
			return api.pollFrame(c, t)
		}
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
		api.follow(conn, c.session, t, c.URL.Query().Get("heartbeat") == "true")
	}
	return nil
}

func (api *followAPI) follow(conn *websocket.Conn, held *session, t *openTable, heartbeats bool) {
	defer func() { _ = conn.CloseNow() }()
	ctx := conn.CloseRead(held.life)
	go api.ping(ctx, conn)
	if heartbeats {
		go api.beat(ctx, conn)
	}
	version := firstFrame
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

// beat shows that the line is alive to a client that cannot see pings, as a browser cannot.
func (api *followAPI) beat(ctx context.Context, conn *websocket.Conn) {
	for await(ctx, time.After(api.limits.Heartbeat)) {
		// A write that a client holds up ends when ping drops that client.
		if conn.Write(ctx, websocket.MessageText, []byte("{}")) != nil {
			return
		}
	}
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
