package account

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openNew(t testing.TB, s *Store, deposit Cents) *Account {
	info, err := s.Create("Ada", deposit)
	must(t, err)
	return reopen(t, &Account{store: s, id: info.ID})
}

func reopen(t testing.TB, old *Account) *Account {
	must(t, old.Close())
	a, err := old.store.Open(old.id)
	must(t, err)
	t.Cleanup(func() { _ = a.Close() })
	return a
}

func past(t testing.TB, a *Account) (all []Record) {
	for r, err := range a.store.Records(a.id) {
		must(t, err)
		all = append(all, r)
	}
	return all
}

func TestRefusalsChangeNothing(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 1000)
	must(t, a.Post(Posting{Key: Key{Round: 2, Step: 1}, Change: -100, Staked: 100}))
	next := Key{Round: 3}
	for want, errs := range map[error][]error{
		ErrFunds:  {a.Withdraw(901), a.Withdraw(math.MaxInt64), a.Post(Posting{Key: next, Change: -901})},
		ErrPosted: {a.Post(Posting{Key: Key{"", 2, 1}, Change: -5000}), a.Post(Posting{Key: Key{"", 1, 9}})},
		ErrAmount: {
			a.Deposit(0), a.Deposit(-1), a.Deposit(money.MaxAmount + 1), a.Withdraw(0), a.Withdraw(math.MinInt64),
			a.Post(Posting{Key: next, Change: math.MaxInt64}), a.Post(Posting{Key: next, Staked: -1}),
		},
		ErrPosting: {
			a.Post(Posting{}), a.Post(Posting{Key: Key{"a/b", 1, 0}}), a.Post(Posting{Key: Key{"", 3, -1}}),
			a.Post(Posting{Key: next, Note: "a\tb"}), a.Post(Posting{Key: next, Secret: "a\nb"}),
			a.Post(Posting{Key: next, Note: "\xff"}), a.Post(Posting{Key: next, Note: strings.Repeat("x", maxGameText+1)}),
		},
	} {
		for i, err := range errs {
			if !errors.Is(err, want) || fault.IsInput(err) == errors.Is(want, ErrPosted) {
				t.Errorf("%v, case %d: got %v", want, i, err)
			}
		}
	}
	must(t, a.Close())
	if err := a.Deposit(1); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("a closed account gave %v", err)
	}
	if info := a.Info(); info.Balance != 900 || info.Staked != 100 || len(past(t, a)) != 2 {
		t.Errorf("got %+v, %v", info, past(t, a))
	}
}

func TestWinningsButNotDepositsPassTheLimit(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 1)
	must(t, a.Post(Posting{Key: Key{Round: 1}, Change: maxBalance - 2}))
	must(t, a.Deposit(1))
	if err := a.Deposit(1); !errors.Is(err, ErrAmount) {
		t.Errorf("got %v", err)
	}
	var err error
	for round := 2; err == nil; round++ {
		err = a.Post(Posting{Key: Key{Round: round}, Change: maxBalance})
	}
	if got := reopen(t, a).Info().Balance; !errors.Is(err, ErrAmount) || got != balanceCeiling {
		t.Errorf("stopped at %s with %v", got, err)
	}
}

func TestTheFullestCheckpointFits(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 1)
	key := func(i int) Key { return Key{fmt.Sprintf("%0*d", maxTableName, i), maxCount, maxCount} }
	must(t, a.Post(Posting{Key: Key{Round: 1}, Secret: strings.Repeat("s", maxGameText)}))
	for i := range maxTables {
		must(t, a.Post(Posting{Key: key(i), Staked: maxBalance}))
	}
	if err := a.Post(Posting{Key: key(maxTables)}); !errors.Is(err, ErrPosting) {
		t.Errorf("one table too many: %v", err)
	}
	for range checkpointEvery {
		must(t, a.Deposit(1))
	}
	a = reopen(t, a)
	if a.state.sinceCheckpoint >= checkpointEvery || a.Info().Staked != maxTables*maxBalance {
		t.Errorf("%d records since a checkpoint, %+v", a.state.sinceCheckpoint, a.Info())
	}
}

func TestALongOpenRoundSurvivesReopening(t *testing.T) {
	t.Parallel()
	a := openNew(t, quickStore(t), 1000)
	const steps = 2 * checkpointEvery
	for step := range steps {
		must(t, a.Post(Posting{Key{"", 1, step}, -1, Cents(step + 1), "note", fmt.Sprint(step)}))
		must(t, a.Deposit(1))
	}
	before := a.OpenRound()
	a = reopen(t, a)
	if len(before) != steps || before[7].Secret != "7" || !slices.Equal(a.OpenRound(), before) {
		t.Errorf("before: %v\nafter: %v", before, a.OpenRound())
	}
	must(t, a.Post(Posting{Key: Key{"", 1, steps}}))
	a = reopen(t, a)
	if a.OpenRound() != nil || a.Secret() != fmt.Sprint(steps-1) || a.state.sinceCheckpoint != 0 {
		t.Errorf("after the round: %+v", a.state)
	}
}

func TestAnAccountIsTheSumOfItsPostings(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(rt *rapid.T) {
		a := openNew(t, quickStore(t), 1_000_000)
		want, secret, last, posted := a.Info(), "", map[string]Posting{}, []Posting{}
		for round := range rapid.IntRange(0, 150).Draw(rt, "postings") {
			p := Posting{
				Key:    Key{rapid.SampledFrom([]string{"", "a", "b-2"}).Draw(rt, "table"), round + 1, round % 3},
				Change: Cents(rapid.IntRange(-999, 999).Draw(rt, "change")),
				Staked: Cents(rapid.IntRange(0, 2).Draw(rt, "staked")),
				Note:   rapid.SampledFrom([]string{"", " é #9 ", "name=Eve", "*0123abcd"}).Draw(rt, "note"),
				Secret: rapid.SampledFrom([]string{"", "x=1 y", " "}).Draw(rt, "secret"),
			}
			must(t, a.Post(p))
			if p.Key.Table == "" && p.Secret != "" {
				secret = p.Secret
			}
			want.Balance += p.Change
			want.Staked += p.Staked - last[p.Key.Table].Staked
			p.Secret = ""
			last[p.Key.Table], posted = p, append(posted, p)
		}
		a = reopen(t, a)
		defer func() { _ = a.Close() }()
		if found, _ := a.store.Find("ada"); found != want || a.Info() != want || a.Secret() != secret {
			rt.Fatalf("found %+v, opened %+v with %q; want %+v with %q", found, a.Info(), a.Secret(), want, secret)
		}
		for table, p := range last {
			if key, staked := a.Last(table); key != p.Key || staked != p.Staked {
				rt.Fatalf("table %q is at %v, %v; want %+v", table, key, staked, p)
			}
		}
		if got := past(t, a)[1:]; !slices.EqualFunc(got, posted, func(r Record, p Posting) bool { return r.Posting == p }) {
			rt.Fatalf("got %v, want %v", got, posted)
		}
	})
}
