package challenge

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/backup"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// standing is the part of a view that must outlast a crash.
func standing(s *Seat) table.View {
	v := s.View()
	if v.Open() {
		return table.View{Balance: v.Balance, Next: v.Next, LastBets: v.LastBets, Round: v.Round, Legal: v.Legal, Shoe: v.Shoe}
	}
	return table.View{Balance: v.Balance, Next: v.Next, LastBets: v.LastBets}
}

func TestACrashAtAnyPointLosesNothingThatWasShown(t *testing.T) {
	f, fsys := inMemory(0)
	whole := sit(t, f, "friends")
	views := []table.View{standing(whole)}
	for !whole.Progress().Finished {
		must(t, byChart(whole))
		views = append(views, standing(whole))
	}
	for crash := range fsys.Ops() * longtest.Size(2, 10) {
		at := 1 + crash%fsys.Ops()
		f, crashing := inMemory(uint64(crash))
		crashing.CrashAt(at)
		shown := 0
		s, err := f.open("Ada", whole.attempt.code)
		for err == nil && !s.Progress().Finished {
			if err = byChart(s); err == nil {
				shown++
			}
		}
		if crash < fsys.Ops() {
			crashing.Restart()
		} else {
			crashing.PowerCut()
		}
		if s = sit(t, f, "friends"); !s.Progress().Replay {
			isNow := func(v table.View) bool { return reflect.DeepEqual(v, standing(s)) }
			if !slices.ContainsFunc(views[shown:min(shown+2, len(views))], isNow) {
				t.Fatalf("crash %d came after %d moves, and resumes at %+v", crash, shown, s.View())
			}
			playOut(t, s, byChart)
		}
		crashing.PowerCut()
		if past, err := f.past(); err != nil || len(past) != 1 || past[0].Chips != whole.Progress().Chips {
			t.Fatalf("crash %d ends with %+v, %v", crash, past, err)
		}
	}
}

func TestAMoveThatIsNotSavedIsNotShown(t *testing.T) {
	f, fsys := inMemory(1)
	s := sit(t, f, "friends")
	for !s.View().Open() {
		must(t, timidly(s))
	}
	for _, ok, _ := s.Next(); ok; {
		_, ok, _ = s.Next()
	}
	view, progress := s.View(), s.Progress()
	fsys.CrashAt(1)
	err := timidly(s)
	_, updated, _ := s.Next()
	if err == nil || updated || s.Events() != nil || s.Progress() != progress || !reflect.DeepEqual(s.View(), view) {
		t.Errorf("after %v the table shows %+v", err, s.View())
	}
	fsys.Restart()
	if again := timidly(s); !errors.Is(again, err) {
		t.Errorf("the next move gives %v", again)
	}
}

// sampleFolder holds a copy of the frozen sample, which is a finished challenge.
func sampleFolder(t *testing.T) (f folder, code Code, sample []byte) {
	t.Helper()
	f = folder{fs: disk.OS, dir: t.TempDir()}
	must(t, os.CopyFS(f.dir, os.DirFS("testdata/format-1")))
	code = codeOf(t, "2026-12-03")
	sample, err := os.ReadFile(f.path(code, false))
	must(t, err)
	return f, code, sample
}

