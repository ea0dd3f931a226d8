// Package wire declares each request and reply of a server's API, once, for the
// server and its clients alike. Every JSON field here is a contract, which the
// server's openapi.json describes.
package wire

import (
	"time"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// Prefix begins the path of every route.
const Prefix = "/api/v1"

// Empty is a request or a reply with nothing in it.
type Empty struct{}

// Credentials is the request to make an account, or to log in.
type Credentials struct {
	Name     string `json:"name,omitempty"`
	Password string `json:"password,omitempty"`
	// Deposit is a new account's balance. Without it, the server chooses.
	Deposit *money.Cents `json:"deposit_cents,omitempty"`
}

// Token is the reply to a new account, a login or a guest.
type Token struct {
	Token   string    `json:"token"`
	Name    string    `json:"name,omitempty"`
	Expires time.Time `json:"expires_at"`
}

// Logout is the request to revoke a token.
type Logout struct {
	// All revokes every token of the account.
	All bool `json:"all"`
}

// Profile is the reply that describes the caller's account.
type Profile struct {
	Name    string      `json:"name"`
	Balance money.Cents `json:"balance_cents"`
	// Table is the ID of the table at which the account sits, or "".
	Table string `json:"table"`
}

// KeyHeader names a top-up, so that it is applied once however often it is sent.
const KeyHeader = "Idempotency-Key"

// TopUp is the request to add to the balance.
type TopUp struct {
	Amount money.Cents `json:"amount_cents"`
}

// Score is a player's row of the scoreboard.
type Score struct {
	Name      string      `json:"name"`
	Rounds    int         `json:"rounds"`
	Net       money.Cents `json:"net_cents"`
	Decisions int         `json:"decisions"`
	Mistakes  int         `json:"mistakes"`
	Cost      money.Cents `json:"cost_cents"`
	// Accuracy is nil until a decision has been priced.
	Accuracy  *float64 `json:"accuracy_percent"`
	Rank      int      `json:"rank"`
	SkillRank int      `json:"skill_rank"`
}
