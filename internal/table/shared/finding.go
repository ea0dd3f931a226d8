package shared

import (
	"fmt"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// FindingKind says how a table's log and the journals disagree. Its values appear
// in the server's log and in the JSON of `account check`.
type FindingKind string

// These are the kinds of finding.
const (
	JournalOlder       FindingKind = "journal_older"
	JournalMissing     FindingKind = "journal_missing"
	AccountUnavailable FindingKind = "account_unavailable"
	PostingDue         FindingKind = "posting_due"
	PostingDropped     FindingKind = "posting_dropped"
	StakeStranded      FindingKind = "stake_stranded"
	StakeForeign       FindingKind = "stake_foreign"
	LogOlder           FindingKind = "log_older"
	LogMissing         FindingKind = "log_missing"
	LogReplaced        FindingKind = "log_replaced"
	LogUnreadable      FindingKind = "log_unreadable"
	RoundUnplayable    FindingKind = "round_unplayable"
	WriteFailed        FindingKind = "write_failed"
)

// Finding is one thing that is wrong with a table's books.
type Finding struct {
	Kind  FindingKind
	Table string
	// Account is uuid.Nil if the finding is about no one account.
	Account uuid.UUID
	// Amount is the stake or the posting concerned, if there is one.
	Amount money.Cents
	// Staked is what an account that is out of reach has in the open round.
	Staked money.Cents
	// ServerMayMend is set on a stake whose round the log lacks, while a server runs.
	ServerMayMend bool
	// Handled is set if it has been dealt with, and not only seen.
	Handled bool
	// Err is the cause, if one is known.
	Err error
}

// Sentence says what was found, and what was done about it.
func (f Finding) Sentence() string {
	found, done := f.phrases()
	if f.Handled {
		return found + " " + done
	}
	return found
}

func (f Finding) phrases() (found, done string) {
	about := func(format string) string { return fmt.Sprintf(format, "table "+f.Table) }
	switch f.Kind {
	case JournalOlder:
		return about("The journal is older than the log of %s shows: it lacks records of play there."),
			"It is paid for no round whose stake it lacks."
	case JournalMissing:
		return about("The log of %s names an account whose journal is gone.") + f.moneyKept(), "The table goes on without it."
	case AccountUnavailable:
		return about("An account with money at %s cannot be reached.") + f.moneyKept(), "The table goes on, and keeps what it owes the account."
	case PostingDue:
		if f.Amount == 0 {
			return about("The log of %s holds a round that the journal has yet to record, and that adds nothing to the balance."), "It was recorded."
		}
		return about("The log of %s owes the journal a change of ") + f.Amount.Signed() + ".", "It was posted."
	case PostingDropped:
		if f.Amount == 0 {
			return about("A round in the log of %s cannot be recorded in the journal."), "It was dropped, and any stake goes back."
		}
		return about("A change of " + f.Amount.Signed() + " in the log of %s cannot be posted."), "It was dropped, and any stake goes back."
	case StakeStranded:
		if f.ServerMayMend {
			return about("A stake of "+f.Amount.String()+" at %s is in a round that the log lacks. ") +
				"A server is running: if it has the table open, it writes the log again at the next move, and the round goes on.", ""
		}
		return about("A stake of " + f.Amount.String() + " at %s is in no round that can go on."), "It was returned."
	case StakeForeign:
		return "A stake of " + f.Amount.String() + about(" is at %s, which is no server's: it is another program's, or was a copy of a log."), "It was returned."
	case LogOlder:
		return about("The log of %s is older than the play there."), "Its open round, if any, was called off, and its shoe replaced."
	case LogMissing:
		return about("The log of %s is missing."), "The table starts again after the last round that was played."
	case LogReplaced:
		return about("The log of %s was lost or replaced while in use."), "It was written again, and any file in its place kept beside it."
	case LogUnreadable:
		return about("The log of %s cannot be read."), "The table waits."
	case RoundUnplayable:
		return about("The open round in the log of %s does not add up."), "It was called off, and its shoe replaced."
	}
	return about("A change at %s could not be saved."), "The table reads its files again, and pauses until that works."
}

// moneyKept says what a table holds for an account that is out of reach.
func (f Finding) moneyKept() (said string) {
	if f.Kind == JournalMissing && f.Amount == 0 && f.Staked == 0 {
		return " No payout is waiting for it."
	}
	if f.Amount > 0 {
		said += " The log owes it " + f.Amount.String() + ", to be paid when it is back."
	}
	if f.Staked > 0 {
		said += " It has " + f.Staked.String() + " in the open round."
	}
	return said
}
