package shared

import (
	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/lang"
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
		return found + " " + done.String()
	}
	return found
}

func (f Finding) phrases() (found string, done lang.Phrase) {
	table := f.Table
	switch f.Kind {
	case JournalOlder:
		return lang.Sprintf("The journal is older than the log of table %s shows: it lacks records of play there.", table),
			"It is paid for no round whose stake it lacks."
	case JournalMissing:
		return lang.Sprintf("The log of table %s names an account whose journal is gone.", table) + f.moneyKept(), "The table goes on without it."
	case AccountUnavailable:
		return lang.Sprintf("An account with money at table %s cannot be reached.", table) + f.moneyKept(),
			"The table goes on, and keeps what it owes the account."
	case PostingDue:
		if f.Amount == 0 {
			return lang.Sprintf("The log of table %s holds a round that the journal has yet to record, and that adds nothing to the balance.", table),
				"It was recorded."
		}
		return lang.Sprintf("The log of table %s owes the journal a change of %s.", table, f.Amount.Signed()), "It was posted."
	case PostingDropped:
		if f.Amount == 0 {
			return lang.Sprintf("A round in the log of table %s cannot be recorded in the journal.", table), "It was dropped, and any stake goes back."
		}
		return lang.Sprintf("A change of %s in the log of table %s cannot be posted.", f.Amount.Signed(), table), "It was dropped, and any stake goes back."
	case StakeStranded:
		if f.ServerMayMend {
			return lang.Sprintf("A stake of %s at table %s is in a round that the log lacks. "+
				"A server is running: if it has the table open, it writes the log again at the next move, and the round goes on.", f.Amount, table), ""
		}
		return lang.Sprintf("A stake of %s at table %s is in no round that can go on.", f.Amount, table), "It was returned."
	case StakeForeign:
		return lang.Sprintf("A stake of %s is at table %s, which is no server's: it is another program's, or was a copy of a log.", f.Amount, table),
			"It was returned."
	case LogOlder:
		return lang.Sprintf("The log of table %s is older than the play there.", table), "Its open round, if any, was called off, and its shoe replaced."
	case LogMissing:
		return lang.Sprintf("The log of table %s is missing.", table), "The table starts again after the last round that was played."
	case LogReplaced:
		return lang.Sprintf("The log of table %s was lost or replaced while in use.", table),
			"It was written again, and any file in its place kept beside it."
	case LogUnreadable:
		return lang.Sprintf("The log of table %s cannot be read.", table), "The table waits."
	case RoundUnplayable:
		return lang.Sprintf("The open round in the log of table %s does not add up.", table), "It was called off, and its shoe replaced."
	}
	return lang.Sprintf("A change at table %s could not be saved.", table), "The table reads its files again, and pauses until that works."
}

// moneyKept says what a table holds for an account that is out of reach.
func (f Finding) moneyKept() (said string) {
	if f.Kind == JournalMissing && f.Amount == 0 && f.Staked == 0 {
		return " " + lang.Text("No payout is waiting for it.")
	}
	if f.Amount > 0 {
		said += " " + lang.Sprintf("The log owes it %s, to be paid when it is back.", f.Amount)
	}
	if f.Staked > 0 {
		said += " " + lang.Sprintf("It has %s in the open round.", f.Staked)
	}
	return said
}
