package wire

import (
	"encoding/json"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// These are the names that a server gives. It sends them in English, and NumberedTable with the table's ID after it.
const (
	MainTable     lang.Phrase = "Main table"
	NumberedTable lang.Phrase = "{numbered}Table"
)

// Summary is a shared table as a list shows it.
type Summary struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Private bool   `json:"private"`
	Closed  bool   `json:"closed,omitempty"`
	People  int    `json:"people"`
	// Free counts the seats that people can take. A bot gives its own up.
	Free  int   `json:"free_seats"`
	Terms Terms `json:"terms"`
}

// Terms is a table's setup as players are told it. Scripts go by name, never by path.
type Terms struct {
	Table string `json:"table"`
	// Rules has each rule's value under the name of its flag.
	Rules       map[string]string `json:"rules"`
	Description string            `json:"description"`
	// Game has a phrase for each rule that matters, and SmallPrint the few that a felt shows beside the payout.
	Game       []string      `json:"game"`
	SmallPrint []string      `json:"small_print"`
	MinBet     money.Cents   `json:"min_bet_cents"`
	MaxBet     money.Cents   `json:"max_bet_cents"`
	Chips      []money.Cents `json:"chips_cents"`
	HouseRules []string      `json:"house_rules"`
	SideBets   []string      `json:"side_bets"`
	Bots       []string      `json:"bots"`
	TurnMs     int64         `json:"turn_ms"`
	BeatMs     int64         `json:"beat_ms"`
	// SideTerms describes each of SideBets. An older server leaves it out.
	SideTerms []SideTerms `json:"side_bet_terms,omitempty"`
}

// SideTerms says what a side bet wins on, and what it takes.
type SideTerms struct {
	Name   string      `json:"name"`
	Title  string      `json:"title"`
	MinBet money.Cents `json:"min_bet_cents"`
	MaxBet money.Cents `json:"max_bet_cents"`
	// Payouts has the best first. It and EVPercent are left out if the script could not be priced.
	Payouts []SidePayout `json:"payouts,omitempty"`
	// EVPercent is the gain per 100 staked, from a full shoe.
	EVPercent *float64 `json:"ev_percent,omitempty"`
}

// SidePayout is one way that a side bet ends.
type SidePayout struct {
	Name string `json:"name"`
	// Odds is a ratio such as "9:1", or "push" or "lose".
	Odds string `json:"odds"`
}

// Amendment is a host's request to change a table. What it leaves out stays as it is.
type Amendment struct {
	Table  string               `json:"table,omitempty"`
	Rules  map[string]RuleValue `json:"rules,omitempty"`
	MinBet *money.Cents         `json:"min_bet_cents,omitempty"`
	MaxBet *money.Cents         `json:"max_bet_cents,omitempty"`
	TurnMs *int64               `json:"turn_ms,omitempty"`
	Pace   *config.Pace         `json:"pace,omitempty"`
	// Bots replaces the bots unless it is nil. An empty list removes them.
	Bots []string `json:"bots,omitzero"`
}

// RuleValue is a rule's value in a request.
type RuleValue string

// UnmarshalJSON takes a string, a number or a boolean.
func (v *RuleValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = RuleValue(data)
	return nil
}

// NewTable is the request to open a table.
type NewTable struct {
	Name    string `json:"name,omitempty"`
	Private bool   `json:"private"`
	Amendment
}

// OpenedTable is the reply to [NewTable].
type OpenedTable struct {
	View
	// Code admits others to a private table.
	Code string `json:"code,omitempty"`
}

// Admission is the request to be let into a private table.
type Admission struct {
	Code string `json:"code"`
}

// Choices is the reply that lists all that a host may choose from.
type Choices struct {
	Tables []string     `json:"tables"`
	Bots   []string     `json:"bots"`
	Rules  []RuleChoice `json:"rules"`
}

// RuleChoice is a rule that a host may set.
type RuleChoice struct {
	Name   string   `json:"name"`
	About  string   `json:"about"`
	Values []string `json:"values"`
	// Phrases has each of Values in words.
	Phrases []string `json:"phrases"`
}
