package records_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/dev/pasttest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

const euro = money.Euro

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type player struct {
	tb      testing.TB
	store   *account.Store
	account *account.Account
	sitting int
}

func newPlayer(tb testing.TB) *player {
	return join(tb, must(account.NewStore(tb.TempDir())), "Ada")
}

func join(tb testing.TB, store *account.Store, name string) *player {
	p := &player{tb: tb, store: store, sitting: 1}
	p.account = must(store.Open(must(store.Create(name, 1_000_000*euro)).ID))
	tb.Cleanup(func() { _ = p.account.Close() })
	must(0, p.account.UseFormat2())
	return p
}

func (p *player) past() history.Past { return history.Past{Store: p.store, ID: p.account.Info().ID} }

func (p *player) file(folder, suffix string) string {
	return filepath.Join(p.store.Dir(), folder, p.account.Info().ID.String()+suffix)
}

func (p *player) read() *records.Sheet {
	return must(records.Read(p.tb.Context(), p.store, p.account.Info(), time.Hour))
}

func (p *player) opening(bets ...money.Cents) history.Opening {
	rules := blackjack.Classic()
	rules.Decks = 6
	return history.Opening{Bet: bets[0], MoreBets: bets[1:], Rules: rules, Sitting: p.sitting}
}

func (p *player) play(opening history.Opening, cards, moves string) {
	pasttest.Play(p.tb, p.account, pasttest.Scripted(p.tb, opening, cards, moves))
}

// results plays a round for each net, in euros. Each has one decision, which is right.
func (p *player) results(nets ...money.Cents) {
	for _, net := range nets {
		switch {
		case net > 0:
			p.play(p.opening(net*euro), "10 10 10 9", "stand")
		case net < 0:
			p.play(p.opening(-net*euro), "10 10 9 10", "stand")
		default:
			p.play(p.opening(euro), "10 10 10 10", "stand")
		}
	}
}

func TestEachRecordIsAsDefined(t *testing.T) {
	p := newPlayer(t)
	p.results(10, -40, -20, 30, 0, 25, 5, -3)
	p.sitting++
	must(0, p.account.Deposit(5000*euro))
	p.results(35, -100)
	must(0, p.account.Withdraw(700*euro))
	p.sitting++
	p.results(35)
	got := p.read()
	for kind, want := range map[records.Kind]records.Record{
		records.BestSitting:     {Amount: 35 * euro, Rounds: 1, First: 11, Round: 11},
		records.HighestWinnings: {Amount: 42 * euro, Rounds: 9, First: 1, Round: 9},
		records.BiggestWin:      {Amount: 35 * euro, Rounds: 1, First: 9, Round: 9},
		records.LongestStreak:   {Wins: 3, Rounds: 4, First: 4, Round: 7},
		records.BestComeback:    {Amount: 50 * euro, Rounds: 5, First: 2, Round: 6},
		records.BestAccuracy:    {},
	} {
		record := got.Of(kind)
		record.Time = time.Time{}
		if record != want {
			t.Errorf("%s is %+v, want %+v", kind, record, want)
		}
	}
}

func TestRareHands(t *testing.T) {
	for _, c := range []struct {
		spots              int
		cards, moves, want string
	}{
		{1, "7s 10 7h 9 7d", "hit", "Three sevens"},
		{1, "8h 10 6h 9 7h", "hit", "Suited 6-7-8"},
		{1, "8h 10 6h 9 7d", "hit", ""},
		{1, "2 10 3 9 4 2 4 6", "hit hit hit hit", "21 in six or more"},
		{1, "2 10 3 9 4 6 6", "hit hit hit", ""},
		{1, "2 10 3 9 4 2 4 5", "hit hit hit hit stand", ""},
		{1, "8 7 8 10 8 8 10 10 10 10", "split split split stand stand stand stand", "Four splits won"},
		{1, "8 7 8 10 8 8 10 10 10 9", "split split split stand stand stand stand", ""},
		{1, "A 9 K 9", "", ""},
		{2, "A A 9 K Q 9", "", "Blackjack on all spots"},
		{3, "A A 10 9 K Q 10 9", "stand", ""},
	} {
		p := newPlayer(t)
		opening := p.opening(slices.Repeat([]money.Cents{euro}, c.spots)...)
		opening.Rules.MaxHands = 4
		p.play(opening, c.cards, c.moves)
		p.play(opening, c.cards, c.moves)
		got := ""
		for _, rare := range p.read().Rare {
			got += rare.Rarity.String()
			if rare.Times != 2 || rare.Round != 2 {
				t.Errorf("%s: got %+v, want twice, last in round 2", c.cards, rare)
			}
		}
		if got != c.want {
			t.Errorf("%s is %q, want %q", c.cards, got, c.want)
		}
	}
}

