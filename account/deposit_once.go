package account

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

// DepositOnce is [Account.Deposit] for a request that may come more than once. The
// key is any text that names the request, and its hash is saved in the same record
// as the money. With a key that the account has had, it changes nothing, and returns
// nil, or [ErrPosted] if the amount is another. The key "" is never a repeat.
// The first call with any other reads the whole journal.
func (a *Account) DepositOnce(amount Cents, key string) error {
	if key == "" {
		return a.Deposit(amount)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.loadDeposits(); err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(key))
	attribute := fmt.Sprintf("%s=%x", requestAttribute, sum[:16])
	switch earlier, known := a.deposits[attribute]; {
	case known && earlier == amount:
		return nil
	case known:
		return fault.Input("that key is %w, with a deposit of %s", ErrPosted, earlier).WithHint("give each deposit a key of its own")
	}
	if err := checkDeposit(a.state.balance, amount); err != nil {
		return err
	}
	if err := a.saveWith(KindDeposit, a.transfer(amount), attribute); err != nil {
		return err
	}
	a.deposits[attribute] = amount
	return nil
}

// loadDeposits reads past any damage, which would otherwise bar every later deposit.
func (a *Account) loadDeposits() error {
	if a.deposits != nil {
		return nil
	}
	deposits := map[string]Cents{}
	var err error
	var e entry
	for r := range journal.Intact(journal.Inspect(a.store.fs, a.store.journalPath(a.id)), &err) {
		if strings.Contains(r.Text, requestAttribute) && e.decode(r) && e.Kind == KindDeposit {
			deposits[strings.Clone(e.attributes)] = e.Change
		}
	}
	if err == nil {
		a.deposits = deposits
	}
	return err
}
