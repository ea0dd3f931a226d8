package server

import (
	"fmt"
	"io"
	"net"
	"testing"
	"time"
)

// waitFor starts a long poll, and returns once the server holds it.
func (c *casino) waitFor(token string) <-chan answer {
	version, done := c.want(200, token, "GET /tables/1", "").Version, make(chan answer, 1)
	go func() { done <- c.ask(token, fmt.Sprintf("GET /tables/1?after=%d", version), "") }()
	c.until(func() bool { return c.auth.sessions.find(token).polls.Load() == 1 })
	return done
}

func TestFollowersHearOfAChange(t *testing.T) {
	c := newCasino(t, Limits{PollsPerToken: 1, SocketsPerToken: 1, Sockets: 2})
	ann, guest := c.player("Ann"), c.watcher()
	conn, poll := c.socket(guest), c.waitFor(guest)
	c.want(429, guest, "GET /tables/1?after=99", "")
	if c.socket(guest) != nil || c.socket("wrong") != nil || c.socket(ann) == nil || c.socket(c.watcher()) != nil {
		t.Error("the wrong sockets were let in")
	}
	first, err := c.next(conn)
	c.must(err)
	if conn.Subprotocol() != "twentyone" || first.News == nil || len(first.News) > 0 {
		t.Errorf("%q, %+v", conn.Subprotocol(), first)
	}
	seated := c.want(200, ann, "POST /tables/1/seat", "")
	second, err := c.next(conn)
	c.must(err)
	if second.View.Version != seated.Version || second.View.Own != nil || second.News[0].Notices[0] != "Ann sits down." {
		t.Errorf("%+v", second)
	}
	if got := <-poll; got.Version != seated.Version {
		t.Error(got.body)
	}
}

func TestAPollGivesUpWithTheCurrentView(t *testing.T) {
	c := newCasino(t, Limits{Poll: time.Millisecond})
	if got := c.want(200, c.watcher(), "GET /tables/1?after=99", ""); got.Version != 1 {
		t.Error(got.body)
	}
}

func TestLogoutAndCloseEndPollsAndSockets(t *testing.T) {
	c := newCasino(t, Limits{})
	for _, status := range []int{401, 503} {
		guest := c.watcher()
		conn, poll := c.socket(guest), c.waitFor(guest)
		_, err := c.next(conn)
		c.must(err)
		if status == 401 {
			c.want(200, guest, "POST /logout", "")
		} else {
			c.Close()
		}
		if _, err := c.next(conn); err == nil || (<-poll).status != status {
			t.Errorf("still followed, or not ended with %d", status)
		}
	}
	c.want(503, "", "POST /guest", "")
}

func TestAClientThatStallsIsDropped(t *testing.T) {
	c := newCasino(t, Limits{Ping: time.Millisecond, Transfer: 500 * time.Millisecond})
	var guest string
	c.until(func() bool { guest = c.ask("", "POST /guest", "").Token; return guest != "" })
	c.until(func() bool { return c.socket(guest) != nil })
	for _, half := range []string{"GET / HT", "POST /api/v1/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"} {
		conn := c.dial()
		_, err := io.WriteString(conn, half)
		c.must(err)
		_, err = io.ReadAll(conn)
		c.must(err)
	}
	c.until(func() bool { return c.followers.sockets.Load() == 0 })
}

func (c *casino) dial() net.Conn {
	conn, err := new(net.Dialer).DialContext(c.t.Context(), "tcp", c.web.Listener.Addr().String())
	c.must(err)
	c.must(conn.SetDeadline(time.Now().Add(30 * time.Second)))
	c.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestConnectionsAreLimited(t *testing.T) {
	for name, limits := range map[string]Limits{"in all": {Connections: 1}, "by address": {ConnectionsPerAddress: 1, LimitLoopback: true}} {
		t.Run(name, func(t *testing.T) {
			c := newCasino(t, limits)
			first := c.dial()
			_, err := io.ReadAll(c.dial())
			c.must(err)
			c.must(first.Close())
			c.until(func() bool { return c.ask("", "POST /guest", "").status == 200 })
		})
	}
}