func TestOnlyShippedScriptsEarnRecords(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) string {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		return filepath.Join(dir, name)
	}
	gift := write("five-card-charlie.star", "def settling(hand, dealer):\n    return win(100, \"A gift\")\n")
	sure := write("sure.star", "def pay(cards, up):\n    return win(100, \"A gift\")\n")
	counted := func(table ruleset.Table, side string) int {
		p := newPlayer(t)
		seat := must(local.Sit(p.account, local.Options{Table: table, Dir: p.store.Dir()}))
		if side != "" {
			must(0, seat.SetSide(side, euro))
		}
		must(0, seat.Bet(10*euro))
		for view := seat.View(); view.Open(); view = seat.View() {
			must(0, seat.Act(view.Legal[len(view.Legal)-1]))
		}
		return p.read().Rounds
	}
	with := func(houseRules []string, sideBets ...string) ruleset.Table {
		table := ruleset.Classic()
		table.HouseRules, table.SideBets = houseRules, sideBets
		return table
	}
	if counted(with([]string{gift}), "") != 0 || counted(with(nil, sure), "sure") != 0 {
		t.Error("a script of one's own counts")
	}
	if counted(with(nil, sure), "") != 1 {
		t.Error("a side bet that was not staked spoils the round")
	}
	for _, name := range script.KindHouseRule.Shipped() {
		if counted(with([]string{name}), "") != 1 {
			t.Errorf("shippedScripts lacks %s", name)
		}
	}
	for _, name := range script.KindSideBet.Shipped() {
		if counted(with(nil, name), name) != 1 {
			t.Errorf("shippedScripts lacks %s", name)
		}
	}
}

func TestAccuracyWaitsForTheWholeSittingToBePriced(t *testing.T) {
	p := newPlayer(t)
	p.results(make([]money.Cents, records.EnoughDecisions-1)...)
	if p.read().Accuracy.IsSet() {
		t.Error("too few decisions have an accuracy")
	}
	p.results(0)
	if got := p.read().Accuracy; got.Right != 30 || got.Decisions != 30 {
		t.Errorf("got %+v, want 30 of 30", got)
	}
	p.play(p.opening(100*euro), "10 10 10 9 10", "hit")
	if got := must(records.Read(t.Context(), p.store, p.account.Info(), 0)); got.Accuracy.IsSet() || got.Unpriced != 1 {
		t.Errorf("got %+v with %d unpriced, want none with 1", got.Accuracy, got.Unpriced)
	}
	if got := records.BestAccuracy.Figure(p.read().Accuracy); got != "96%" {
		t.Errorf("30 of 31 is %s", got)
	}
}

func TestNewsIsToldOnceAndNotToABeginner(t *testing.T) {
	p := newPlayer(t)
	sit := func(nets ...money.Cents) (told []string) {
		p.sitting++
		watch := records.NewWatch(p.past())
		defer watch.Close()
		told = append(told, watch.LastSitting().Line().Full)
		for _, net := range nets {
			p.results(net)
			told = append(told, watch.RoundOver().Line().Full)
		}
		return told
	}
	first := append([]money.Cents{1, 2, -5, 10}, make([]money.Cents, 15)...)
	if told := strings.Join(sit(append(first, -2)...), ""); told != "" {
		t.Errorf("a beginner is told %q", told)
	}
	got := sit(1, 1, 1, 1, 5, 20, -40, 45)
	want := []string{
		"Last sitting: up €6 in 20 rounds.", "", "",
		"New record: longest streak, 3. New record: highest winnings, €9.", "",
		"New record: best sitting so far, €9.", "New record: biggest win, €20.", "",
		"New record: biggest win, €45. New record: best comeback, €11.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if got := sit()[0]; got != "Last sitting: up €34 in 8 rounds, your best yet." {
		t.Errorf("coming back says %q", got)
	}
}

