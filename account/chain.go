package account

import (
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// chain decodes a journal's records in order, and checks that each follows
// from the one before.
type chain struct {
	path string
	last entry
}

func (c *chain) follow(r journal.Record) error {
	e := &c.last
	before := e.Balance
	midway := e.Seq == 0 && r.Seq > 1 // The chain starts here, so no balance comes before.
	reason := ""
	switch {
	case !e.decode(r):
		reason = lang.Text("a field is malformed")
	case !e.Kind.known():
		unknown := journal.Damage(c.path, r.Seq, lang.Sprintf("this version knows no record of kind %.20q", e.Kind))
		return fault.New("%w", unknown).WithHint("a newer twentyone wrote it: upgrade")
	case (e.Kind == KindCreate) != (r.Seq == 1):
		reason = lang.Text("the first record, and no other, must create the account")
	case !midway && before+e.Change != e.Balance:
		reason = lang.Sprintf("a balance of %s and a change of %s do not make %s", before, e.Change, e.Balance)
	default:
		return nil
	}
	return journal.Damage(c.path, r.Seq, reason)
}
