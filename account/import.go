package account

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Import makes an account for one that another program knew by a number, from 1
// to 2³¹-1, with a balance of up to €1,000,000,000,000. It is named like
// "Account 7". If an account has that number already, even in the trash, Import
// changes nothing, and returns that account with [ErrExists].
func (s *Store) Import(number int, balance Cents) (Info, error) {
	if number < 1 || number > maxCount {
		return Info{}, fault.Input("an account's number is from 1 to %s", text.Number(maxCount))
	}
	if balance < 0 || balance > maxBalance {
		return Info{}, fault.Input("%w: an imported balance is from €0 to %s", ErrAmount, maxBalance.Short())
	}
	unlock, err := s.lockNames()
	if err != nil {
		return Info{}, err
	}
	defer unlock()
	all, err := s.list(s.accountsDir(), s.readCached)
	if err != nil {
		return Info{}, err
	}
	trash, err := s.list(s.trashDir(), s.readAt)
	if err != nil {
		return Info{}, err
	}
	for _, info := range slices.Concat(all, trash) {
		if info.Number == number {
			return info, fault.Input("account number %d %w, as %s", number, ErrExists, quote(info.Name))
		}
		if isOutOfReach(info) {
			return Info{}, fault.New("cannot tell whether it was imported before: %w", info.Err)
		}
	}
	name := fmt.Sprintf("Account %d", number)
	for n := 2; len(named(all, name)) > 0; n++ {
		name = fmt.Sprintf("Account %d (%d)", number, n)
	}
	return s.create(Info{Name: name, Balance: balance, Number: number}, "")
}
