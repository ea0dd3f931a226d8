// Package client is the other end of a server's API. [Client] logs in and finds a
// table, and [Seat] follows one. Nothing that a server sends is trusted.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

const (
	maxReplyBytes = 4 << 20
	replyWithin   = 10 * time.Second
	usualPort     = "2121"
)

// Client is one person's connection to a server.
type Client struct {
	// Clock dates a view's deadline, and times the waits before a request or a
	// connection is tried again. The network's own timeouts stay real.
	// Random makes the seeds that go with bets.
	// [New] sets both to the real ones. Change them before sitting down.
	Clock  clockwork.Clock
	Random func() deck.Seed

	ctx  context.Context
	base *url.URL
	http *http.Client
	// ownRoots is set when only the certificates given to New are trusted.
	ownRoots bool
	// token and name are those of the login.
	token string
	name  string
	// code is that of the private table that was entered.
	code string
}

// New returns a client of the server at an address as people type it, which works
// until ctx ends. If roots is not empty, only those PEM certificates are trusted,
// and an address without a scheme is HTTPS.
func New(ctx context.Context, address string, roots []byte) (*Client, error) {
	base, err := parseAddress(address, len(roots) > 0)
	if err != nil {
		return nil, err
	}
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, TLSClientConfig: &tls.Config{MinVersion: tls.VersionTLS12}, IdleConnTimeout: 30 * time.Second,
	}
	if len(roots) > 0 {
		transport.TLSClientConfig.RootCAs = x509.NewCertPool()
		if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(roots) {
			return nil, fault.Input("that file holds no certificate").WithHint("give --ca the server's certificate, in PEM")
		}
	}
	noRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{
		Clock: clockwork.NewRealClock(), Random: deck.RandomSeed,
		ctx: ctx, base: base, ownRoots: len(roots) > 0, http: &http.Client{Transport: transport, CheckRedirect: noRedirect},
	}, nil
}

func parseAddress(typed string, secure bool) (*url.URL, error) {
	address := strings.TrimSpace(typed)
	bare := !strings.Contains(address, "://")
	if bare && secure {
		address = "https://" + address
	} else if bare {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.User != nil || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, fault.Input("that is not a server's address").WithHint("write it as serve printed it, such as http://127.0.0.1:%s", usualPort)
	}
	if bare && u.Port() == "" {
		u.Host = strings.TrimSuffix(u.Host, ":") + ":" + usualPort
	}
	return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(strings.TrimRight(u.Path, "/"), wire.Prefix)}, nil
}

// Address is the server's, in full.
func (c *Client) Address() string { return c.base.String() }

// Exposed reports whether a password would cross a network in the clear.
func (c *Client) Exposed() bool {
	ip, _ := netip.ParseAddr(c.base.Hostname())
	return c.base.Scheme == "http" && !ip.IsLoopback() && !strings.EqualFold(c.base.Hostname(), "localhost")
}

func (c *Client) url(path string) string { return c.Address() + wire.Prefix + path }

func tablePath(id string) string { return "/tables/" + url.PathEscape(id) }

// call makes one request with c's token.
func call[Reply, Body any](ctx context.Context, c *Client, method, path string, body *Body) (Reply, error) {
	return callWith[Reply](ctx, c, method, path, c.header(), body)
}

// callWith is [call] with these headers, which it may change.
func callWith[Reply, Body any](ctx context.Context, c *Client, method, path string, header http.Header, body *Body) (reply Reply, err error) {
	var content []byte
	if body != nil {
		if content, err = json.Marshal(body); err != nil {
			return reply, err
		}
	}
	if content, err = c.exchange(ctx, method, path, header, content); err != nil {
		return reply, err
	}
	if err := json.Unmarshal(content, &reply); err != nil {
		return reply, malformed(err.Error())
	}
	return reply, nil
}

func get[Reply any](ctx context.Context, c *Client, path string) (Reply, error) {
	return call[Reply, wire.Empty](ctx, c, http.MethodGet, path, nil)
}

func (c *Client) exchange(ctx context.Context, method, path string, header http.Header, body []byte) ([]byte, error) {
	timed, cancel := context.WithTimeout(ctx, replyWithin)
	defer cancel()
	request, err := http.NewRequestWithContext(timed, method, c.url(path), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), c.lost(err))
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	switch {
	case err != nil:
		return nil, cmp.Or(context.Cause(ctx), c.lost(err))
	case len(content) > maxReplyBytes:
		return nil, malformed("a reply of more than 4 MB")
	case response.StatusCode != http.StatusOK:
		return nil, refused(response.StatusCode, content)
	}
	return content, nil
}

func (c *Client) header() http.Header {
	header := http.Header{}
	if c.token != "" {
		header.Set("Authorization", "Bearer "+c.token) //lang:english It is sent.
	}
	return header
}

// lost words the failure of a request that got no answer.
func (c *Client) lost(err error) error {
	c.http.CloseIdleConnections() // Whatever cut this connection has probably cut those.
	hint := c.hintFor(err)
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fault.New("%w from %s: %s", errLost, c.Address(), clean(err.Error())).WithHint("%s", hint)
}

// hintFor says what to do about a request that got no answer.
func (c *Client) hintFor(err error) string {
	switch {
	case errors.As(err, new(x509.HostnameError)):
		return lang.Sprintf("use an address that the certificate names, or have one made with %s in its subjectAltName", c.base.Hostname())
	case errors.As(err, new(x509.CertificateInvalidError)):
		return lang.Text("check this machine's clock, or have the server's operator make a new certificate")
	case errors.As(err, new(*tls.CertificateVerificationError)) && c.ownRoots:
		return lang.Text("the file given to --ca is not this server's certificate: ask its operator for that")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return lang.Text("if you trust its certificate, give that with --ca FILE")
	case errors.Is(err, http.ErrSchemeMismatch):
		return lang.Text("that server is not encrypted: write its address with http://")
	}
	if proxy, _ := http.ProxyFromEnvironment(&http.Request{URL: c.base}); proxy != nil {
		return lang.Sprintf("check the address, and the proxy that %s_PROXY names; NO_PROXY=%s goes around it", strings.ToUpper(c.base.Scheme), c.base.Hostname())
	}
	return lang.Text("check the address, and that the server is running")
}
