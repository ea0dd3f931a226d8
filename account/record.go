package account

import (
	"cmp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Cents is an amount of money in whole cents: an int64, so 12_50 is €12.50. It
// is the same type as blackjack.Cents, and has four methods that write it:
//
//	String   €1,210.00
//	Short    €1,210, or €12.50
//	Signed   +€1,210.00
//	Decimal  1210.00
type Cents = money.Cents

// ParseCents reads an amount of euros above zero as people type it, such as
// "50", "€12,50" or "1,000". It is the same reader as blackjack.ParseCents,
// which lists the forms.
func ParseCents(typed string) (Cents, error) { return money.ParseIn(lang.English, typed) }

const (
	// maxBalance is as far as deposits can take a balance. Winnings can go on
	// to balanceCeiling, which keeps every sum far from overflow.
	maxBalance     = 1_000_000_000_000 * money.Euro
	balanceCeiling = 1000 * maxBalance

	// These keep a checkpoint within the size of a record.
	maxGameText  = 16 << 10
	maxTableName = 64
	maxTables    = 256

	// maxCount is the highest round, step or account number.
	maxCount = 1<<31 - 1
)

// Key names a posting, so that it is applied at most once. A table's keys must
// rise, by round and then by step, and may leave gaps.
type Key struct {
	// Table is "" for local play, or else up to 64 ASCII letters, digits, '-'
	// and '_'. An account remembers each table for ever, and can have 256
	// beside the local one.
	Table string
	// Round counts from 1 and Step from 0, both up to 2³¹-1.
	Round, Step int
}

// Posting is one move of a game.
type Posting struct {
	Key Key
	// Change is added to the balance: below zero for a stake, above for a payout.
	Change Cents
	// Staked is what the account has on the key's table after the move. The
	// round is open while it is above zero.
	Staked Cents
	// Note and Secret are the game's own, stored as they are: each up to 16 KiB
	// of UTF-8 without tabs, line breaks or other control characters. Secret is
	// for what the player must not be shown. It is not encrypted.
	Note, Secret string
}

// Record is one line of an account's journal. Unless it is of [KindPlay], its
// Posting has only a Change and the local table's Staked. One of [KindReturn]
// also has the Key of the round that it closed.
type Record struct {
	// Seq is the line's number, from 1.
	Seq int
	// Time is in UTC, to the second.
	Time time.Time
	Kind Kind
	// Balance is the one after the change.
	Balance Cents
	Posting
}

func (k Key) after(other Key) bool {
	return cmp.Or(cmp.Compare(k.Round, other.Round), cmp.Compare(k.Step, other.Step)) > 0
}

func (p Posting) check() error {
	k := p.Key
	switch {
	case len(k.Table) > maxTableName || strings.ContainsFunc(k.Table, notInTableName):
		return fault.Input("%w: a table's name is up to %d ASCII letters, digits, - and _", ErrPosting, maxTableName)
	case k.Round < 1 || k.Round > maxCount || k.Step < 0 || k.Step > maxCount:
		return fault.Input("%w: rounds count from 1 and steps from 0, up to %s", ErrPosting, text.Number(maxCount))
	case !isGameText(p.Note) || !isGameText(p.Secret):
		return fault.Input("%w: a note or secret is up to %s of UTF-8 without control characters",
			ErrPosting, text.Count(maxGameText, "byte"))
	case p.Change < -maxBalance || p.Change > maxBalance || p.Staked < 0 || p.Staked > maxBalance:
		return fault.Input("%w: a move cannot change %s and leave %s staked", ErrAmount, p.Change, p.Staked)
	}
	return nil
}

func notInTableName(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
}

func isGameText(s string) bool {
	return len(s) <= maxGameText && utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl)
}
