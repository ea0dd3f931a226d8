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

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	maxReply    = 4 << 20 // bytes
	maxSaid     = 400     // cells of one text from the server
	replyWithin = 10 * time.Second
	usualPort   = "2121"
)

// errLost marks a request that may or may not have been carried out.
var errLost = errors.New("no answer")

// Client is one person's connection to a server.
type Client struct {
	ctx        context.Context
	base       *url.URL
	http       *http.Client
	ownRoots   bool
	token      string
	name, code string
}

// New returns a client of the server at an address as people type it, which works
// until ctx ends. If roots is not empty, only those PEM certificates are trusted,
// and an address without a scheme is HTTPS.
func New(ctx context.Context, address string, roots []byte) (*Client, error) {
	base, err := parseAddress(address, len(roots) > 0)
	if err != nil {
		return nil, err
	}
	transport := &http.Transport{TLSClientConfig: &tls.Config{MinVersion: tls.VersionTLS12}, IdleConnTimeout: 30 * time.Second}
	if len(roots) > 0 {
		if transport.TLSClientConfig.RootCAs = x509.NewCertPool(); !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(roots) {
			return nil, fault.Input("that file holds no certificate").WithHint("give --ca the server's certificate, in PEM")
		}
	}
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{ctx: ctx, base: base, ownRoots: len(roots) > 0, http: &http.Client{Transport: transport, CheckRedirect: stay}}, nil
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
	return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/api/v1")}, nil
}

// Address is the server's, in full.
func (c *Client) Address() string { return c.base.String() }

// Exposed reports whether a password would cross a network in the clear.
func (c *Client) Exposed() bool {
	ip, _ := netip.ParseAddr(c.base.Hostname())
	return c.base.Scheme == "http" && !ip.IsLoopback() && !strings.EqualFold(c.base.Hostname(), "localhost")
}

func (c *Client) route(path string) string { return c.Address() + "/api/v1" + path }

func tablePath(id string) string { return "/tables/" + url.PathEscape(id) }

// call makes one request with c's token.
func call[Reply, Body any](ctx context.Context, c *Client, method, path string, body *Body) (reply Reply, err error) {
	var content []byte
	if body != nil {
		if content, err = json.Marshal(body); err != nil {
			return reply, err
		}
	}
	if content, err = c.exchange(ctx, method, path, content); err != nil {
		return reply, err
	}
	if err := json.Unmarshal(content, &reply); err != nil {
		return reply, malformed(err.Error())
	}
	return reply, nil
}

func get[Reply any](ctx context.Context, c *Client, path string) (Reply, error) {
	return call[Reply, struct{}](ctx, c, http.MethodGet, path, nil)
}

func (c *Client) exchange(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	timed, cancel := context.WithTimeout(ctx, replyWithin)
	defer cancel()
	request, err := http.NewRequestWithContext(timed, method, c.route(path), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), c.lost(err))
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	switch {
	case err != nil:
		return nil, cmp.Or(context.Cause(ctx), c.lost(err))
	case len(content) > maxReply:
		return nil, malformed("a reply of more than 4 MB")
	case response.StatusCode != http.StatusOK:
		return nil, refused(response.StatusCode, content)
	}
	return content, nil
}

func (c *Client) header() http.Header {
	header := http.Header{}
	if c.token != "" {
		header.Set("Authorization", "Bearer "+c.token)
	}
	return header
}

func (c *Client) lost(err error) error {
	hint := c.wayOut(err)
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fault.New("%w from %s: %s", errLost, c.Address(), clean(err.Error())).WithHint("%s", hint)
}

// wayOut says what to do about a request that got no answer.
func (c *Client) wayOut(err error) string {
	switch {
	case errors.As(err, new(x509.HostnameError)):
		return "use an address that the certificate names, or have one made with " + c.base.Hostname() + " in its subjectAltName"
	case errors.As(err, new(x509.CertificateInvalidError)):
		return "check this machine's clock, or have the server's operator make a new certificate"
	case errors.As(err, new(*tls.CertificateVerificationError)) && c.ownRoots:
		return "the file given to --ca is not this server's certificate: ask its operator for that"
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return "if you trust its certificate, give that with --ca FILE"
	case errors.Is(err, http.ErrSchemeMismatch):
		return "that server is not encrypted: write its address with http://"
	}
	return "check the address, and that twentyone serve is running there"
}

// refusal is a reply other than 200.
type refusal struct {
	status int
	Code   string `json:"code"`
	Reason string `json:"reason"`
	Hint   string `json:"hint"`
}

func (r *refusal) Error() string { return clean(r.Reason) }

// Is lets a caller tell a taken name or a refused login, as it would from a store of its own.
func (r *refusal) Is(target error) bool {
	return (r.Code == "name_taken" && target == account.ErrExists) || (r.Code == "unauthorized" && target == account.ErrPassword)
}

func refused(status int, content []byte) error {
	r := &refusal{status: status}
	if json.Unmarshal(content, r) != nil || r.Reason == "" {
		r.Reason = "the server answered " + cmp.Or(http.StatusText(status), "with an unknown status")
		return fault.New("%w", r).WithHint("check the address, and its http or https: redirects are not followed")
	}
	if status >= http.StatusInternalServerError {
		return fault.New("%w", r).WithHint("%s", clean(r.Hint))
	}
	return fault.Input("%w", r).WithHint("%s", clean(r.Hint))
}

func refusalIn(err error) refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return *r
	}
	return refusal{}
}

// passing reports whether the same request may work later.
func passing(err error) bool {
	status := refusalIn(err).status
	return errors.Is(err, errLost) || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

func malformed(what string) error {
	return fault.New("the server sent something that makes no sense: %s", clean(what)).WithHint("check that it is a twentyone server, of this version")
}

// clean makes the server's text safe to show.
func clean(s string) string { return text.Truncate(text.Safe(s), maxSaid) }

func cleanAll(all []string) (cleaned []string) {
	for _, s := range all {
		cleaned = append(cleaned, clean(s))
	}
	return cleaned
}