func TestTheFrozenSampleOpens(t *testing.T) {
	f, code, _ := sampleFolder(t)
	a, err := f.read(code, false)
	must(t, err)
	r, err := a.Result(t.Context())
	must(t, err)
	if got, want := strings.Join(r.Share(), "\n"), "twentyone challenge 2026-12-03\n🟥🟥🟩🟩🟩🟩🟥\n🟩🟩🟩🟥🟥🟩🟥\n🟩🟥🟨🟥🟩🟩🟥\n€2,037.50, gold, 86% right"; got != want {
		t.Errorf("it is shared as %q", got)
	}
	if got, want := strings.Join(r.ShareASCII(), "\n"), "twentyone challenge 2026-12-03\n--++++-\n+++--+-\n+-=-++-\nEUR 2,037.50, gold, 86% right"; got != want {
		t.Errorf("it is shared in ASCII as %q", got)
	}
	want := []Entry{{Code: code, Time: r.History[Rounds-1].Time, Rounds: r.Played, Chips: r.Chips, Medal: r.Medal}}
	if past, err := f.past(); err != nil || !reflect.DeepEqual(past, want) {
		t.Errorf("the past is %+v, %v", past, err)
	}
	if s := sit(t, f, "2026-12-03"); !s.Progress().Replay || !s.View().Open() {
		t.Errorf("its replay resumes at %+v", s.Progress())
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	rewritten := func(old, replacement string) func(string, []byte) error {
		return func(path string, sample []byte) error {
			_, err := journal.Rewrite(disk.OS, path, func(add func(string)) error {
				for line := range strings.Lines(strings.Replace(string(sample), old, replacement, 1)) {
					add(line[strings.Index(line, "\t")+1 : strings.LastIndex(line, "\t")])
				}
				return nil
			})
			return err
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string, sample []byte) error
		hint  string
	}{
		"a changed byte": {func(path string, sample []byte) error {
			return os.WriteFile(path, bytes.Replace(sample, []byte("bet=1"), []byte("bet=2"), 1), 0o600)
		}, "backup"},
		"emptied":        {func(path string, _ []byte) error { return os.Truncate(path, 0) }, "backup"},
		"another bet":    {rewritten("bet=100.00", "bet=50.00"), "backup"},
		"another code":   {rewritten("\t2026-12-03\t", "\t2026-12-26\t"), "backup"},
		"a newer format": {rewritten("challenge-1", "challenge-2"), "upgrade"},
	} {
		f, code, sample := sampleFolder(t)
		path := f.path(code, false)
		must(t, c.spoil(path, sample))
		before, err := os.ReadFile(path)
		must(t, err)
		if _, err := f.open("Ada", code); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(fault.Hint(err), c.hint) {
			t.Errorf("%s gives %v, %q", name, err, fault.Hint(err))
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", name)
		}
		playOut(t, sit(t, f, "friends"), recklessly)
		if past, _ := f.past(); !slices.ContainsFunc(past, func(e Entry) bool { return e.Code.word == "friends" }) {
			t.Errorf("%s hides the other challenge: %+v", name, past)
		}
	}
}

func TestACodeIsNeverAPath(t *testing.T) {
	f := folder{dir: "challenges"}
	for _, typed := range []string{"../../x", "/", "con", `c:\x`} {
		if path := f.path(codeOf(t, typed), false); filepath.Dir(path) != f.dir || len(filepath.Base(path)) != 40 {
			t.Errorf("%q is kept in %s", typed, path)
		}
	}
}

func TestChallengesFollowTheAccount(t *testing.T) {
	store, err := account.NewStore(t.TempDir())
	must(t, err)
	a := newPlayer(t, store, "Ada", 100_00)
	code := codeOf(t, "friends")
	s, err := Open(store, a, code)
	must(t, err)
	playOut(t, s, recklessly)
	must(t, errors.Join(s.Close(), a.Rename("Bo"), a.Close(), store.Delete(a.Info().ID)))
	namesake := newPlayer(t, store, "Bo", 100_00)
	if past, err := Past(store, namesake.Info().ID); err != nil || len(past) != 0 {
		t.Errorf("a new account of that name has %+v, %v", past, err)
	}
	back, err := store.Restore("Bo", "Cy")
	must(t, err)

	archive := filepath.Join(t.TempDir(), "backup.zip")
	_, err = backup.Create(store.Dir(), archive)
	must(t, err)
	dir := t.TempDir()
	_, err = backup.Restore(dir, archive)
	must(t, err)
	store, err = account.NewStore(dir)
	must(t, err)
	if restored, err := Peek(store, back.ID, code); err != nil || restored.Progress() != s.Progress() {
		t.Errorf("it comes back as %+v, %v", restored, err)
	}
}
