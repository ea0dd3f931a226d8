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

// serverURLs say where a server can be found.
type serverURLs struct {
	// own is the URL on this machine.
	own string
	// others are the URLs for other machines, the likeliest first.
	others []string
	// unencrypted is true if passwords would cross a network in the clear.
	unencrypted bool
}

func newServerURLs(bound netip.AddrPort, secure bool, names []string, addresses func() []netip.Addr) serverURLs {
	link := func(host string) string {
		u := url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(int(bound.Port())))}
		if secure {
			u.Scheme = "https"
		}
		return u.String()
	}
	ip := bound.Addr().Unmap()
	urls := serverURLs{own: link(ip.String())}
	if ip.IsLoopback() {
		return urls
	}
	urls.unencrypted = !secure
	for _, name := range names {
		urls.others = append(urls.others, link(name))
	}
	if !ip.IsUnspecified() {
		urls.others = append(urls.others, urls.own)
		return urls
	}
	urls.own = link("127.0.0.1")
	var ipv6 []string
	for _, address := range addresses() {
		if address.IsGlobalUnicast() && address.Is4() {
			urls.others = append(urls.others, link(address.String()))
		} else if address.IsGlobalUnicast() && ip.Is6() {
			ipv6 = append(ipv6, link(address.String()))
		}
	}
	urls.others = append(urls.others, ipv6...)
	return urls
}

func ownAddresses() (own []netip.Addr) {
	addresses, _ := net.InterfaceAddrs() // Without them, only the local URL is told.
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			own = append(own, prefix.Addr())
		}
	}
	return own
}

func parseHost(typed string) (string, error) {
	illegal := func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789.-_", r) }
	name := strings.ToLower(typed)
	if net.ParseIP(name) == nil && (name == "" || len(name) > 253 || strings.ContainsFunc(name, illegal)) {
		return "", fault.Input("that is not a host name").WithHint("write it without http:// or a port, as in casino.local")
	}
	return name, nil
}

// announce prints the URL alone on standard output, for scripts, and the rest for people.
func (urls serverURLs) announce(console *console) {
	fmt.Fprintln(console.stdout, urls.own)
	fmt.Fprintf(console.stderr, "Open that address in a browser, or run: twentyone join %s\n", urls.own)
	fmt.Fprintln(console.stderr, "An account from a local game can log in once it has a password: twentyone account password NAME")
	if len(urls.others) > 0 {
		fmt.Fprintf(console.stderr, "Others can join at:\n  %s\n", strings.Join(urls.others, "\n  "))
		if terminal(console.stderr) != nil {
			fmt.Fprint(console.stderr, qrCode(urls.others[0]))
		}
	}
	if urls.unencrypted {
		console.warn(fault.New("passwords will cross the network in the clear").
			WithHint("add --tls-cert and --tls-key, or have everyone choose a password that they use nowhere else"))
	}
	fmt.Fprintln(console.stderr, "Ctrl-C stops the server. Seats and open rounds are kept.")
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
