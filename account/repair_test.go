package account

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// editLine changes one line of a journal, counted from 1.
func editLine(t *testing.T, s *Store, id uuid.UUID, line int, edit func(string) string) {
	data, err := os.ReadFile(s.journalPath(id))
	must(t, err)
	lines := strings.Split(string(data), "\n")
	lines[line-1] = edit(lines[line-1])
	must(t, os.WriteFile(s.journalPath(id), []byte(strings.Join(lines, "\n")), 0o600))
}

func garbage(string) string    { return "garbage" }
func misspelt(s string) string { return strings.Replace(s, "2026", "2027", 1) }

func repairs(t *testing.T, s *Store, id uuid.UUID) string {
	report, err := s.Repair(id)
	must(t, err)
	return strings.Join(report.Repairs, " ")
}

func TestDamageNeverLetsANumberBeImportedTwice(t *testing.T) {
	t.Parallel()
	renumbered := func(s string) string { return strings.Replace(s, "number=2", "number=3", 1) }
	for _, edit := range []func(string) string{garbage, misspelt, renumbered} {
		for deposits := range 2 {
			s := quickStore(t)
			info, err := s.Import(2, 64000)
			must(t, err)
			a := reopen(t, &Account{store: s, id: info.ID})
			for range deposits {
				must(t, a.Deposit(500))
			}
			must(t, a.Close())
			editLine(t, s, info.ID, 1, edit)
			for _, when := range []string{"before", "after"} {
				if got, err := s.Import(2, 64000); !errors.Is(err, ErrExists) || got.ID != info.ID {
					t.Errorf("%s the repair: %+v, %v", when, got, err)
				}
				repairs(t, s, info.ID)
			}
		}
	}
}

func TestImportWaitsOnlyForAnUnknownNumber(t *testing.T) {
	t.Parallel()
	for line, want := range map[int]error{1: ErrDamaged, 2: nil} {
		s := quickStore(t)
		a := openNew(t, s, 1)
		must(t, errors.Join(a.Deposit(1), a.Deposit(1), a.Close()))
		editLine(t, s, a.id, line, garbage)
		_, err := s.Import(1, 1)
		if !errors.Is(err, want) {
			t.Fatalf("line %d: %v", line, err)
		}
		if err == nil {
			continue
		}
		if !strings.Contains(err.Error(), a.id.String()) || !strings.Contains(fault.Hint(err), "--repair") {
			t.Errorf("%v: %s", err, fault.Hint(err))
		}
		repairs(t, s, a.id)
		_, err = s.Import(1, 1)
		must(t, err)
	}
}

func TestRepairSaysThatThePasswordIsGone(t *testing.T) {
	t.Parallel()
	for _, edit := range []func(string) string{garbage, misspelt} {
		s := quickStore(t)
		info, err := s.CreateWithPassword("Ada", 1, "one")
		must(t, err)
		editLine(t, s, info.ID, 1, edit)
		if said := repairs(t, s, info.ID); !strings.Contains(said, "the account now has no password: set one with") {
			t.Error(said)
		}
	}
}

func TestRepairNamesASharedTablesLastIntactStep(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	a := openNew(t, s, 1)
	must(t, errors.Join(a.Post(Posting{Key: Key{"main", 1, 0}}), a.Post(Posting{Key: Key{"main", 1, 1}}), a.Deposit(1), a.Close()))
	editLine(t, s, a.id, 3, garbage)
	if said := repairs(t, s, a.id); !strings.Contains(said, "shared table is main/1.0") {
		t.Error(said)
	}
}

func TestALostPayoutIsNotPaidAgain(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	a := openNew(t, s, 100_00)
	payout := Posting{Key: Key{Table: "1", Round: 1, Step: 2}, Change: 20_00}
	must(t, a.Post(Posting{Key: Key{Table: "1", Round: 1, Step: 1}, Change: -10_00, Staked: 10_00}))
	must(t, a.Post(payout))
	must(t, a.Deposit(1_00))
	must(t, a.Close())
	editLine(t, s, a.id, 3, garbage)
	repairs(t, s, a.id)

	a = reopen(t, a)
	returned, err := a.ReturnStake("1")
	must(t, err)
	if err := a.Post(payout); !errors.Is(err, ErrPosted) || returned != 0 || a.Info().Balance != 111_00 {
		t.Errorf("%s was returned, the payout got %v, and the account is %+v", returned, err, a.Info())
	}
}
