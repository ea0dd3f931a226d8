package account

import (
	"fmt"
	"time"
)

// mender builds a whole journal from the intact records of a damaged one.
type mender struct {
	texts []string
	notes []string
	state state
	time  time.Time // of the records it adds
	kept  int
	seq   int // the old number of the last record seen
	// proven is the balance that both the changes and the balances support.
	proven Cents
	// Whether records are lost since the last checkpoint, and the last local move.
	gapSinceCheckpoint, gapSinceMove bool
	droppedPassword                  bool
}

func (m *mender) say(format string, args ...any) {
	m.notes = append(m.notes, fmt.Sprintf(format, args...))
}

func (m *mender) write(e entry) {
	m.texts = append(m.texts, e.encode())
	m.state.apply(e)
	if e.Kind == kindCheckpoint {
		m.state.round = nil // Opening reads no further back.
	}
}

func (m *mender) add(kind Kind, change Cents, attributes string) {
	e := entry{Record{Time: m.time, Kind: kind, Balance: m.state.balance + change}, attributes}
	m.state.apply(e)
	e.Change, e.Staked = change, m.state.marks[""].staked
	m.write(e)
}

func (m *mender) bridge(change Cents, attributes string) { m.add(KindRepair, change, attributes) }

func (m *mender) create(name string, number int, entries []entry) {
	if len(entries) > 0 {
		m.time = entries[0].Time
	}
	m.say("The record that created the account is lost. A new one names it %s.", quote(name))
	attributes := nameAttribute + "=" + name
	if number > 0 {
		attributes += fmt.Sprintf("\t%s=%d", numberAttribute, number)
	}
	m.add(KindCreate, 0, attributes)
}

func (m *mender) keep(e entry) {
	if e.Seq == m.seq {
		m.say("Left out a second record %d, with a change of %s.", e.Seq, e.Change)
		return
	}
	m.time = e.Time
	m.leadUpTo(&e)
	switch {
	case e.Kind == kindCheckpoint:
		m.reconcile(&e)
	case e.Kind == KindPlay && !e.Key.after(m.state.marks[e.Key.Table].key):
		m.say("Left out record %d, with a change of %s: its step was already played.", e.Seq, e.Change)
		m.proven = min(m.proven, m.proven-e.Change)
		m.bridge(e.Change, "")
		return
	case e.Kind == KindPlay && e.Key.Table == "":
		m.gapSinceMove = false
	}
	m.write(e)
	m.kept++
}

// leadUpTo brings the balance to what it was before e.
func (m *mender) leadUpTo(e *entry) {
	before := min(max(e.Balance-e.Change, 0), ceiling)
	difference := before - m.state.balance
	switch {
	case e.Seq > m.seq+1:
		m.say("Lost %s. A repair record stands for the net change, %s.", span("record", m.seq+1, e.Seq-1), difference)
		m.proven += difference
		m.gapSinceCheckpoint, m.gapSinceMove = true, true
		m.bridge(difference, "")
	case e.Kind == KindCreate:
		before = 0
	case difference != 0:
		m.say("The balance of record %d is out by %s. A repair record stands for that.", e.Seq, difference)
		m.bridge(difference, "")
	}
	m.seq, m.proven = e.Seq, min(m.proven+e.Change, e.Balance)
	e.Change = e.Balance - before
	if local := m.state.marks[""]; m.gapSinceMove && e.Kind != KindPlay && e.Kind != kindCheckpoint && e.Staked != local.staked {
		// A lost move changed the stake. One that was settled must not be returned again.
		if local.staked == 0 {
			local.key = Key{Round: min(local.key.Round+1, maxCount)}
		}
		m.bridge(0, tableAttribute+"="+encodeKey(local.key)+" "+e.Staked.Decimal())
	}
}

// reconcile makes a checkpoint and the records before it agree. It knows better
// than they only if some are lost.
func (m *mender) reconcile(e *entry) {
	stated := e.stated()
	switch {
	case stated.lasting() == m.state.lasting():
	case m.gapSinceCheckpoint:
		m.bridge(0, e.attributes)
	default:
		m.say("Rewrote the checkpoint in record %d from the records before it.", e.Seq)
		if hash := stated.attributes[passwordAttribute]; hash != "" && m.state.attributes[passwordAttribute] == "" {
			m.bridge(0, passwordAttribute+"="+hash)
		}
	}
	e.attributes, e.Staked, m.gapSinceCheckpoint = m.state.lasting(), m.state.marks[""].staked, false
}

func (m *mender) finish() {
	if excess := m.state.balance - max(m.proven, 0); excess > 0 {
		m.say("Took off %s, which the records' own sums do not support.", excess)
		m.bridge(-excess, "")
	}
	round, staked := m.state.round, m.state.marks[""].staked
	if n := len(round); n > 0 && !m.gapSinceMove && round[n-1].Key.Step == n-1 {
		m.say("A round is open, with %s staked. It goes on from its last intact step.", staked)
		return
	}
	if staked > 0 {
		m.say("The open round may have lost a step. The next login voids it, and returns the stake of %s.", staked)
	}
	if len(round) > 0 {
		m.add(kindCheckpoint, 0, m.state.lasting()) // What is left of the round must not be resumed.
	}
}
