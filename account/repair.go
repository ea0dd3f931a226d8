package account

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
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
	m := &mender{state: blankState(), time: s.timestamp()}
	survivors := journal.NewSorter(s.fs, report.Path)
	defer survivors.Close()
	if err := s.findSurvivors(report.Path, m, survivors); err != nil {
		return report, err
	}
	original, err := journal.Rewrite(s.fs, report.Path, func(add func(text string)) error {
		m.output = add
		return s.mend(id, m, survivors)
	})
	if err == nil {
		report.Original = original
		report.Records = m.kept
		report.Repairs = m.notes
	}
	return report, err
}

// mend has m write the whole journal that takes the place of a damaged one.
func (s *Store) mend(id uuid.UUID, m *mender, survivors *journal.Sorter) error {
	others, err := s.List()
	if err != nil {
		return err
	}
	others = slices.DeleteFunc(others, func(info Info) bool { return info.ID == id })
	spare := "Recovered " + id.String()[:8] //lang:english The name is stored.
	for n := 2; len(withName(others, spare)) > 0; n++ {
		spare = fmt.Sprintf("Recovered %.8s %d", id, n) //lang:english The name is stored.
	}
	recreate := func() {
		path := s.journalPath(id)
		salvaged := state{attributes: salvageAttributes(s.fs, path)}
		m.create(cmp.Or(salvageName(s.fs, path), spare), cmp.Or(numberIn(id), salvaged.info(id).Number))
	}
	for record, err := range survivors.Sorted() {
		if err != nil {
			return err
		}
		var e entry
		e.decode(record) // Only those that decode are survivors.
		if m.written == 0 && e.Kind != KindCreate {
			m.time = e.Time
			recreate()
		}
		m.keep(e)
	}
	if m.written == 0 {
		recreate()
	}
	m.sumUpDetails()
	if name := m.state.name(); len(withName(others, name)) > 0 {
		m.say("Another account is named %s, so this one is now %s.", quote(name), quote(spare))
		m.bridge(0, nameAttribute+"="+spare)
	}
	m.warn(id)
	m.finish()
	return nil
}

// findSurvivors adds the intact records to survivors, and has m tell of the rest.
// Of two records with one number, that with less money will be first.
func (s *Store) findSurvivors(path string, m *mender, survivors *journal.Sorter) error {
	var lost lostLines
	for p, err := range journal.Inspect(s.fs, path) {
		var e entry
		switch {
		case err != nil:
			return err
		case p.Fault != "" || !e.decodeAlone(p.Record) || (e.Kind == KindCreate) != (e.Seq == 1):
			lost.add(p)
		case !e.Kind.known():
			return fault.New("%w: line %d of %s is of kind %.20q, which this version cannot repair", ErrFormat, p.Line, text.Safe(path), e.Kind).
				WithHint("upgrade twentyone")
		default:
			m.drop(lost, m.detail, "")
			lost = lostLines{}
			if err := survivors.Add(p.Record, int64(e.Balance)); err != nil {
				return err
			}
		}
	}
	m.drop(lost, m.say, " "+lang.Text("No intact record follows, so any change of the balance there is lost."))
	return nil
}

// lostLines sums up a run of pieces that cannot be kept. Its zero value is no run.
type lostLines struct {
	first, last  int
	heldPassword bool
}

func (l *lostLines) add(p journal.Piece) {
	if len(strings.TrimSpace(p.Text)) < 2 {
		return
	}
	l.first = cmp.Or(l.first, p.Line)
	l.last = p.Line
	l.heldPassword = l.heldPassword || strings.Contains(p.Text, "\t"+passwordAttribute+"=") || strings.Contains(p.Text, "$argon2id$")
}
