//go:build unix

package loadtest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// bot is a client on one connection. It is kept light, since it shares the server's machine.
type bot struct {
	address, token, table string
	conn                  net.Conn
	replies               *bufio.Reader
	body                  bytes.Buffer
	// took has the time of each saved action.
	took []time.Duration
}

const patience = time.Minute

// call sends a request of package wire, and decodes the reply.
func call[Reply, Request any](b *bot, method, path string, request Request) (reply Reply, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	if method == http.MethodGet {
		body = nil
	}
	if err := b.exchange(method, path, body); err != nil {
		return reply, err
	}
	err = json.Unmarshal(b.body.Bytes(), &reply)
	return reply, err
}

// exchange leaves the reply in b.body.
func (b *bot) exchange(method, path string, body []byte) (err error) {
	if b.conn == nil {
		if b.conn, err = net.Dial("tcp", b.address); err != nil {
			return err
		}
		b.replies = bufio.NewReaderSize(b.conn, 16<<10) // A whole view then takes one read.
	}
	_ = b.conn.SetDeadline(time.Now().Add(patience))
	if _, err := fmt.Fprintf(b.conn, "%s %s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", method, wire.Prefix+path, b.address, b.token, len(body), body); err != nil {
		return err
	}
	response, err := http.ReadResponse(b.replies, nil)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	b.body.Reset()
	if _, err := io.Copy(&b.body, response.Body); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s %s", method, path, response.Status, &b.body)
	}
	return nil
}

// question is the part of a seated player's view that a bot plays by.
type question struct {
	Version int64    `json:"version"`
	Turn    string   `json:"turn"`
	Legal   []string `json:"legal"`
}

// ask sends a request that is answered with the bot's view. It decodes three fields
// alone, since the rest would take longer than all else that the bots do, on cores
// that the server needs.
func (b *bot) ask(method, path string, body []byte) (q question, err error) {
	if err := b.exchange(method, path, body); err != nil {
		return q, err
	}
	view := b.body.Bytes()
	_, version, _ := bytes.Cut(view, []byte(`"version":`))
	version, _, _ = bytes.Cut(version, []byte(","))
	own := view[max(0, bytes.LastIndex(view, []byte(`"turn":`))):]
	own, _, _ = bytes.Cut(own, []byte("]"))
	err = json.Unmarshal(fmt.Appendf(nil, `{"version":%s,%s]}`, version, own), &q)
	return q, err
}

func (b *bot) hangUp() {
	if b.conn != nil {
		_ = b.conn.Close()
		b.conn = nil
	}
}

// play bets and moves until the first bet that is due after end, and then leaves.
func (b *bot) play(end time.Time, think time.Duration) error {
	defer b.hangUp()
	v, err := b.ask("GET", b.table, nil)
	for err == nil && (time.Now().Before(end) || !slices.Contains(v.Legal, wire.BetAction)) {
		if len(v.Legal) == 0 {
			v, err = b.ask("GET", fmt.Sprintf("%s?after=%d", b.table, v.Version), nil)
			continue
		}
		time.Sleep(rand.N(2*think + 1))
		answer := fmt.Appendf(nil, `{"turn":%q,"action":%q,"amount_cents":%d}`, v.Turn, choose(v.Legal), 10*money.Euro)
		began := time.Now()
		v, err = b.ask("POST", b.table+"/actions", answer)
		if now := time.Now(); now.Before(end) {
			b.took = append(b.took, now.Sub(began))
		}
	}
	if err != nil {
		return err
	}
	_, err = call[wire.View](b, "DELETE", b.table+"/seat", wire.Empty{})
	return err
}

// choose mostly stands, and otherwise does anything, so that every kind of move is paid.
func choose(legal []string) string {
	if slices.Contains(legal, "stand") && rand.N(2) == 0 {
		return "stand"
	}
	return legal[rand.N(len(legal))]
}
