package account

import (
	"errors"

	"github.com/twentyone-cli/twentyone/internal/journal"
)

// The errors that callers can tell apart with [errors.Is].
var (
	// ErrName refuses a name that [CheckName] does not accept.
	ErrName = errors.New("invalid name")
	// ErrExists refuses a name that another account has.
	ErrExists = errors.New("already exists")
	// ErrNotFound means that no account matches.
	ErrNotFound = errors.New("no account")
	// ErrAmbiguous means that several accounts match.
	ErrAmbiguous = errors.New("more than one account")
	// ErrInUse means that the account is open, in this process or another.
	ErrInUse = errors.New("already in use")
	// ErrAmount refuses an amount that is out of range, or that would take the
	// balance out of range.
	ErrAmount = errors.New("amount out of range")
	// ErrFunds refuses to take more than the balance.
	ErrFunds = errors.New("not enough money")
	// ErrPosted refuses a key that is not after its table's last, or that a
	// deposit of another amount has had.
	ErrPosted = errors.New("already posted")
	// ErrPosting refuses a posting whose key or text breaks the rules of
	// [Key] or [Posting].
	ErrPosting = errors.New("invalid posting")
	// ErrPassword means that a password is not the account's.
	ErrPassword = errors.New("wrong password")
	// ErrFormat refuses a data folder in a format that this version cannot read.
	ErrFormat = errors.New("unknown format")
	// ErrReplaced means that an open account's journal was moved, deleted, or replaced
	// by a file with other records. The change was not made. Records that the new file
	// lacks are kept beside it, where [Store.Copies] finds them.
	ErrReplaced = journal.ErrReplaced
	// ErrDamaged means that a journal has a fault that no crash explains.
	ErrDamaged = journal.ErrDamaged
)
