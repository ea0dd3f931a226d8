package server

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

func (c *casino) inviteTo(token, id, address string) (invite wire.Invite) {
	c.t.Helper()
	c.must(json.Unmarshal([]byte(c.want(200, token, "POST /tables/"+id+"/invite", fmt.Sprintf(`{"address":%q}`, address)).body), &invite))
	return invite
}

func TestAnInviteHasALinkThatAFriendCanUse(t *testing.T) {
	c := newCasino(t, Limits{})
	ada, friend := c.player("Ada"), c.watcher()
	if got := c.inviteTo(ada, "1", "http://localhost:21/"); !got.Local || got.Link != "http://localhost:21/#table/1" {
		t.Errorf("with no public address: %q, local %t", got.Link, got.Local)
	}
	c.options.PublicURL = "http://192.0.2.7:21"
	c.restart()
	code := c.want(200, ada, "POST /tables", `{"private":true}`).Code
	c.want(200, ada, "POST /tables/2/seat", "")
	c.want(404, friend, "POST /tables/2/invite", `{"address":"http://localhost"}`)
	for address, want := range map[string]string{
		"http://localhost:21": c.options.PublicURL, "http://[::1]:21/": c.options.PublicURL, "https://casino.test/cards/": "https://casino.test/cards",
	} {
		got := c.inviteTo(ada, "2", address)
		if got.Link != want+"/#invite/"+code || got.Local {
			t.Errorf("from %s: %q, local %t", address, got.Link, got.Local)
		}
		squares, err := qrcode.New(got.Link, qrcode.Medium)
		c.must(err)
		for y, row := range squares.Bitmap() {
			for x, dark := range row {
				if dark != (got.QR[y][x] == '1') {
					t.Fatalf("the QR code is wrong at %d, %d", x, y)
				}
			}
		}
		c.want(200, friend, "POST /codes", fmt.Sprintf(`{"code":%q}`, got.Link))
	}
	if got := c.inviteTo(friend, "2", "http://casino.test"); got.Code != code || c.logged.has(code) {
		t.Errorf("a friend passes on %q, want %q; logged: %t", got.Code, code, c.logged.has(code))
	}
	for _, address := range []string{"", "ftp://casino.test", "http://casino.test/?a", "http://" + strings.Repeat("a", 400)} {
		c.want(400, ada, "POST /tables/2/invite", fmt.Sprintf(`{"address":%q}`, address))
	}
}

func TestRefusalsAreInAPlayersWords(t *testing.T) {
	c := newCasino(t, Limits{TablesPerAccount: 1})
	ada := c.player("Ada")
	c.want(200, ada, "POST /tables", "")
	said := []string{
		c.want(401, "expired", "GET /me", "").body,
		c.want(401, "", "POST /login", loginOf("Bo")).body,
		c.want(409, "", "POST /accounts", loginOf("Ada")).body,
		c.want(422, ada, "POST /tables", `{"turn_ms":700000}`).body,
		c.want(429, ada, "POST /tables", "").body,
	}
	for _, e := range []apiError{errHost, errOrigin, errGuest, errNoJournal, errNoTable, errNoCode, errInUse, errClosing, errBusy, errReopening, errPaused, errUnsettled, errFailed} {
		said = append(said, e.Reason+" "+e.Hint)
	}
	jargon := regexp.MustCompile("(?i)token|bearer|twentyone|json|`|\\d ?ms\\b|m0s|(its|server's) log")
	for _, words := range said {
		if jargon.MatchString(words) {
			t.Errorf("a player is told %s", words)
		}
	}
	if !strings.Contains(said[3], "0.05 seconds to 10 minutes") {
		t.Errorf("a long turn is refused with %s", said[3])
	}
}
