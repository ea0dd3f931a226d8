package server

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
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

// poll gives the view, once it is newer than the version asked for or the wait is over.
func (s *Server) poll(c call, t *openTable) error {
	query := c.URL.Query().Get("after")
	if query == "" {
		return c.show(t, nil)
	}
	after, err := strconv.ParseInt(query, 10, 64)
	if err != nil {
		return badRequest("after is not a whole number", "give the version of the last view")
	}
	if !c.session.polls.take(s.limits.PollsPerToken) {
		return tooMany("waiting requests with this token")
	}
	defer c.session.polls.give()
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(s.limits.Poll + s.limits.Transfer))
	patience := time.NewTimer(s.limits.Poll)
	defer patience.Stop()
	crowded := s.polling.Add(1) > crowd
	defer s.polling.Add(-1)
	for lingering := false; ; {
		view, changed := t.View(c.session.Account)
		switch bystander := view.Own != nil && view.Turn == ""; {
		case view.Closed, view.Version > after && (!crowded || !bystander):
			return c.show(t, s.inForce(c.session))
		case view.Version > after && !lingering:
			lingering = true
			patience.Reset(linger)
		}
		select {
		case <-changed:
		case <-patience.C:
			return c.show(t, s.inForce(c.session))
		case <-c.Context().Done():
			return nil
		case <-c.session.life.Done():
			if s.life.Err() != nil {
				return errClosing
			}
			return errToken
		}
	}
}

// stream sends the view and its news over a WebSocket, at each change.
func (s *Server) stream(c call, t *openTable) error {
	if !strings.EqualFold(c.Header.Get("Upgrade"), "websocket") {
		return badRequest("this route is a WebSocket", "without one, ask for the table with ?after=VERSION")
	}
	if !c.session.sockets.take(s.limits.SocketsPerToken) {
		return tooMany("WebSockets with this token")
	}
	defer c.session.sockets.give()
	if !s.sockets.take(s.limits.Sockets) {
		return errBusy
	}
	defer s.sockets.give()
	// Accept answers a bad handshake itself.
	if conn, err := websocket.Accept(c.w, c.Request, &websocket.AcceptOptions{Subprotocols: []string{"twentyone"}}); err == nil {
		s.follow(conn, c.session, t)
	}
	return nil
}

func (s *Server) follow(conn *websocket.Conn, held *session, t *openTable) {
	defer func() { _ = conn.CloseNow() }()
	ctx := conn.CloseRead(held.life)
	go s.ping(ctx, conn)
	for version := int64(math.MaxInt64); s.inForce(held) == nil; {
		view, news, changed := t.Since(held.Account, version)
		if s.push(ctx, conn, t, view, news) != nil {
			return
		}
		if view.Closed {
			_ = conn.Close(websocket.StatusNormalClosure, "the table has closed")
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

func (s *Server) push(ctx context.Context, conn *websocket.Conn, t *openTable, view wire.View, news []wire.News) error {
	viewJSON, err := t.encoded.encode(view)
	if err != nil {
		return err
	}
	newsJSON, err := json.Marshal(append([]wire.News{}, news...))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.limits.Transfer)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, slices.Concat([]byte(`{"view":`), viewJSON, []byte(`,"news":`), newsJSON, []byte("}")))
}

// ping drops a client that has stopped reading, or has gone without a word.
func (s *Server) ping(ctx context.Context, conn *websocket.Conn) {
	defer func() { _ = conn.CloseNow() }()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(s.limits.Ping):
		}
		patience, cancel := context.WithTimeout(ctx, s.limits.Transfer)
		err := conn.Ping(patience)
		if cancel(); err != nil {
			return
		}
	}
}

// viewCache encodes the public part of a table's view once for each version,
// however many follow it. Only the clock and the player's own part differ.
type viewCache struct {
	mu         sync.Mutex
	version    int64
	head, tail []byte // either side of the clock's value, without the last brace
}

func (c *viewCache) encode(view wire.View) ([]byte, error) {
	head, tail, err := c.public(view)
	if err != nil {
		return nil, err
	}
	own := []byte("}")
	if view.Own != nil {
		if own, err = json.Marshal(view.Own); err != nil {
			return nil, err
		}
		own[0] = ','
	}
	return slices.Concat(head, strconv.AppendInt(nil, view.ClockMs, 10), tail, own), nil
}

func (c *viewCache) public(view wire.View) (head, tail []byte, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.version != view.Version {
		view.Own, view.ClockMs = nil, 0
		data, err := json.Marshal(&view)
		if err != nil {
			return nil, nil, err
		}
		const key = `"clock_ms":` // a quote inside a name is escaped, so no name can match
		zero := bytes.Index(data, []byte(key)) + len(key)
		c.version, c.head, c.tail = view.Version, data[:zero], data[zero+1:len(data)-1]
	}
	return c.head, c.tail, nil
}
