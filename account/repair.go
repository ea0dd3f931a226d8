package account

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Repair makes a damaged journal whole, and keeps the original beside it. It
// leaves a whole one alone, and fails with [ErrInUse] if the account is open.
//
// Every intact record is kept, and a record of [KindRepair] bridges each gap.
// The balance is the one after the last intact record, or less if the records'
// own sums do not reach that.
func (s *Store) Repair(id uuid.UUID) (Report, error) {
	report, err := s.Check(id)
	if err != nil || len(report.Damage) == 0 {
		return report, err
	}
	lock, err := s.lockAccount(id)
	if err != nil {
		return report, err
	}
	defer func() { _ = lock.Close() }() // Nothing was written to it.
	unlock, err := s.lockNames()
	if err != nil {
		return report, err
	}
	defer unlock()
	if report, err = s.Check(id); err != nil || len(report.Damage) == 0 {
		return report, err // Someone else was first.
	}
	m, err := s.mend(id)
	if err != nil {
		return report, err
	}
	original, err := journal.Rewrite(s.fs, report.Path, m.texts)
	if err == nil {
		report.Original = original
		report.Records = m.kept
		report.Repairs = m.notes
	}
	return report, err
}

// mend works out the whole journal that takes the place of a damaged one. It writes
// nothing.
func (s *Store) mend(id uuid.UUID) (*mender, error) {
	path := s.journalPath(id)
	m := &mender{state: blankState(), time: s.timestamp()}
	entries, err := s.survivors(path, m)
	if err != nil {
		return nil, err
	}
	others, err := s.List()
	if err != nil {
		return nil, err
	}
	others = slices.DeleteFunc(others, func(info Info) bool { return info.ID == id })
	spare := "Recovered " + id.String()[:8]
	for n := 2; len(withName(others, spare)) > 0; n++ {
		spare = fmt.Sprintf("Recovered %.8s %d", id, n)
	}
	if len(entries) == 0 || entries[0].Kind != KindCreate {
		salvaged := state{attributes: salvageAttributes(s.fs, path)}
		m.create(cmp.Or(salvageName(s.fs, path), spare), cmp.Or(numberIn(id), salvaged.info(id).Number), entries)
	}
	for _, e := range entries {
		m.keep(e)
	}
	if name := m.state.name(); len(withName(others, name)) > 0 {
		m.say("Another account is named %s, so this one is now %s.", quote(name), quote(spare))
		m.bridge(0, nameAttribute+"="+spare)
	}
	m.warn(id)
	m.finish()
	return m, nil
}

// survivors returns the intact records in their order. Of two with one number,
// that with less money is first.
func (s *Store) survivors(path string, m *mender) ([]entry, error) {
	var entries []entry
	var lost []journal.Piece
	for p, err := range journal.Inspect(s.fs, path) {
		var e entry
		switch {
		case err != nil:
			return nil, err
		case p.Fault != "" || !e.decodeAlone(p.Record) || (e.Kind == KindCreate) != (e.Seq == 1):
			lost = append(lost, p)
		case !e.Kind.known():
			return nil, fault.New("%w: line %d of %s is of kind %.20q, which this version cannot repair", ErrFormat, p.Line, text.Safe(path), e.Kind).
				WithHint("upgrade twentyone")
		default:
			m.drop(lost, "")
			entries = append(entries, e)
			lost = nil
		}
	}
	m.drop(lost, " No intact record follows, so any change of the balance there is lost.")
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Seq, b.Seq), cmp.Compare(a.Balance, b.Balance))
	})
	return entries, nil
}
