package account

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A mender builds a whole journal from the intact records of a damaged one.
type mender struct {
	// output takes the new journal's records, written counts them, and state is
	// what they add up to.
	output  func(text string)
	written int
	state   state
	// notes tell the account's owner what was done.
	notes []string
	// details counts the notes about single places, told or not.
	details int
	// time is given to the records that the mender adds.
	time time.Time
	// kept counts the old records that are in the new journal.
	kept int
	// seq is the old number of the last record seen.
	seq int
	// proven is the balance that both the changes and the balances support.
	proven Cents
	// These say whether records are lost since the last checkpoint, and since the
	// last local move.
	gapSinceCheckpoint, gapSinceMove bool
	// gained is, for each shared table with a stake, the net change of the records
	// that were lost since its last step.
	gained map[string]Cents
	// droppedPassword is set if a line that could not be kept held a password.
	droppedPassword bool
}

func (m *mender) say(format string, args ...any) {
	m.notes = append(m.notes, lang.Sprintf(format, args...))
}

// detail is say for one of any number of places, of which only the first are told.
func (m *mender) detail(format string, args ...any) {
	m.details++
	if m.details <= maxDamage {
		m.say(format, args...)
	}
}

func (m *mender) sumUpDetails() {
	if untold := m.details - maxDamage; untold > 0 {
		m.say("%s", lang.Plural(untold, "Mended %s other place in the same ways.", "Mended %s other places in the same ways.", text.Number(untold)))
	}
}

func (m *mender) write(e entry) {
	m.output(e.encode())
	m.written++
	e.Seq = m.written
	m.state.apply(e)
}

func (m *mender) add(kind Kind, change Cents, attributes string) {
	e := entry{Record{Time: m.time, Kind: kind, Balance: m.state.balance + change}, attributes}
	m.state.apply(e)
	e.Change = change
	e.Staked = m.state.tables[""].staked
	m.write(e)
}

// bridge adds a repair record, which stands for something that was lost.
func (m *mender) bridge(change Cents, attributes string) { m.add(KindRepair, change, attributes) }

// create adds a first record, in place of one that was lost.
func (m *mender) create(name string, number int) {
	m.say("The record that created the account is lost. A new one names it %s.", quote(name))
	attributes := nameAttribute + "=" + name
	if number > 0 {
		attributes += fmt.Sprintf("\t%s=%d", numberAttribute, number)
	}
	m.add(KindCreate, 0, attributes)
}

// keep adds an intact record, unless it repeats an earlier one.
func (m *mender) keep(e entry) {
	if e.Seq == m.seq {
		m.detail("Left out a second record %d, with a change of %s.", e.Seq, e.Change)
		return
	}
	m.time = e.Time
	m.leadUpTo(&e)
	switch {
	case e.Kind.isCheckpoint():
		m.reconcile(&e)
	case e.Kind == KindPlay && !e.Key.after(m.state.tables[e.Key.Table].key):
		m.detail("Left out record %d, with a change of %s: its step was already played.", e.Seq, e.Change)
		m.proven = min(m.proven, m.proven-e.Change)
		m.bridge(e.Change, "")
		return
	case e.Kind == KindPlay && e.Key.Table == "":
		m.gapSinceMove = false
	case e.Kind == KindPlay:
		delete(m.gained, e.Key.Table)
	}
	m.write(e)
	m.kept++
}

// leadUpTo brings the balance to what it was before e.
func (m *mender) leadUpTo(e *entry) {
	before := min(max(e.Balance-e.Change, 0), balanceCeiling)
	difference := before - m.state.balance
	switch {
	case e.Seq > m.seq+1:
		first, last := m.seq+1, e.Seq-1
		m.detail("%s", lang.Plural(last-first+1, "Lost record %[1]d. A repair record stands for the net change, %[3]s.",
			"Lost records %d to %d. A repair record stands for the net change, %s.", first, last, difference))
		m.proven += difference
		m.gapSinceCheckpoint, m.gapSinceMove = true, true
		m.noteGain(difference)
		m.bridge(difference, "")
	case e.Kind == KindCreate:
		before = 0
	case difference != 0:
		m.detail("The balance of record %d is out by %s. A repair record stands for that.", e.Seq, difference)
		m.bridge(difference, "")
	}
	m.seq = e.Seq
	m.proven = min(m.proven+e.Change, e.Balance)
	e.Change = e.Balance - before
	if local := m.state.tables[""]; m.gapSinceMove && e.Kind != KindPlay && !e.Kind.isCheckpoint() && e.Staked != local.staked {
		// A lost move changed the stake. One that was settled must not be returned again.
		if local.staked == 0 {
			local.key = Key{Round: min(local.key.Round+1, maxCount)}
		}
		m.bridge(0, tableAttribute+"="+encodeKey(local.key)+" "+e.Staked.Decimal())
	}
}

