package shared

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/google/uuid"
)

// Audit compares every table's log with the journals, and changes nothing. It is
// safe while a server runs: an account that moves meanwhile is left out.
func (all *Tables) Audit() ([]Finding, error) {
	survey := all.Survey()
	ids, err := all.Known(survey)
	var findings []Finding
	for _, id := range ids {
		for _, f := range all.auditTable(id, survey.at(id)) {
			f.Table = id
			findings = append(findings, f)
		}
	}
	return findings, err
}

func (all *Tables) auditTable(tableID string, players []uuid.UUID) (findings []Finding) {
	// A journal that reads the same before and after the log stood so when the log was read.
	before := map[uuid.UUID]mark{}
	for _, id := range players {
		before[id], _ = all.held(id, tableID) // A failure is met again below.
	}
	log := all.newLog(tableID)
	witnessed := log.witness.version()
	s, err := log.read()
	behind := LogOlder
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s, behind = lostState(), LogMissing
	case err != nil:
		return []Finding{{Kind: LogUnreadable, Err: err}}
	}
	if witnessed > s.Version {
		findings = append(findings, Finding{Kind: behind})
	}
	if err := s.checkRound(); err != nil {
		findings = append(findings, Finding{Kind: RoundUnplayable, Err: err})
	}
	void := len(findings) > 0
	ids := slices.DeleteFunc(s.accounts(players), func(id uuid.UUID) bool {
		held, err := all.held(id, tableID)
		switch {
		case (s.seen[id] != mark{} || s.hasMoneyOf(id)) && all.Accounts.IsLost(id, err):
			findings = append(findings, s.withMoneyKept(Finding{Kind: JournalMissing, Account: id}))
		case err != nil && s.hasMoneyOf(id):
			findings = append(findings, s.withMoneyKept(Finding{Kind: AccountUnavailable, Account: id, Err: err}))
		case err == nil && held == before[id] && s.review(id, held).ahead:
			findings = append(findings, Finding{Kind: behind, Account: id})
			void = true
		}
		return err != nil || held != before[id]
	})
	if void {
		s.voidRound(0)
	}
	for _, id := range ids {
		findings = append(findings, s.review(id, before[id]).findings(id)...)
	}
	return findings
}

// withMoneyKept adds to a finding what the table holds for its account.
func (s *state) withMoneyKept(f Finding) Finding {
	f.Amount = max(0, slices.DeleteFunc(s.Owed.to(f.Account), func(p posting) bool { return p.Parked }).sum())
	if p := s.player(f.Account); p != nil && !s.isOut(p.ID) {
		f.Staked = p.Posted.Staked
	}
	return f
}

// findings says what a reconciliation would act on.
func (r review) findings(id uuid.UUID) (findings []Finding) {
	note := func(found bool, f Finding) {
		if found {
			f.Account = id
			findings = append(findings, f)
		}
	}
	note(r.older, Finding{Kind: JournalOlder})
	note(len(r.due) > 0, Finding{Kind: PostingDue, Amount: r.due.sum()})
	note(len(r.unsound) > 0, Finding{Kind: PostingDropped, Amount: r.unsound.sum()})
	note(r.stranded(), Finding{Kind: StakeStranded, Amount: r.end.Staked})
	return findings
}
