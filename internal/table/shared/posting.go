package shared

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// mark is where a journal stands at one table: its last key there, and its stake.
type mark struct {
	Round  int         `json:"round"`
	Step   int         `json:"step"`
	Staked money.Cents `json:"staked,omitempty"`
	// Net is what the round has changed the balance by so far. Only the log knows it.
	Net money.Cents `json:"net,omitempty"`
}

// unknownStep is the step of a mark that was worked out from a log that does not state it.
const unknownStep = -1

func markOf(key account.Key, staked money.Cents) mark {
	return mark{Round: key.Round, Step: key.Step, Staked: staked}
}

// fits reports whether a journal that stands at held is the one that m describes.
func (m mark) fits(held mark) bool {
	return m.Round == held.Round && m.Staked == held.Staked && (m.Step == held.Step || m.Step == unknownStep)
}

func (m mark) after(other mark) bool {
	return cmp.Or(cmp.Compare(m.Round, other.Round), cmp.Compare(m.Step, other.Step)) > 0
}

// posting is a record that the table owes to an account's journal.
type posting struct {
	Account uuid.UUID   `json:"account"`
	Change  money.Cents `json:"change"`
	Staked  money.Cents `json:"staked"`
	Note    string      `json:"note,omitempty"`
	Round   int         `json:"round"`
	Step    int         `json:"step"`
	// After is the journal that the posting was made for. It is nil only for a bet
	// in a log that does not say.
	After *mark `json:"after,omitempty"`
	// Parked is set once the journal is known to be another. The posting is kept in
	// case the right one comes back, but nothing looks out for that.
	Parked bool `json:"parked,omitempty"`
}

// follows reports whether the posting was made for a journal that stands at held.
func (p posting) follows(held mark) bool {
	if p.After == nil {
		return held.Round < p.Round && held.Staked == 0 && p.Change == -p.Staked
	}
	return p.After.fits(held)
}

// result is where the journal stands once it has the posting.
func (p posting) result() mark {
	m := mark{Round: p.Round, Step: p.Step, Staked: p.Staked, Net: p.Change}
	if p.After != nil && p.After.Round == p.Round {
		m.Net += p.After.Net
	}
	return m
}

func (p posting) postTo(a *account.Account, tableID string) error {
	if p.needsFormat2() {
		if err := a.UseFormat2(); err != nil {
			return err
		}
	}
	key := account.Key{Table: tableID, Round: p.Round, Step: p.Step}
	return a.Post(account.Posting{Key: key, Change: p.Change, Staked: p.Staked, Note: p.Note})
}

func (p posting) needsFormat2() bool { return history.NoteNeedsFormat2(p.Note) }

// paysItsNote reports whether the posting ends a round, at the net that its cards give.
func (p posting) paysItsNote() bool {
	var round history.Round
	record := account.Record{Kind: account.KindPlay, Posting: account.Posting{Key: account.Key{Table: "shared"}, Note: p.Note}}
	if p.Staked != 0 || round.Add(record) != nil {
		return false
	}
	entry := round.Entry()
	return !entry.Incomplete && table.BalanceChange(entry.Seat, entry.Events) == p.result().Net
}

// postings are in the order in which they were made.
type postings []posting

// to returns those for one account.
func (all postings) to(id uuid.UUID) postings {
	return slices.DeleteFunc(slices.Clone(all), func(p posting) bool { return p.Account != id })
}

// without returns those for other accounts.
func (all postings) without(id uuid.UUID) postings {
	return slices.DeleteFunc(all, func(p posting) bool { return p.Account == id })
}

// awaited reports whether any of them waits for its journal to be within reach.
func (all postings) awaited() bool {
	return slices.ContainsFunc(all, func(p posting) bool { return !p.Parked })
}

func (all postings) sum() (sum money.Cents) {
	for _, p := range all {
		sum += p.Change
	}
	return sum
}

// size estimates the bytes that they take in a record.
func (all postings) size() (bytes int) {
	const withoutNote = 220
	for _, p := range all {
		bytes += withoutNote + len(p.Note)
	}
	return bytes
}
