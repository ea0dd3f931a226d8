package server

import (
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

// HTTPServer returns an [http.Server] for s, with its timeouts and its limits on connections.
func (s *Server) HTTPServer() *http.Server {
	open := &connections{server: s, from: map[net.Conn]string{}, count: map[string]int{}}
	return &http.Server{
		Handler: s, ConnState: open.track, MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: s.limits.Transfer, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
}

type connections struct {
	server *Server

	mu    sync.Mutex
	from  map[net.Conn]string
	count map[string]int // by address
}

func (c *connections) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		if !c.admit(conn) {
			_ = conn.Close()
		}
	case http.StateClosed, http.StateHijacked:
		c.forget(conn)
	case http.StateActive, http.StateIdle:
	}
}

func (c *connections) admit(conn net.Conn) bool {
	address, limits := c.server.address(conn.RemoteAddr().String()), &c.server.limits
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.from) >= limits.Connections || address != exempt && c.count[address] >= limits.ConnectionsPerAddress {
		return false
	}
	c.from[conn] = address
	c.count[address]++
	return true
}

func (c *connections) forget(conn net.Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if address, ok := c.from[conn]; ok {
		delete(c.from, conn)
		if c.count[address]--; c.count[address] == 0 {
			delete(c.count, address)
		}
	}
}

// address is the key under which a client is limited. One IPv6 client has a whole /64.
func (s *Server) address(remote string) string {
	from, err := netip.ParseAddrPort(remote)
	switch ip := from.Addr().Unmap(); {
	case err != nil:
		return "unknown"
	case ip.IsLoopback() && !s.limits.LimitLoopback:
		return exempt
	case ip.Is6():
		return netip.PrefixFrom(ip, 64).Masked().String()
	default:
		return ip.String()
	}
}

// ServeHTTP answers a request for the API or the page.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("X-Frame-Options", "DENY")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(s.limits.Transfer))
	if r.ContentLength != 0 { // also bounds the draining of a body that nobody reads
		_ = control.SetReadDeadline(time.Now().Add(s.limits.Transfer))
	}
	switch {
	case !s.answersTo(r.Host):
		s.refuse(w, errHost)
	case !sameOrigin(r):
		s.refuse(w, errOrigin)
	case !s.rates.requests.allow(s.address(r.RemoteAddr)):
		s.refuse(w, tooMany("requests from this address"))
	case !s.enter():
		s.refuse(w, errClosing)
	default:
		defer s.working.RUnlock()
		s.routes.ServeHTTP(w, r)
	}
}

func hostName(hostPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostPort}).Hostname()), ".")
}

func knownHosts(extra []string) []string {
	hosts := []string{"localhost"}
	if name, err := os.Hostname(); err == nil {
		short, _, _ := strings.Cut(hostName(name), ".")
		hosts = append(hosts, hostName(name), short, short+".local")
	}
	for _, host := range extra {
		hosts = append(hosts, hostName(host))
	}
	return hosts
}

// answersTo refuses names that a stranger's DNS could point at this machine.
func (s *Server) answersTo(host string) bool {
	name := hostName(host)
	_, err := netip.ParseAddr(name)
	return err == nil || slices.Contains(s.hosts, name) || strings.HasSuffix(name, ".localhost")
}

// sameOrigin lets an https page through without TLS here, since a proxy may have ended it.
func sameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "https://"+r.Host) || r.TLS == nil && strings.EqualFold(origin, "http://"+r.Host)
}
