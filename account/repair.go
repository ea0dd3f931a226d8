package account

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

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
		report.Original, report.Records, report.Repairs = original, m.kept, m.notes
	}
	return report, err
}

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
	for n := 2; len(named(others, spare)) > 0; n++ {
		spare = fmt.Sprintf("Recovered %.8s %d", id, n)
	}
	if len(entries) == 0 || entries[0].Kind != KindCreate {
		salvaged := state{attributes: s.salvageAttributes(path)}
		m.create(cmp.Or(s.salvageName(path), spare), cmp.Or(numberIn(id), salvaged.info(id).Number), entries)
	}
	for _, e := range entries {
		m.keep(e)
	}
	if name := m.state.name(); len(named(others, name)) > 0 {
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
		case p.Fault != "" || !e.sound(p.Record) || (e.Kind == KindCreate) != (e.Seq == 1):
			lost = append(lost, p)
		case !e.Kind.known():
			return nil, fault.New("%w: line %d of %s is of kind %.20q, which this version cannot repair", ErrFormat, p.Line, text.Safe(path), e.Kind).
				WithHint("upgrade twentyone")
		default:
			m.drop(lost, "")
			entries, lost = append(entries, e), nil
		}
	}
	m.drop(lost, " No intact record follows, so any change of the balance there is lost.")
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Seq, b.Seq), cmp.Compare(a.Balance, b.Balance))
	})
	return entries, nil
}

// drop tells of a run of pieces that cannot be kept.
func (m *mender) drop(run []journal.Piece, effect string) {
	run = slices.DeleteFunc(run, func(p journal.Piece) bool { return len(strings.TrimSpace(p.Text)) < 2 })
	if len(run) == 0 {
		return
	}
	m.droppedPassword = m.droppedPassword || slices.ContainsFunc(run, func(p journal.Piece) bool {
		return strings.Contains(p.Text, "\t"+passwordAttribute+"=") || strings.Contains(p.Text, "$argon2id$")
	})
	m.say("Could not keep the damaged text of %s.%s", span("line", run[0].Line, run[len(run)-1].Line), effect)
}

// warn tells what lost records may have held, beside money.
func (m *mender) warn(id uuid.UUID) {
	setOne := fmt.Sprintf("set one with `twentyone account password %.8s`", id)
	switch guarded := m.state.attributes[passwordAttribute] != ""; {
	case guarded && m.droppedPassword:
		m.say("A damaged line held a password. The account has the one in its newest intact record.")
	case m.droppedPassword:
		m.say("A damaged line held a password, so the account now has no password: %s.", setOne)
	case !guarded && (m.gapSinceCheckpoint || m.kept == 0):
		m.say("If a lost record held a password, the account now has no password: %s.", setOne)
	}
	for _, table := range slices.Sorted(maps.Keys(m.state.marks)) {
		if table != "" && m.gapSinceCheckpoint {
			m.say("The last intact step at a shared table is %s. If a later one is lost, it could be posted again.",
				text.Safe(encodeKey(m.state.marks[table].key)))
		}
	}
}
