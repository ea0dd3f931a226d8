package cli

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// reach is where a server can be found.
type reach struct {
	own    string   // the URL on this machine
	others []string // URLs for other machines, the likeliest first
	clear  bool     // passwords would cross a network unencrypted
}

func reachOf(bound netip.AddrPort, secure bool, names []string, addresses func() []netip.Addr) reach {
	link := func(host string) string {
		u := url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(int(bound.Port())))}
		if secure {
			u.Scheme = "https"
		}
		return u.String()
	}
	ip := bound.Addr().Unmap()
	r := reach{own: link(ip.String())}
	if ip.IsLoopback() {
		return r
	}
	r.clear = !secure
	for _, name := range names {
		r.others = append(r.others, link(name))
	}
	if !ip.IsUnspecified() {
		r.others = append(r.others, r.own)
		return r
	}
	r.own = link("127.0.0.1")
	var later []string
	for _, address := range addresses() {
		if address.IsGlobalUnicast() && address.Is4() {
			r.others = append(r.others, link(address.String()))
		} else if address.IsGlobalUnicast() && ip.Is6() {
			later = append(later, link(address.String()))
		}
	}
	r.others = append(r.others, later...)
	return r
}

func ownAddresses() (own []netip.Addr) {
	addresses, _ := net.InterfaceAddrs() // without them, only the local URL is told
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			own = append(own, prefix.Addr())
		}
	}
	return own
}

func parseHost(typed string) (string, error) {
	odd := func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789.-_", r) }
	name := strings.ToLower(typed)
	if net.ParseIP(name) == nil && (name == "" || len(name) > 253 || strings.ContainsFunc(name, odd)) {
		return "", fault.Input("that is not a host name").WithHint("write it without http:// or a port, as in casino.local")
	}
	return name, nil
}

// announce prints the URL alone on standard output, for scripts, and the rest for people.
func (a *app) announce(r reach) {
	fmt.Fprintln(a.stdout, r.own)
	fmt.Fprintf(a.stderr, "Open that address in a browser, or run: twentyone join %s\n", r.own)
	fmt.Fprintln(a.stderr, "An account from a local game can log in once it has a password: twentyone account password NAME")
	if len(r.others) > 0 {
		fmt.Fprintf(a.stderr, "Others can join at:\n  %s\n", strings.Join(r.others, "\n  "))
		if terminal(a.stderr) != nil {
			fmt.Fprint(a.stderr, qrCode(r.others[0]))
		}
	}
	if r.clear {
		a.warn(fault.New("passwords will cross the network in the clear").
			WithHint("add --tls-cert and --tls-key, or have everyone choose a password that they use nowhere else"))
	}
	fmt.Fprintln(a.stderr, "Ctrl-C stops the server. Seats and open rounds are kept.")
}

// qrCode draws link in black on white, from the part of the palette that themes
// leave alone, since many scanners cannot read a code that is light on dark.
func qrCode(link string) string {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return ""
	}
	var b strings.Builder
	for line := range strings.Lines(code.ToSmallString(true)) {
		b.WriteString("\x1b[38;5;16;48;5;231m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n")
	}
	return b.String()
}
