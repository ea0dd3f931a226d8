package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"
)

// gate is the first handler of every request. It sets the deadlines and the
// headers for browsers, and refuses what should never reach a route.
type gate struct {
	next     http.Handler
	hosts    []string
	limits   *Limits
	requests *throttle
	life     *lifetime
	replies  responder
}

func (g *gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("X-Frame-Options", "DENY")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(g.limits.Transfer))
	if r.ContentLength != 0 { // This also bounds the draining of a body that nobody reads.
		_ = control.SetReadDeadline(time.Now().Add(g.limits.Transfer))
	}
	switch {
	case !g.answersTo(r.Host):
		g.replies.refuse(w, errHost)
	case !sameOrigin(r):
		g.replies.refuse(w, errOrigin)
	case !g.requests.allow(clientAddress(r.RemoteAddr, g.limits)):
		g.replies.refuse(w, tooMany("requests from this address"))
	case !g.life.beginWork():
		g.replies.refuse(w, errClosing)
	default:
		defer g.life.endWork()
		g.next.ServeHTTP(w, r)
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
func (g *gate) answersTo(host string) bool {
	name := hostName(host)
	_, err := netip.ParseAddr(name)
	return err == nil || slices.Contains(g.hosts, name) || strings.HasSuffix(name, ".localhost")
}

// sameOrigin lets an https page through without TLS here, since a proxy may have ended it.
func sameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "https://"+r.Host) || r.TLS == nil && strings.EqualFold(origin, "http://"+r.Host)
}
