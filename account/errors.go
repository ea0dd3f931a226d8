package account

import (
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// The errors that callers can tell apart with [errors.Is].
var (
	// ErrName refuses a name that [CheckName] does not accept.
	ErrName = lang.NewError("invalid name")
	// ErrExists refuses a name that another account has.
	ErrExists = lang.NewError("already exists")
	// ErrNotFound means that no account matches.
	ErrNotFound = lang.NewError("no account")
	// ErrAmbiguous means that several accounts match.
	ErrAmbiguous = lang.NewError("more than one account")
	// ErrInUse means that the account is open, in this process or another.
	ErrInUse = lang.NewError("already in use")
	// ErrAmount refuses an amount that is out of range, or that would take the
	// balance out of range.
	ErrAmount = lang.NewError("amount out of range")
	// ErrFunds refuses to take more than the balance.
	ErrFunds = lang.NewError("not enough money")
	// ErrPosted refuses a key that is not after its table's last, or that a
	// deposit of another amount has had.
	ErrPosted = lang.NewError("already posted")
	// ErrPosting refuses a posting whose key or text breaks the rules of
	// [Key] or [Posting].
	ErrPosting = lang.NewError("invalid posting")
	// ErrPassword means that a password is not the account's.
	ErrPassword = lang.NewError("wrong password")
	// ErrFormat refuses a data folder in a format that this version cannot read.
	ErrFormat = lang.NewError("unknown format")
	// ErrReplaced means that an open account's journal was moved, deleted, or replaced
	// by a file with other records. The change was not made. Records that the new file
	// lacks are kept beside it, where [Store.Copies] finds them.
	ErrReplaced = journal.ErrReplaced
	// ErrDamaged means that a journal has a fault that no crash explains.
	ErrDamaged = journal.ErrDamaged
)
