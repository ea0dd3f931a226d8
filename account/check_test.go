package account

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

var damageRounds = flag.Int("damage-rounds", longtest.Size(8, 20), "how many rounds the journal to spoil holds")

// playedJournal returns a closed account, its journal and how it stood after each line.
func playedJournal(t testing.TB, rounds int) (s *Store, id uuid.UUID, content string, after []Info) {
	s = quickStore(t)
	a := openNew(t, s, 100_000)
	for round := 1; round <= rounds; round++ {
		must(t, a.Post(Posting{Key: Key{Round: round}, Change: -500, Staked: 500, Secret: "shoe"}))
		if round%4 == 0 {
			must(t, a.Withdraw(7))
		}
		must(t, a.Post(Posting{Key: Key{Round: round, Step: 1}, Change: Cents(round % 3 * 500)}))
		must(t, a.Deposit(Cents(round)))
	}
	must(t, a.Close())
	for r, err := range journal.Forward(s.fs, s.journalPath(a.id)) {
		var e entry
		if !e.decode(r) {
			t.Fatal(r, err)
		}
		after = append(after, Info{Balance: e.Balance, Staked: e.Staked})
	}
	data, err := os.ReadFile(s.journalPath(a.id))
	must(t, err)
	return s, a.id, string(data), after
}

func spoil(t *rapid.T, content string) string {
	if content == "" {
		return ""
	}
	lines := strings.SplitAfter(content, "\n")
	line := rapid.IntRange(0, len(lines)-1)
	i, j := line.Draw(t, "i"), line.Draw(t, "j")
	at := len(content) - 1 - rapid.IntRange(0, len(content)-1).Draw(t, "from the end")
	switch rapid.IntRange(0, 4).Draw(t, "how") {
	case 0:
		data := []byte(content)
		data[at] ^= rapid.ByteMin(1).Draw(t, "bits")
		return string(data)
	case 1:
		lines = slices.Delete(lines, min(i, j), max(i, j))
	case 2:
		lines = slices.Insert(lines, j, lines[i])
	case 3:
		lines[i], lines[j] = lines[j], lines[i]
	default:
		return content[:at]
	}
	return strings.Join(lines, "")
}

// checkAndRepair fails unless Check finds all that stops a reader, and Repair
// leaves a journal that every reader takes.
func checkAndRepair(t rapid.TB, s *Store, id uuid.UUID, content string) (report Report) {
	path := s.journalPath(id)
	_ = os.Remove(path) // Overwriting makes ext4 flush the file, which is slow.
	err := os.WriteFile(path, []byte(content), 0o600)
	read := func() error {
		for _, err := range s.Records(id) {
			if err != nil {
				return err
			}
		}
		return s.read(id).Err
	}
	unreadable := read()
	if err == nil {
		report, err = s.Repair(id)
	}
	if errors.Is(err, ErrFormat) {
		return report
	}
	if err != nil || unreadable != nil && len(report.Damage) == 0 {
		t.Fatalf("repair: %v; reading: %v", err, unreadable)
	}
	if again, err := s.Check(id); err != nil || again.Damage != nil || read() != nil {
		t.Fatalf("after the repair: %v, %v, %v", again, err, read())
	}
	if report.Original != "" {
		path = report.Original
		defer func() { _ = os.Remove(path) }()
	}
	if kept, _ := os.ReadFile(path); !bytes.Equal(kept, []byte(content)) {
		t.Fatalf("the original was not kept")
	}
	return report
}

func TestAnyDamageIsFoundAndRepaired(t *testing.T) {
	t.Parallel()
	s, id, whole, after := playedJournal(t, *damageRounds)
	lines := strings.Split(strings.TrimSpace(whole), "\n")
	rapid.Check(t, func(t *rapid.T) {
		content := whole
		for range rapid.IntRange(1, 3).Draw(t, "faults") {
			content = spoil(t, content)
		}
		report := checkAndRepair(t, s, id, content)
		trimmed := strings.TrimRight(content, " \t\r\n")
		if looksWhole := strings.HasPrefix(whole, trimmed+"\n"); looksWhole != (report.Damage == nil) {
			t.Fatalf("looks whole: %t, but found %v", looksWhole, report.Damage)
		}
		var want Info
		for i, line := range lines {
			if strings.Contains(content, line) {
				want = after[i]
			}
		}
		if got := s.read(id); got.Balance != want.Balance || got.Staked != want.Staked {
			t.Fatalf("got %+v, want %+v: %q", got, want, report.Repairs)
		}
	})
}

func TestEditorsDoNoLastingHarm(t *testing.T) {
	t.Parallel()
	s, id, whole, after := playedJournal(t, 3)
	if r := checkAndRepair(t, s, id, disk.BOM+strings.ReplaceAll(whole, "\n", "\r\n")+"\r\n"); r.Damage != nil {
		t.Error(r.Damage)
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(whole, ""), "\x00") + "\x00"
	for _, content := range []string{utf16, strings.ReplaceAll(whole, "\n", "\r"), strings.Repeat("\x00", 1<<20) + whole} {
		if r := checkAndRepair(t, s, id, content); r.Damage == nil || r.Records != len(after) {
			t.Errorf("%+v", r)
		}
	}
}

func TestWrongSumsYieldTheSmallerFigure(t *testing.T) {
	t.Parallel()
	for record, want := range map[string]Cents{
		"deposit\t+1.00\t900.00\t0.00":                           200,
		"deposit\t+900.00\t2.00\t0.00":                           200,
		"checkpoint\t0.00\t900.00\t0.00\tname=Ada":               100,
		"checkpoint\t0.00\t1.00\t0.00\tname=Ada\ttable=1.0 9.00": 100,
	} {
		s, id := quickStore(t), uuid.New()
		plant(t, s, id, created+"Ada", stamp+record)
		r, err := s.Repair(id)
		must(t, err)
		if got := s.read(id); len(r.Damage) != 1 || r.Damage[0].Line != 2 || got.Balance+got.Staked != want {
			t.Errorf("%q: %+v, %+v", record, r, got)
		}
	}
}

func TestACheckpointRestoresWhatWasLost(t *testing.T) {
	t.Parallel()
	s, id := quickStore(t), uuid.New()
	lasting := "name=Ada\tpassword=hash\tsecret=shoe\ttable=3.1 0.00"
	plant(t, s, id, "lost", stamp+"checkpoint\t0.00\t1.00\t0.00\t"+lasting)
	_, err := s.Repair(id)
	must(t, err)
	records, err := journal.Recent(s.fs, s.journalPath(id), isCheckpoint)
	must(t, err)
	if st, err := replay("", records); err != nil || st.checkpoint() != lasting || st.balance != 100 {
		t.Errorf("%+v, %v", st, err)
	}
}

func TestALiveWriterIsNoDamage(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	a := openNew(t, s, 1)
	done := make(chan error, 1)
	go func() {
		var err error
		for range 2000 {
			err = errors.Join(err, a.Deposit(1))
		}
		done <- err
	}()
	for len(done) == 0 {
		if r, err := s.Check(a.id); err != nil || r.Damage != nil {
			t.Error(r, err)
		}
	}
	must(t, <-done)
}

func FuzzCheckAndRepair(f *testing.F) {
	s, id, whole, _ := playedJournal(f, 2)
	f.Add(whole)
	f.Add(strings.Replace(whole, "\n", "", 2))
	f.Add("")
	f.Fuzz(func(t *testing.T, content string) { checkAndRepair(t, s, id, content) })
}
