package account

import (
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/journal"
)

const maxDamage = 1000 // lines in a Report

// Report is what [Store.Check] found, and what [Store.Repair] did about it.
type Report struct {
	Path    string   // of the journal
	Records int      // that are intact; after a repair, that were kept
	Damage  []Damage // the first thousand faults; none if the journal was whole
	// Original is the copy of the damaged journal, if it was repaired.
	Original string
	// Repairs says in sentences what was lost, and what was done about it.
	Repairs []string
}

// Damage is a fault in a journal.
type Damage struct {
	Line   int
	Reason string
}

// Check reads all of an account's journal and reports every fault, even a torn
// last record, which [Store.Open] would set aside. It takes no lock and changes
// nothing. Damage is not an error. A journal that lost only whole lines at its
// very end looks whole.
func (s *Store) Check(id uuid.UUID) (Report, error) {
	c := checker{Report: Report{Path: s.journalPath(id)}, state: blankState(), sure: true}
	for piece, err := range journal.Inspect(s.fs, c.Path) {
		if err != nil {
			return Report{Path: c.Path}, orNotFound(id, err)
		}
		if reason := c.judge(piece); reason != "" {
			c.sure = false
			c.note(Damage{piece.Line, reason})
		}
	}
	return c.Report, nil
}

type checker struct {
	Report
	chain   chain
	state   state
	highest int  // record number so far
	unread  bool // the piece before was no record, which explains a gap
	sure    bool // state has all the records since a checkpoint
}

func (c *checker) note(d Damage) {
	if n := len(c.Damage); n < maxDamage && (n == 0 || c.Damage[n-1] != d) {
		c.Damage = append(c.Damage, d)
	}
}

// judge returns what is wrong with a piece, or "".
func (c *checker) judge(p journal.Piece) string {
	highest, unread := c.highest, c.unread
	if c.unread = p.Fault != ""; c.unread {
		return p.Fault
	}
	c.Records++
	if p.Seq <= highest {
		return fmt.Sprintf("record %d is repeated or out of order", p.Seq)
	}
	c.highest = p.Seq
	if p.Seq > highest+1 {
		c.chain, c.sure = chain{}, false
		if !unread {
			c.note(Damage{p.Line, span("record", highest+1, p.Seq-1) + " should come before this line"})
		}
	}
	if !new(entry).sound(p.Record) {
		c.chain = chain{}
		return "a field or an attribute is missing or malformed"
	}
	if damage, ok := errors.AsType[journal.DamageError](c.chain.follow(p.Record)); ok {
		return damage.Reason
	}
	return c.add(c.chain.last)
}

func (c *checker) add(e entry) (reason string) {
	switch {
	case e.Kind == KindPlay && !e.Key.after(c.state.marks[e.Key.Table].key):
		return fmt.Sprintf("step %s is not after its table's last", encodeKey(e.Key))
	case e.Kind == kindCheckpoint:
		stated := e.stated()
		if c.sure && stated.lasting() != c.state.lasting() {
			return "the checkpoint disagrees with the records before it"
		}
		c.state, c.sure = stated, true
	default:
		c.state.apply(e)
	}
	return ""
}

// sound decodes a record, and reports whether it makes sense on its own.
func (e *entry) sound(r journal.Record) bool {
	if !e.decode(r) || strings.Contains(r.Text, "\r") || e.Kind == kindCheckpoint && e.Change != 0 {
		return false
	}
	if e.Kind == KindPlay {
		return e.Key.Round > 0
	}
	s := blankState()
	if e.Kind != KindCreate && e.Kind != kindCheckpoint {
		s.attributes[nameAttribute] = "known"
	}
	return s.apply(*e)
}

// stated is the state that a record's own attributes give.
func (e *entry) stated() state {
	s := blankState()
	s.apply(*e)
	return s
}

func span(noun string, first, last int) string {
	if first == last {
		return fmt.Sprintf("%s %d", noun, first)
	}
	return fmt.Sprintf("%ss %d to %d", noun, first, last)
}
