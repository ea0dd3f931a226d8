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
	"github.com/twentyone-cli/twentyone/internal/order"
)

// serverURLs say where a server can be found.
type serverURLs struct {
	// own is the URL on this machine.
	own string
	// others are the URLs for other machines, the likeliest first.
	others []string
	// virtual are the URLs that only a VPN or a container is likely to reach.
	virtual []string
	// unencrypted is true if passwords would cross a network in the clear.
	unencrypted bool
}

func newServerURLs(bound netip.AddrPort, secure bool, names []string, addresses func() []ownAddress) serverURLs {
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
	own := addresses()
	order.Sort(own, func(a, b ownAddress) int { return a.BitLen() - b.BitLen() })
	for _, address := range own {
		switch {
		case !address.IsGlobalUnicast() || address.Is6() && ip.Is4():
		case address.isVirtual():
			urls.virtual = append(urls.virtual, link(address.String()))
		default:
			urls.others = append(urls.others, link(address.String()))
		}
	}
	return urls
}

// public returns the URL to give a friend, or "" if none is known.
func (urls serverURLs) public() string {
	if len(urls.others) == 0 {
		return ""
	}
	return urls.others[0]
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
			fmt.Fprint(console.stderr, qrCode(urls.public()))
		}
	}
	if len(urls.virtual) > 0 {
		fmt.Fprintf(console.stderr, "Only from a VPN or a container:\n  %s\n", strings.Join(urls.virtual, "\n  "))
	}
	switch {
	case urls.public() != "":
	case len(urls.virtual) > 0:
		fmt.Fprintln(console.stderr, "To invite friends, give the name or address at which they reach this machine: --host NAME")
	default:
		fmt.Fprintln(console.stderr, "Only this machine can join. To let in friends on your network, start it with --listen :2121")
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