func TestAKindOfRecordIsToldAgainOnlyIfFarSurpassed(t *testing.T) {
	p := newPlayer(t)
	p.results(append([]money.Cents{40, -1000}, make([]money.Cents, 18)...)...)
	p.sitting++
	watch := records.NewWatch(p.past())
	defer watch.Close()
	var told []money.Cents
	for _, net := range []money.Cents{44, 48, 50, 87, 88, 100} {
		p.results(net)
		if slices.Contains(watch.RoundOver().Broken, records.BiggestWin) {
			told = append(told, net)
		}
	}
	if !slices.Equal(told, []money.Cents{44, 88}) {
		t.Errorf("the wins of %d euros were told", told)
	}
}

func TestTheRecordsSayWhyRoundsDoNotCount(t *testing.T) {
	p := newPlayer(t)
	seeded := p.opening(euro)
	seeded.Practice = 1
	p.play(seeded, "10 10 10 9", "stand")
	if said := strings.Join(p.read().Sentences(), "\n"); !strings.Contains(said, "0 fair rounds") || !strings.Contains(said, "Left out: 1 round. Rounds with known cards") {
		t.Errorf("the records say:\n%s", said)
	}
}

func TestALongPastWithoutACacheIsReadInTheBackground(t *testing.T) {
	p := newPlayer(t)
	p.results(slices.Repeat([]money.Cents{1}, 300)...)
	for _, wantBusy := range []bool{true, false} {
		watch := records.NewWatch(p.past())
		if busy := watch.Busy(); (busy != nil) != wantBusy {
			t.Fatalf("busy: %t, want %t", busy != nil, wantBusy)
		} else if wantBusy {
			<-busy
		}
		if got := watch.LastSitting().Line().Full; got != "Last sitting: up €300 in 300 rounds." {
			t.Errorf("coming back says %q", got)
		}
		watch.Close()
	}
}

func TestRankingSharesRanksAndNamesWhoIsLeftOut(t *testing.T) {
	ada := newPlayer(t)
	ada.results(5)
	join(t, ada.store, "Bob").results(30, -40)
	join(t, ada.store, "Cy").results(2, 3)
	eve := join(t, ada.store, "Eve")
	must(0, os.WriteFile(eve.file("accounts", ".journal"), append([]byte("7"), must(os.ReadFile(eve.file("accounts", ".journal")))...), 0o600))
	ranking, warnings, err := records.Rank(t.Context(), ada.store, 0)
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "Eve is not ranked") {
		t.Fatalf("got %v and %v", warnings, err)
	}
	said := strings.Join(ranking.Sentences(), "\n")
	for _, want := range []string{"Rank 1: Bob, with €30", "Rank 2: Ada, with €5", "Rank 2: Cy, with €5", "Longest streak: Cy, 2 wins"} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in:\n%s", want, said)
		}
	}
}

func TestAFinishedChallengeIsListedAndSetsNoRecord(t *testing.T) {
	p := newPlayer(t)
	seat := must(challenge.Open(p.store, p.account, must(challenge.ParseCode("teapot", time.Now()))))
	for range 21 {
		must(0, seat.Bet(seat.View().Next.Limits.Min))
		for view := seat.View(); view.Open(); view = seat.View() {
			must(0, seat.Act(view.Legal[slices.IndexFunc(view.Legal, func(a blackjack.Action) bool { return a == blackjack.Stand || a == blackjack.Decline })]))
		}
	}
	chips := seat.View().Balance
	must(0, seat.Close())
	got := p.read()
	if len(got.Challenges) != 1 || got.Challenges[0].Chips != chips || got.Rounds != 0 || got.Bests != (records.Bests{}) {
		t.Errorf("got %+v, want only a challenge with %s", got, chips)
	}
}

// BenchmarkLogin is what the records add to logging in.
func BenchmarkLogin(b *testing.B) {
	for _, length := range []struct {
		name   string
		rounds int
	}{{"1,000", 1000}, {"100,000", 100_000}} {
		p := newPlayer(b)
		for range length.rounds / 100 {
			p.sitting++
			p.results(slices.Repeat([]money.Cents{1, -1}, 50)...)
		}
		login := func(b *testing.B, prepare func()) {
			for b.Loop() {
				b.StopTimer()
				prepare()
				b.StartTimer()
				watch := records.NewWatch(p.past())
				b.StopTimer()
				watch.Close()
				b.StartTimer()
			}
		}
		b.Run(length.name+"/no cache", func(b *testing.B) { login(b, func() { _ = os.Remove(p.file("cache", ".records-2")) }) })
		must(records.Read(b.Context(), p.store, p.account.Info(), 0))
		b.Run(length.name+"/cached", func(b *testing.B) { login(b, func() {}) })
	}
}
