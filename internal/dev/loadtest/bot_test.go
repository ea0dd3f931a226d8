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
)

// view is the little that a bot reads of a reply.
type view struct {
	Token   string   `json:"token"`
	ID      string   `json:"id"`
	Version int64    `json:"version"`
	Turn    string   `json:"turn"`
	Legal   []string `json:"legal"`
}

type score struct {
	Name      string      `json:"name"`
	Rounds    int         `json:"rounds"`
	Net       money.Cents `json:"net_cents"`
	Decisions int         `json:"decisions"`
}

// bot is a client on one connection. It is kept light, since it shares the server's machine.
type bot struct {
	address, token, table string
	conn                  net.Conn
	replies               *bufio.Reader
	body                  bytes.Buffer
	took                  []time.Duration // by each saved action
}

const patience = time.Minute

func (b *bot) call(method, path, body string, reply any) (err error) {
	if b.conn == nil {
		if b.conn, err = net.Dial("tcp", b.address); err != nil {
			return err
		}
		b.replies = bufio.NewReader(b.conn)
	}
	_ = b.conn.SetDeadline(time.Now().Add(patience))
	if _, err := fmt.Fprintf(b.conn, "%s /api/v1%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", method, path, b.address, b.token, len(body), body); err != nil {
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
	return json.Unmarshal(brief(b.body.Bytes()), reply)
}

// brief cuts the cards out of a seated player's view. Decoding them took as long
// as all else that the bots do, on cores that the server needs.
func brief(reply []byte) []byte {
	cards, own := bytes.Index(reply, []byte(`"playing":`)), bytes.LastIndex(reply, []byte(`"turn":`))
	version := bytes.Index(reply, []byte(`"version":`))
	if version < 0 || cards < version || own < cards {
		return reply
	}
	return slices.Concat([]byte("{"), reply[version:cards], reply[own:])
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
	var v view
	err := b.call("GET", b.table, "", &v)
	for err == nil && (time.Now().Before(end) || !slices.Contains(v.Legal, "bet")) {
		if len(v.Legal) == 0 {
			err = b.call("GET", fmt.Sprintf("%s?after=%d", b.table, v.Version), "", &v)
			continue
		}
		time.Sleep(rand.N(2*think + 1))
		began := time.Now()
		err = b.call("POST", b.table+"/actions", fmt.Sprintf(`{"turn":%q,"action":%q,"amount_cents":1000}`, v.Turn, choose(v.Legal)), &v)
		if now := time.Now(); now.Before(end) {
			b.took = append(b.took, now.Sub(began))
		}
	}
	if err != nil {
		return err
	}
	return b.call("DELETE", b.table+"/seat", "", &v)
}

// choose mostly stands, and otherwise does anything, so that every kind of move is paid.
func choose(legal []string) string {
	if slices.Contains(legal, "stand") && rand.N(2) == 0 {
		return "stand"
	}
	return legal[rand.N(len(legal))]
}
