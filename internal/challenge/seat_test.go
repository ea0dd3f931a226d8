package challenge

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/disktest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// A style makes one move at a seat.
type style func(*Seat) error

func byChart(s *Seat) error {
	v := s.View()
	if !v.Open() {
		return s.Bet(sensibleBet(s.Progress().Played, v.Balance))
	}
	chart, err := strategy.Cached(v.Rules)
	if err != nil {
		return err
	}
	return s.Act(chart.Choose(v.Hand(), v.Round.Dealer.Cards[0], v.Legal))
}

func timidly(s *Seat) error {
	if v := s.View(); v.Open() {
		return s.Act(table.PassiveAction(v.Legal))
	}
	return s.Bet(s.View().Next.Limits.Min)
}

func recklessly(s *Seat) error {
	v := s.View()
	switch {
	case !v.Open():
		return s.Bet(v.Next.Limits.Most(v.Balance))
	case slices.Contains(v.Legal, blackjack.Hit):
		return s.Act(blackjack.Hit)
	}
	return timidly(s)
}

func playOut(t *testing.T, s *Seat, move style) {
	t.Helper()
	for !s.Progress().Finished {
		must(t, move(s))
	}
}

func resultOf(t *testing.T, s *Seat) Result {
	t.Helper()
	result, err := s.Result(t.Context())
	must(t, err)
	return result
}

func inMemory(seed uint64) (folder, *disktest.FS) {
	fsys := disktest.New(seed)
	return folder{fs: fsys, dir: "/data/challenges/ada"}, fsys
}

