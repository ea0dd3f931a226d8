package client

import (
	"context"
	"net/http"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// Register creates an account on the server, and logs it in. With a deposit of 0
// the server chooses the balance.
func (c *Client) Register(name, password string, deposit money.Cents) error {
	who := wire.Credentials{Name: name, Password: password}
	if deposit != 0 {
		who.Deposit = &deposit
	}
	err := c.authorize("/accounts", who)
	if needsOwnReason(err) {
		return fault.Input("the server does not take that name, or that deposit").WithHint("choose another name, or a smaller deposit")
	}
	return err
}

// Login logs an account in.
func (c *Client) Login(name, password string) error {
	return c.authorize("/login", wire.Credentials{Name: name, Password: password})
}

// Guest logs in as someone who may only look.
func (c *Client) Guest() error { return c.authorize("/guest", wire.Credentials{}) }

// Logout ends the login, if there is one. It works after the client's context has
// ended, and waits only briefly, since the player is on their way out.
func (c *Client) Logout() error {
	if c.token == "" {
		return nil
	}
	const patience = 2 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), patience)
	defer cancel()
	_, err := call[wire.Empty](ctx, c, http.MethodPost, "/logout", &wire.Logout{})
	return err
}

func (c *Client) authorize(path string, who wire.Credentials) error {
	reply, err := call[wire.Token](c.ctx, c, http.MethodPost, path, &who)
	if err != nil {
		return err
	}
	if reply.Token == "" {
		return malformed("a login without a token")
	}
	c.token = reply.Token
	c.name = clean(reply.Name)
	return nil
}

// Seated returns the table at which the account has a seat, or "".
func (c *Client) Seated() (string, error) {
	reply, err := get[wire.Profile](c.ctx, c, "/me")
	return reply.Table, err
}

// Tables lists the tables that may be joined.
func (c *Client) Tables() ([]wire.Summary, error) {
	tables, err := get[[]wire.Summary](c.ctx, c, "/tables")
	for i := range tables {
		t := &tables[i]
		t.Name = tableName(*t)
		t.ID = clean(t.ID)
		t.Terms = cleanTerms(t.Terms)
	}
	return tables, err
}

// Open opens a table with the account as its host, and returns its ID.
func (c *Client) Open(private bool) (string, error) {
	reply, err := call[wire.OpenedTable](c.ctx, c, http.MethodPost, "/tables", &wire.NewTable{Private: private})
	return reply.ID, err
}

// Enter returns the ID of the table that a code or a link leads to.
func (c *Client) Enter(pasted string) (string, error) {
	if id := wire.ReadLink(pasted).Table; id != "" {
		return id, nil
	}
	code := wire.ReadCode(pasted)
	id, err := c.sendCode(code)
	if err == nil {
		c.code = code
	}
	return id, err
}

func (c *Client) sendCode(code string) (string, error) {
	reply, err := call[wire.Summary](c.ctx, c, http.MethodPost, "/codes", &wire.Admission{Code: code})
	return reply.ID, err
}

// Invite returns what brings a friend to a table. It leaves out the QR code.
func (c *Client) Invite(id string) (wire.Invite, error) {
	reply, err := call[wire.Invite](c.ctx, c, http.MethodPost, tablePath(id)+"/invite", &wire.InviteRequest{Address: c.Address()})
	return wire.Invite{Link: clean(reply.Link), Code: clean(reply.Code), Local: reply.Local}, err
}

func (c *Client) sit(id string, aces blackjack.AceMode) error {
	_, err := call[wire.View](c.ctx, c, http.MethodPost, tablePath(id)+"/seat", &wire.Sit{Aces: aces})
	return err
}

// Proofs returns those of a table's last retired shoes, unchecked.
func (c *Client) Proofs(id string) ([]wire.Proof, error) {
	proofs, err := get[[]wire.Proof](c.ctx, c, tablePath(id)+"/proofs")
	if refusalIn(err).reply.Code == wire.NotFound {
		err = fault.Input("%w", err).WithHint("check its ID; for a private table, give --code CODE")
	}
	return proofs, err
}

// scoreboard returns players by their net winnings.
func (c *Client) scoreboard(query string) ([]wire.Score, error) {
	rows, err := get[[]wire.Score](c.ctx, c, "/scoreboard"+query)
	for i := range rows {
		rows[i].Name = clean(rows[i].Name)
	}
	return rows, err
}

// Reach checks that a server is there, before anyone is asked for a password.
func (c *Client) Reach() error {
	_, err := get[wire.Empty](c.ctx, c, "/openapi.json")
	return err
}
