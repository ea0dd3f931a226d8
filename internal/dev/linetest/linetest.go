// Package linetest is a bad network for tests: a proxy on loopback that goes wrong on request.
package linetest

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// Line stands between clients and one server.
type Line struct {
	// URL is where clients reach the server through the line.
	URL string
	// NoSockets strips the request for a WebSocket, as many proxies do.
	NoSockets atomic.Bool
	// LoseTopUps lets top-ups reach the server, and cuts their replies short.
	LoseTopUps atomic.Bool

	mu sync.Mutex
	// dead is shared by the WebSockets that have been opened since the last kill.
	dead *atomic.Bool
}

// New returns a line to the server at a host and port, which lasts as long as the test.
func New(tb testing.TB, address string) *Line {
	l := &Line{dead: new(atomic.Bool)}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.NoSockets.Load() {
			r.Header.Del("Upgrade")
		}
		switch {
		case r.Header.Get("Upgrade") != "":
			l.tunnel(w, r, address)
		case l.LoseTopUps.Load() && strings.HasSuffix(r.URL.Path, "/topup"):
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			w.Header().Set("Content-Length", "100")
		default:
			proxy.ServeHTTP(w, r)
		}
	}))
	tb.Cleanup(func() {
		site.CloseClientConnections()
		site.Close()
	})
	l.URL = site.URL
	return l
}

// KillSockets has the open WebSockets carry nothing more, without closing them.
func (l *Line) KillSockets() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dead.Store(true)
	l.dead = new(atomic.Bool)
}

func (l *Line) tunnel(w http.ResponseWriter, r *http.Request, address string) {
	l.mu.Lock()
	dead := l.dead
	l.mu.Unlock()
	server, err := new(net.Dialer).DialContext(r.Context(), "tcp", address)
	if err != nil {
		return
	}
	defer func() { _ = server.Close() }()
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer func() { _ = client.Close() }()
	_ = r.Write(server) // A failure shows as a failed handshake.
	go func() {
		_, _ = io.Copy(lossy{client, dead}, server)
		if !dead.Load() {
			_ = client.Close()
		}
	}()
	_, _ = io.Copy(lossy{server, dead}, client)
}

// lossy drops what is written once it is dead.
type lossy struct {
	to   io.Writer
	dead *atomic.Bool
}

func (l lossy) Write(p []byte) (int, error) {
	if l.dead.Load() {
		return len(p), nil
	}
	return l.to.Write(p)
}