func (m *mender) noteGain(change Cents) {
	if m.gained == nil {
		m.gained = map[string]Cents{}
	}
	for name, table := range m.state.tables {
		if name != "" && table.staked > 0 {
			m.gained[name] += change
		}
	}
}

// closePaidRounds sees to a shared stake whose payout may be among the lost records.
// What they gained counts against the stake, and its round takes no more postings,
// so that neither a table nor a returned stake can pay it twice.
func (m *mender) closePaidRounds() {
	for _, name := range slices.Sorted(maps.Keys(m.gained)) {
		table := m.state.tables[name]
		paid := min(m.gained[name], table.staked)
		if paid <= 0 {
			continue
		}
		m.say("The lost records may have settled the stake of %s at shared table %s, so %s of their change counts as paid for it.",
			table.staked, text.Safe(name), paid)
		table.key.Step = maxCount
		table.staked -= paid
		m.bridge(0, encodeTable(table))
	}
}

// reconcile makes a checkpoint and the records before it agree. It knows better
// than they only if some are lost.
func (m *mender) reconcile(e *entry) {
	stated := e.ownState()
	switch {
	case stated.checkpoint() == m.state.checkpoint():
	case m.gapSinceCheckpoint:
		m.bridge(0, stated.checkpoint())
	default:
		m.detail("Rewrote the checkpoint in record %d from the records before it.", e.Seq)
		if hash := stated.attributes[passwordAttribute]; hash != "" && m.state.attributes[passwordAttribute] == "" {
			m.bridge(0, passwordAttribute+"="+hash)
		}
	}
	e.attributes = m.state.checkpoint()
	if len(stated.round) > 0 {
		e.attributes += m.state.openSteps()
	}
	e.Staked = m.state.tables[""].staked
	m.gapSinceCheckpoint = false
	clear(m.gained)
}

// finish takes off money that the records do not support, and sees to a round that is
// open.
func (m *mender) finish() {
	if excess := m.state.balance - max(m.proven, 0); excess > 0 {
		m.say("Took off %s, which the records' own sums do not support.", excess)
		m.bridge(-excess, "")
	}
	m.closePaidRounds()
	round := m.state.round
	staked := m.state.tables[""].staked
	if n := len(round); n > 0 && !m.gapSinceMove && round[n-1].Key.Step == n-1 {
		m.say("A round is open, with %s staked. It goes on from its last intact step.", staked)
		return
	}
	if staked > 0 {
		m.say("The open round may have lost a step. The next login voids it, and returns the stake of %s.", staked)
	}
	if len(round) > 0 {
		m.state.round = nil // What is left of the round must not be resumed.
		m.add(m.state.checkpointKind(), 0, m.state.checkpoint())
	}
}

// drop tells of a run of lines that cannot be kept.
func (m *mender) drop(run lostLines, tell func(format string, args ...any), effect string) {
	if run.first == 0 {
		return
	}
	m.droppedPassword = m.droppedPassword || run.heldPassword
	lost := lang.Plural(run.last-run.first+1, "Could not keep the damaged text of line %d.", "Could not keep the damaged text of lines %d to %d.", run.first, run.last)
	tell("%s%s", lost, effect)
}

// warn tells what lost records may have held, beside money.
func (m *mender) warn(id uuid.UUID) {
	setOne := lang.Sprintf("set one with `twentyone account password %.8s`", id)
	switch guarded := m.state.attributes[passwordAttribute] != ""; {
	case guarded && m.droppedPassword:
		m.say("A damaged line held a password. The account has the one in its newest intact record.")
	case m.droppedPassword:
		m.say("A damaged line held a password, so the account now has no password: %s.", setOne)
	case !guarded && (m.gapSinceCheckpoint || m.kept == 0):
		m.say("If a lost record held a password, the account now has no password: %s.", setOne)
	}
	for _, table := range slices.Sorted(maps.Keys(m.state.tables)) {
		if table != "" && m.gapSinceCheckpoint && m.gained[table] <= 0 {
			m.say("The last intact step at a shared table is %s. If a later one is lost, it could be posted again.",
				text.Safe(encodeKey(m.state.tables[table].key)))
		}
	}
}
