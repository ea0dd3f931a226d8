package client

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/twentyone-cli/twentyone/internal/table"
)

const (
	firstRetry = 200 * time.Millisecond
	lastRetry  = 5 * time.Second
	pingEvery  = 10 * time.Second
	// With this many messages unread the feed stops reading, and catches up later.
	inboxSize = 64
)

// frame is a message of the events route.
type frame struct {
	View *table.SharedView `json:"view"`
	News []table.News      `json:"news"`

	at     time.Time
	first  bool          // of its connection
	proofs []table.Proof // that may have been missed before it
}

// message is what a seat's goroutines tell it: one of these.
type message struct {
	frame *frame
	retry time.Time
	reply *reply
	err   error
}

func (s *Seat) post(m message) {
	select {
	case s.inbox <- m:
	case <-s.ctx.Done():
	}
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// backOff returns the wait after so many failures. Jitter keeps a table's players from all coming back at once.
func backOff(failures int) time.Duration {
	wait := min(firstRetry<<min(failures, 8), lastRetry)
	return wait - rand.N(wait/4)
}

func (s *Seat) rest(d time.Duration) (goOn bool) {
	select {
	case <-time.After(d):
		return true
	case <-s.ctx.Done():
		return false
	}
}

// feed follows the table until the seat is closed or the server refuses for good.
func (s *Seat) feed() {
	for failures, began := 0, false; ; failures++ {
		heard, err := s.listen()
		if heard {
			failures, began = 0, true
		}
		if !began || !passing(err) {
			s.post(message{err: err})
			return
		}
		wait := backOff(failures)
		if s.post(message{retry: time.Now().Add(wait)}); !s.rest(wait) {
			return
		}
	}
}

func (s *Seat) listen() (heard bool, err error) {
	conn, err := s.dial()
	if refusalIn(err).status == http.StatusNotFound && s.client.code != "" { // a restart forgets who was admitted
		if _, err = s.client.present(s.client.code); err == nil {
			conn, err = s.dial()
		}
	}
	if err != nil {
		return false, err
	}
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxReply)
	go keepAlive(ctx, conn)
	for ; ; heard = true {
		_, content, err := conn.Read(ctx)
		if errors.Is(err, websocket.ErrMessageTooBig) {
			return heard, malformed("a message of more than 4 MB")
		} else if err != nil {
			return heard, s.client.lost(err)
		}
		f := &frame{at: time.Now(), first: !heard}
		if err := json.Unmarshal(content, f); err != nil {
			return heard, malformed(err.Error())
		}
		if f.first {
			f.proofs, _ = s.client.Proofs(s.id) // without them, the player is told of a shoe that went unchecked
		}
		s.post(message{frame: f})
	}
}

func (s *Seat) dial() (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(s.ctx, replyWithin)
	defer cancel()
	c := s.client
	conn, response, err := websocket.Dial(ctx, c.route(tablePath(s.id)+"/events"), &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.header()})
	switch {
	case err == nil:
		return conn, nil
	case response == nil || response.Body == nil:
		return nil, c.lost(err)
	}
	defer func() { _ = response.Body.Close() }()
	content, _ := io.ReadAll(response.Body) // the library has cut it short
	return nil, refused(response.StatusCode, content)
}

// keepAlive ends a connection that has gone silent without being closed.
func keepAlive(ctx context.Context, conn *websocket.Conn) {
	for err := error(nil); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingEvery):
		}
		timed, cancel := context.WithTimeout(ctx, replyWithin)
		err = conn.Ping(timed)
		cancel()
	}
	_ = conn.CloseNow()
}
