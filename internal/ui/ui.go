// Package ui is the game as a player meets it: [Screen] for a terminal, and
// [Plain] for screen readers and scripts. It decides what is shown and which
// question comes next, and leaves every rule to the table.
package ui

import (
	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// Options are what the command line settles before the game starts. They hold
// for this run; only what the player chooses in a menu is remembered.
type Options struct {
	Store    *account.Store
	Account  string // whom to log in; "" asks
	Password string // for an account that has one; "" asks
	// Table applies the flags to the table that an account last chose.
	Table     func(remembered string) (ruleset.Table, error)
	Aces      *blackjack.AceMode // nil leaves it to the account
	Coach     *config.CoachMode  // likewise
	CountMode *config.CountMode  // likewise
	Counter   strategy.Counter   // with no system, Hi-Lo
	Pace      config.Pace
	Practice  table.Practice
	Bots      []string // levels or scripts
	Color     bool
	Warnings  []error // to show once
}
