package shared

import (
	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
)

// ForeignStakes finds an account's stakes at tables that no server has. Another
// program may keep such a table, so only the user can tell that its round is gone.
func (all *Tables) ForeignStakes(id uuid.UUID) (findings []Finding) {
	positions, _ := all.options.Store.Positions(id) // One that cannot be read has none.
	for _, p := range positions {
		if p.Staked > 0 && !tableNumber().MatchString(p.Key.Table) {
			findings = append(findings, Finding{Kind: StakeForeign, Table: p.Key.Table, Account: id, Amount: p.Staked})
		}
	}
	return findings
}

// ReturnForeignStake gives back a stake that [Tables.ForeignStakes] found, and
// returns the finding as it then stands.
func (all *Tables) ReturnForeignStake(f Finding) (Finding, error) {
	err := all.Accounts.Use(f.Account, func(a *account.Account) error {
		amount, err := a.ReturnStake(f.Table)
		if err == nil {
			f.Amount = amount
			f.Handled = true
		}
		return err
	})
	return f, err
}
