package client

import (
	"net/http"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

type credentials struct {
	Name     string      `json:"name,omitempty"`
	Password string      `json:"password,omitempty"`
	Deposit  money.Cents `json:"deposit_cents,omitempty"`
}

type me struct {
	Balance money.Cents `json:"balance_cents"`
	Table   string      `json:"table"`
}

// Register creates an account on the server, and logs it in.
func (c *Client) Register(name, password string, deposit money.Cents) error {
	return c.authorize("/accounts", credentials{name, password, deposit})
}

// Login logs an account in.
func (c *Client) Login(name, password string) error {
	return c.authorize("/login", credentials{Name: name, Password: password})
}

// Guest logs in as someone who may only look.
func (c *Client) Guest() error { return c.authorize("/guest", credentials{}) }

func (c *Client) authorize(path string, who credentials) error {
	reply, err := call[struct{ Token, Name string }](c.ctx, c, http.MethodPost, path, &who)
	if err != nil {
		return err
	}
	if reply.Token == "" {
		return malformed("a login without a token")
	}
	c.token, c.name = reply.Token, clean(reply.Name)
	return nil
}

// Seated returns the table at which the account has a seat, or "".
func (c *Client) Seated() (string, error) {
	reply, err := get[me](c.ctx, c, "/me")
	return reply.Table, err
}

// Tables lists the tables that may be joined.
func (c *Client) Tables() ([]table.Summary, error) {
	tables, err := get[[]table.Summary](c.ctx, c, "/tables")
	for i := range tables {
		t := &tables[i]
		t.ID, t.Name, t.Terms = clean(t.ID), clean(t.Name), cleanTerms(t.Terms)
	}
	return tables, err
}

// Open opens a table with the account as its host, and returns its ID.
func (c *Client) Open(private bool) (string, error) {
	reply, err := call[table.Summary](c.ctx, c, http.MethodPost, "/tables", &map[string]bool{"private": private})
	return reply.ID, err
}

// Enter returns the ID of the private table that a code admits to.
func (c *Client) Enter(code string) (string, error) {
	id, err := c.present(code)
	if err == nil {
		c.code = code
	}
	return id, err
}

func (c *Client) present(code string) (string, error) {
	reply, err := call[table.Summary](c.ctx, c, http.MethodPost, "/codes", &map[string]string{"code": code})
	return reply.ID, err
}

// Proofs returns those of a table's last retired shoes, unchecked.
func (c *Client) Proofs(id string) ([]table.Proof, error) {
	proofs, err := get[[]table.Proof](c.ctx, c, tablePath(id)+"/proofs")
	if refusalIn(err).Code == "not_found" {
		err = fault.Input("%w", err).WithHint("check its ID; for a private table, give --code CODE")
	}
	return proofs, err
}

// Scoreboard returns the server's players, by their net winnings.
func (c *Client) Scoreboard() ([]table.Score, error) {
	rows, err := get[[]table.Score](c.ctx, c, "/scoreboard")
	for i := range rows {
		rows[i].Name = clean(rows[i].Name)
	}
	return rows, err
}

// Reach checks that a server is there, before anyone is asked for a password.
func (c *Client) Reach() error {
	_, err := get[struct{}](c.ctx, c, "/openapi.json")
	return err
}
