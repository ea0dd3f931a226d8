package account

import (
	"errors"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// maxDamage is how many faults a Report lists.
const maxDamage = 1000

// Report is what [Store.Check] found, and what [Store.Repair] did about it.
type Report struct {
	// Path is the journal's.
	Path string
	// Records counts those that are intact, or after a repair those that were kept.
	Records int
	// Damage has the first thousand faults. It is empty if the journal was whole.
	Damage []Damage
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
	c := checker{Report: Report{Path: s.journalPath(id)}, state: blankState(), stateIsWhole: true}
	for piece, err := range journal.Inspect(s.fs, c.Path) {
		if err != nil {
			return Report{Path: c.Path}, orNotFound(id, err)
		}
		if reason := c.judge(piece); reason != "" {
			c.stateIsWhole = false
			c.note(Damage{piece.Line, reason})
		}
	}
	return c.Report, nil
}

// A checker goes through a journal's pieces in order, and notes each fault.
type checker struct {
	Report
	chain chain
	state state
	// highestSeq is the highest record number so far.
	highestSeq int
	// afterFault is set if the last piece was no record, which explains a gap.
	afterFault bool
	// stateIsWhole is set while state has every record since a checkpoint.
	stateIsWhole bool
}

func (c *checker) note(d Damage) {
	if n := len(c.Damage); n < maxDamage && (n == 0 || c.Damage[n-1] != d) {
		c.Damage = append(c.Damage, d)
	}
}

// judge returns what is wrong with a piece, or "".
func (c *checker) judge(p journal.Piece) string {
	highest := c.highestSeq
	gapExplained := c.afterFault
	c.afterFault = p.Fault != ""
	if c.afterFault {
		return p.Fault
	}
	c.Records++
	if p.Seq <= highest {
		return lang.Sprintf("record %d is repeated or out of order", p.Seq)
	}
	c.highestSeq = p.Seq
	if p.Seq > highest+1 {
		c.chain = chain{}
		c.stateIsWhole = false
		if !gapExplained {
			first, last := highest+1, p.Seq-1
			c.note(Damage{p.Line, lang.Plural(last-first+1, "record %d should come before this line", "records %d to %d should come before this line", first, last)})
		}
	}
	if !new(entry).decodeAlone(p.Record) {
		c.chain = chain{}
		return lang.Text("a field or an attribute is missing or malformed")
	}
	if damage, ok := errors.AsType[journal.DamageError](c.chain.follow(p.Record)); ok {
		return damage.Reason
	}
	return c.add(c.chain.last)
}

func (c *checker) add(e entry) (reason string) {
	switch {
	case e.Kind == KindPlay && !e.Key.after(c.state.tables[e.Key.Table].key):
		return lang.Sprintf("step %s is not after its table's last", encodeKey(e.Key))
	case e.Kind.isCheckpoint():
		stated := e.ownState()
		// A repair calls a round off by a checkpoint that leaves it out.
		sameRound := len(stated.round) == 0 || stated.openSteps() == c.state.openSteps()
		if c.stateIsWhole && (stated.checkpoint() != c.state.checkpoint() || !sameRound) {
			return lang.Text("the checkpoint disagrees with the records before it")
		}
		c.state = stated
		c.stateIsWhole = true
	default:
		c.state.apply(e)
	}
	return ""
}