func sit(t *testing.T, f folder, typed string) *Seat {
	t.Helper()
	s, err := f.open("Ada", codeOf(t, typed))
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func freshSeat(t *testing.T, typed string) *Seat {
	t.Helper()
	f, _ := inMemory(1)
	return sit(t, f, typed)
}

func newPlayer(t *testing.T, store *account.Store, name string, deposit money.Cents) *account.Account {
	t.Helper()
	info, err := store.Create(name, deposit)
	must(t, err)
	a, err := store.Open(info.ID)
	must(t, err)
	t.Cleanup(func() { _ = a.Close() })
	return a
}

func TestAccountsThatPlayAlikeEndAlike(t *testing.T) {
	store, err := account.NewStore(t.TempDir())
	must(t, err)
	var shared [][]string
	for name, deposit := range map[string]money.Cents{"Ada": 1_00, "Bo": 50_000_00} {
		a := newPlayer(t, store, name, deposit)
		s, err := Open(store, a, codeOf(t, "2026-12-25"))
		must(t, err)
		playOut(t, s, byChart)
		shared = append(shared, resultOf(t, s).Share())
		must(t, s.Close())
		for record, err := range store.Records(a.Info().ID) {
			if err != nil || record.Kind != account.KindCreate {
				t.Errorf("the account's journal gained %+v, %v", record, err)
			}
		}
	}
	if !slices.Equal(shared[0], shared[1]) {
		t.Errorf("they end apart: %q", shared)
	}
}

func TestOpeningCardsDoNotDependOnEarlierPlay(t *testing.T) {
	a, b := freshSeat(t, "friends"), freshSeat(t, "friends")
	playOut(t, a, timidly)
	playOut(t, b, recklessly)
	for i, round := range b.attempt.rounds {
		if got, want := round.Moves[0].Cards, a.attempt.rounds[i].Moves[0].Cards; !slices.Equal(got, want) {
			t.Errorf("round %d opens with %v and with %v", i+1, got, want)
		}
	}
}

func TestLimitsRiseByStage(t *testing.T) {
	s := freshSeat(t, "friends")
	for i, want := range []blackjack.Limits{{Min: 10_00, Max: 100_00}, {Min: 25_00, Max: 250_00}, {Min: 50_00, Max: 500_00}} {
		if p := s.Progress(); s.View().Next.Limits != want || p.Stage != i+1 || p.Round != 7*i+1 {
			t.Errorf("stage %d has %+v at %+v", i+1, s.View().Next.Limits, p)
		}
		if !fault.IsInput(s.Bet(want.Min-10)) || !fault.IsInput(s.Bet(want.Max+10)) {
			t.Errorf("stage %d takes a bet beyond its limits", i+1)
		}
		for s.Progress().Played < 7*(i+1) {
			must(t, timidly(s))
		}
	}
	if err := s.Bet(50_00); !errors.Is(err, ErrFinished) {
		t.Errorf("a 22nd bet gives %v", err)
	}
}

func TestWhatAChallengeRefuses(t *testing.T) {
	s := freshSeat(t, "friends")
	for want, got := range map[error]error{
		ErrNoTopUps: s.TopUp(10_00), ErrNoSideBets: s.SetSide("pairs", 1_00), ErrOneSpot: s.Bet(10_00, 10_00), blackjack.ErrIllegal: s.Act(blackjack.Hit),
	} {
		if !errors.Is(got, want) || !fault.IsInput(got) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if p := s.Progress(); p.Started || p.Chips != StartingChips {
		t.Errorf("refusals left %+v", p)
	}
}

func TestAShortPlayerGoesAllInUntilTheChipsAreGone(t *testing.T) {
	s := freshSeat(t, "friends")
	for s.View().Open() || s.View().Balance > s.View().Next.Limits.Max {
		must(t, recklessly(s))
	}
	// This leaves a few euros, once a hand is lost.
	for s.View().Open() || s.View().Balance >= 10_00 {
		if v := s.View(); v.Open() {
			must(t, recklessly(s))
		} else {
			must(t, s.Bet(v.Next.Limits.Most(v.Balance-3_30)))
		}
	}
	if v := s.View(); s.Progress().Finished || v.Next.Limits.Min != 3_30 || !slices.Equal(v.Next.Chips, []money.Cents{3_30}) {
		t.Fatalf("with %s the table is %+v", v.Balance, v.Next)
	}
	for _, bet := range []money.Cents{3_20, 10_00} {
		if err := s.Bet(bet); !fault.IsInput(err) || strings.Contains(fault.Hint(err), "top up") {
			t.Errorf("a bet of %s gives %v, %q", bet, err, fault.Hint(err))
		}
	}
	playOut(t, s, recklessly)
	if r := resultOf(t, s); r.Chips != 0 || r.Played == Rounds || r.GoldChance != 0 || r.Marks()[Rounds-1] != Unplayed {
		t.Errorf("it ends at %+v", r.Progress)
	}
}

func TestAReplayNeverReplacesTheCountedResult(t *testing.T) {
	f, _ := inMemory(1)
	first := sit(t, f, "friends")
	playOut(t, first, timidly)
	must(t, first.Close())
	counted, err := f.past()
	if err != nil || len(counted) != 1 || counted[0].Chips != first.Progress().Chips || first.Progress().Replay {
		t.Fatalf("the past is %+v, %v", counted, err)
	}
	for range 2 {
		s := sit(t, f, "FRIENDS")
		if p := s.Progress(); !p.Replay || p.Started {
			t.Fatalf("a replay starts at %+v", p)
		}
		must(t, recklessly(s))
		must(t, s.Close())
		resumed := sit(t, f, "friends")
		if resumed.Progress() != s.Progress() {
			t.Errorf("the replay resumes at %+v", resumed.Progress())
		}
		playOut(t, resumed, recklessly)
		if title := resultOf(t, resumed).Share()[0]; title != "twentyone challenge friends (replay)" {
			t.Errorf("the replay is shared as %q", title)
		}
		must(t, resumed.Close())
	}
	must(t, timidly(sit(t, f, "unfinished")))
	if after, err := f.past(); err != nil || !reflect.DeepEqual(after, counted) {
		t.Errorf("the past became %+v, %v", after, err)
	}
}

func TestTheChartMakesNoMistake(t *testing.T) {
	for _, typed := range []string{"a", "b", "c", "d", "e", "f"} {
		s := freshSeat(t, typed)
		playOut(t, s, byChart)
		if r := resultOf(t, s); r.RightPercent() != 100 || r.MistakesCost != 0 || r.PerfectNet != r.Net || r.Net != r.Chips-StartingChips || r.Decisions == 0 {
			t.Errorf("%s ends with %+v", typed, r)
		}
	}
}

func TestMistakesArePricedAndCanBeReplayed(t *testing.T) {
	s := freshSeat(t, "friends")
	playOut(t, s, timidly)
	r := resultOf(t, s)
	var cost money.Cents
	for _, m := range r.Mistakes {
		replay, err := coach.NewReplay(t.Context(), m.Round)
		must(t, err)
		if d := replay.Decisions[m.Decision]; d.Cost != m.Cost || d.Chosen != m.Chosen || replay.Incomplete {
			t.Errorf("%v replays as %+v", m, d)
		}
		cost += m.Cost
	}
	if cost == 0 || cost != r.MistakesCost || r.RightPercent() == 100 {
		t.Errorf("the mistakes cost %s, and the result is %+v", cost, r)
	}

	perfect := freshSeat(t, "friends")
	playOut(t, perfect, func(s *Seat) error {
		v := s.View()
		if !v.Open() {
			return timidly(s)
		}
		advice, err := coach.Advise(t.Context(), coach.Situation{Rules: v.Rules, Start: v.Start, Round: v.Round, Legal: v.Legal})
		must(t, err)
		return s.Act(advice.Best())
	})
	if want := perfect.Progress().Chips - StartingChips; r.PerfectNet != want || r.Net == want {
		t.Errorf("perfect play makes %s, but the result says %s beside %s", want, r.PerfectNet, r.Net)
	}
}

func TestPerfectPlayCannotLoseMoreThanItsChips(t *testing.T) {
	boldly := func(s *Seat) error {
		if v := s.View(); !v.Open() {
			return s.Bet(v.Next.Limits.Most(v.Balance))
		}
		return timidly(s)
	}
	outlived := 0
	for _, typed := range strings.Split("abcdefghijklmnopqrstuvwxyz", "") {
		s := freshSeat(t, typed)
		playOut(t, s, boldly)
		var r Result
		r.Code = codeOf(t, typed)
		for _, round := range resultOf(t, s).History {
			wasBroke := r.PerfectNet == -StartingChips
			must(t, r.add(t.Context(), round))
			if r.PerfectNet < -StartingChips || (wasBroke && r.PerfectNet != -StartingChips) {
				t.Fatalf("%s: perfect play stands at %s after round %d", typed, r.PerfectNet, round.Number)
			}
			if wasBroke {
				outlived++
			}
		}
		if outlived > 0 {
			return
		}
	}
	t.Error("no player went on after perfect play was broke")
}
