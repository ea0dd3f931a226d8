package client

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/coder/websocket"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

const (
	pingEvery  = 2 * time.Second
	pongWithin = 4 * time.Second
	// A line that has been silent for this long is dead.
	longestSilence = pingEvery + pongWithin
)

// socket is a table's WebSocket.
type socket struct {
	client *Client
	conn   *websocket.Conn
	ctx    context.Context
	cancel context.CancelFunc
}

func (l *link) dial() (*socket, error) {
	ctx, cancel := context.WithTimeout(l.ctx, longestSilence)
	defer cancel()
	c := l.client
	conn, response, err := websocket.Dial(ctx, c.url(l.path("/events")), &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.header()})
	switch {
	case err == nil:
		conn.SetReadLimit(maxReplyBytes)
		s := &socket{client: c, conn: conn}
		s.ctx, s.cancel = context.WithCancel(l.ctx)
		go s.keepAlive()
		return s, nil
	case response == nil || response.Body == nil:
		return nil, c.lost(err)
	}
	defer func() { _ = response.Body.Close() }()
	content, _ := io.ReadAll(response.Body) // The library has cut it short.
	return nil, refused(response.StatusCode, content)
}

func (s *socket) next() (f wire.Frame, err error) {
	_, content, err := s.conn.Read(s.ctx)
	if errors.Is(err, websocket.ErrMessageTooBig) {
		return f, malformed("a message of more than 4 MB")
	}
	if err != nil {
		return f, s.client.lost(err)
	}
	if err := json.Unmarshal(content, &f); err != nil {
		return f, malformed(err.Error())
	}
	return f, nil
}

func (s *socket) close() {
	s.cancel()
	_ = s.conn.CloseNow()
}

// keepAlive ends a connection that has gone silent without being closed.
func (s *socket) keepAlive() {
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(pingEvery):
		}
		timed, cancel := context.WithTimeout(s.ctx, pongWithin)
		err := s.conn.Ping(timed)
		cancel()
		if err != nil {
			s.close()
			return
		}
	}
}
