package shared

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	euro = money.Euro
	turn = 30 * time.Second
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// club is a data folder with some people, and one table.
type club struct {
	*Table
	t      testing.TB
	store  *account.Store
	tables *Tables
	clock  *clockwork.FakeClock
	people []uuid.UUID
}

func newClub(t testing.TB, people int, bots ...string) *club {
	c := &club{t: t, store: must(account.NewStore(t.TempDir())), clock: clockwork.NewFakeClock()}
	c.tables = NewTables(Options{Store: c.store, Clock: c.clock, Random: seedtest.Sequence(1)})
	c.Table = must(c.tables.Create("1", Spec{Name: "main", Setup: Setup{Table: ruleset.Classic(), Turn: turn, Bots: bots}}))
	t.Cleanup(func() { c.Stop() })
	for i := range people {
		c.people = append(c.people, must(c.store.Create(fmt.Sprint("P", i), 1000*euro)).ID)
		must(0, c.Sit(c.people[i], blackjack.AceMode(i%2)))
	}
	return c
}

func (c *club) view(person int) wire.View {
	view, _ := c.View(c.people[person])
	return view
}

func (c *club) bet(person int) error {
	return c.Answer(c.people[person], Answer{Turn: c.view(person).Turn, Bet: 10 * euro, Seed: fmt.Sprint("seed ", person)})
}

// step makes one random legal answer.
func (c *club) step(random *rand.Rand) {
	for _, person := range random.Perm(len(c.people)) {
		switch view := c.view(person); {
		case slices.Contains(view.Legal, "bet"):
			must(0, c.bet(person))
		case len(view.Legal) > 0:
			action := must(notation.ParseMove(view.Legal[random.IntN(len(view.Legal))]))
			must(0, c.Answer(c.people[person], Answer{Turn: view.Turn, Action: action}))
		default:
			continue
		}
		return
	}
	c.t.Fatal("the table waits on nobody")
}

// nowAndThenChangeRules leaves the first twenty rounds to the classic rules.
func (c *club) nowAndThenChangeRules(random *rand.Rand) {
	if c.view(0).Rounds <= 20 || random.IntN(25) != 0 {
		return
	}
	must(0, c.Configure(uuid.Nil, func(s *Setup) error {
		s.Table.Rules = rulesettest.Random(random)
		return nil
	}))
}

// wait lets time pass, and returns the change that the clock makes just then and no sooner.
func (c *club) wait(d time.Duration) wire.News {
	c.t.Helper()
	before, changed := c.View(uuid.Nil)
	c.clock.Advance(d - time.Millisecond)
	if err := c.change(c.game.timeOut); !errors.Is(err, errTooSoon) {
		c.t.Fatalf("the clock ran out before %s: %v", d, err)
	}
	c.clock.Advance(time.Millisecond)
	<-changed
	_, news, _ := c.Since(uuid.Nil, before.Version)
	return news[0]
}

// toDecision plays until a round waits on someone, and returns who.
func (c *club) toDecision() int {
	for random := rand.New(rand.NewPCG(8, 1)); !c.view(0).Playing; {
		c.step(random)
	}
	return slices.IndexFunc(c.view(0).Seats, func(s wire.Seat) bool { return s.Waiting })
}

func TestEachJournalGetsTheRoundsAsTheyWerePlayed(t *testing.T) {
	c, random := newClub(t, 3, "basic", "novice"), rand.New(rand.NewPCG(8, 2))
	var played [][]blackjack.Event
	var events []blackjack.Event
	for version := c.view(0).Version; len(played) < 120; {
		c.nowAndThenChangeRules(random)
		if random.IntN(10) == 0 {
			before := c.view(1)
			c.Stop()
			c.Table = must(c.tables.Reopen("1"))
			after := c.view(1)
			if after.Turn != before.Turn || after.Balance != before.Balance || after.Shoe.Commitment != before.Shoe.Commitment ||
				!slices.Equal(after.Legal, before.Legal) || (before.Playing && !reflect.DeepEqual(after.Round, before.Round)) {
				t.Fatalf("stopped at\n%+v\nand came back to\n%+v", before, after)
			}
		}
		c.step(random)
		view, news, _ := c.Since(uuid.Nil, version)
		for _, n := range news {
			events = append(events, n.Events...)
			if len(n.Events) > 0 && !view.Playing {
				played, events = append(played, events), nil
			}
		}
		version = view.Version
	}
	for person, id := range c.people {
		var read [][]blackjack.Event
		for round, err := range history.Rounds(c.store.Records(id)) {
			entry := must(round, err).Entry()
			read = append(read, entry.Events)
			if entry.Seat != person || entry.Net != table.BalanceChange(person, entry.Events) {
				t.Fatalf("P%d's round %d: seat %d, net %s", person, entry.Number, entry.Seat, entry.Net)
			}
		}
		stats := must(history.Summarize(c.store.Records(id), nil))
		if !reflect.DeepEqual(read, played) || stats.Balance != 1000*euro+stats.Net || stats.Balance != c.view(person).Balance {
			t.Errorf("P%d has %d of %d rounds, and %+v", person, len(read), len(played), stats.Tally)
		}
	}
}

func TestRulesThatFormat1LacksTakeTheLogAndTheJournalToFormat2(t *testing.T) {
	c, random := newClub(t, 1), rand.New(rand.NewPCG(8, 3))
	inFormat2 := func() (log, journal bool) {
		data := must(os.ReadFile(filepath.Join(c.store.Dir(), "accounts", c.people[0].String()+".journal")))
		return strings.HasPrefix(c.log.saved, format2), strings.Contains(string(data), "\tformat-2\t")
	}
	c.toDecision()
	if log, journal := inFormat2(); log || journal {
		t.Fatalf("under the classic rules: log %v, journal %v", log, journal)
	}
	must(0, c.Configure(uuid.Nil, func(s *Setup) error {
		s.Table.Rules.Payout = blackjack.Pays7to5
		return nil
	}))
	if log, journal := inFormat2(); !log || journal {
		t.Fatalf("with 7:5 to come: log %v, journal %v", log, journal)
	}
	for until := c.view(0).Rounds + 2; c.view(0).Rounds < until; {
		c.step(random)
	}
	if log, journal := inFormat2(); !log || !journal {
		t.Errorf("after a round of 7:5: log %v, journal %v", log, journal)
	}
}

func TestOnlyTheQuestionThatIsOpenCanBeAnswered(t *testing.T) {
	c := newClub(t, 2)
	old := c.view(0).Turn
	who := c.toDecision()
	before := c.view(who)
	stranger := must(c.store.Create("Eve", euro)).ID
	for _, try := range []struct {
		id     uuid.UUID
		answer Answer
		want   error
	}{
		{c.people[who], Answer{Turn: old, Bet: 10 * euro}, ErrStale},
		{c.people[1-who], Answer{Turn: before.Turn, Action: blackjack.Stand}, ErrStale},
		{stranger, Answer{Turn: before.Turn, Action: blackjack.Stand}, ErrNotSeated},
		{c.people[who], Answer{Turn: before.Turn, Action: blackjack.Surrender}, blackjack.ErrIllegal},
		{c.people[who], Answer{Turn: before.Turn, Bet: 10 * euro}, blackjack.ErrIllegal},
	} {
		if err := c.Answer(try.id, try.answer); !errors.Is(err, try.want) || !reflect.DeepEqual(c.view(who), before) {
			t.Errorf("%+v: got %v, want %v and no change", try.answer, err, try.want)
		}
	}
	if watched, _ := c.View(uuid.Nil); watched.Own != nil || len(watched.Dealer.Cards) != 1 {
		t.Errorf("a watcher sees %+v", watched)
	}
	other := must(c.tables.Create("2", Spec{Setup: c.game.Setup}))
	defer other.Stop()
	if err := other.Sit(c.people[0], blackjack.AcesAuto); !errors.Is(err, ErrSeated) {
		t.Errorf("a second seat: %v", err)
	}
}

func TestNobodyCanStallTheTable(t *testing.T) {
	c := newClub(t, 2)
	satDown := c.clock.Now()
	finishByClock := func() {
		for c.view(0).Playing {
			c.wait(turn)
		}
	}
	for round := range awayAfter {
		start := c.clock.Now()
		must(0, c.bet(0))
		if news := c.wait(turn); !reflect.DeepEqual(news.NoticeCodes[0], words.Notice{Code: words.NoticeSatOut, Name: "P1"}) {
			t.Errorf("round %d began with %+v", round, news.NoticeCodes)
		}
		finishByClock()
		if took := c.clock.Since(start); took > 2*time.Minute || c.view(0).Rounds != round+1 {
			t.Errorf("round %d took %s, and left %+v", round, took, c.view(0).Own)
		}
	}
	must(0, c.bet(0))
	lastBet := c.clock.Now()
	if view := c.view(1); !view.Seats[1].Away || view.Balance != 1000*euro || (!view.Playing && view.Seats[0].Bet > 0) {
		t.Errorf("the table still waits for a player who never bets: %+v", view)
	}
	finishByClock()
	for i, active := range []time.Time{satDown, lastBet} {
		c.wait(c.clock.Until(active.Add(idleLimit)))
		if people := c.view(0).People; people != 1-i {
			t.Errorf("%d people are left after %d went idle", people, i+1)
		}
	}
	must(0, must(c.store.Open(c.people[1])).Close()) // An idle player's account is free again.
}

func TestALeaversHandStandsAndIsPaid(t *testing.T) {
	c := newClub(t, 1)
	c.toDecision()
	must(0, c.Leave(c.people[0]))
	stats := must(history.Summarize(c.store.Records(c.people[0]), nil))
	if view := c.view(0); view.Playing || view.People != 0 || stats.Staked != 0 || stats.Balance != 1000*euro+stats.Net {
		t.Errorf("view %+v, stats %+v", view, stats)
	}
}

func TestTheHostsChangeWaitsForTheNextRound(t *testing.T) {
	c := newClub(t, 2)
	c.toDecision()
	sixDecks := func(s *Setup) error {
		s.Table.Rules.Decks, s.Bots = 6, []string{"basic"}
		return nil
	}
	if err := c.Configure(c.people[1], sixDecks); !errors.Is(err, ErrNotHost) {
		t.Errorf("a guest's change: %v", err)
	}
	version := c.view(1).Version
	must(0, c.Configure(c.people[0], sixDecks))
	view, news, _ := c.Since(c.people[1], version)
	if view.Shoe.Size != 52 || view.Next.Rules["decks"] != "6" || news[0].Notices[0] != "From the next round: 6 decks; bots: basic." {
		t.Errorf("in mid-round: %+v, %v", view, news)
	}
	for random := rand.New(rand.NewPCG(8, 3)); c.view(0).Playing; {
		c.step(random)
	}
	if view := c.view(1); view.Shoe.Size != 312 || len(view.Seats) != 3 || len(c.Proofs()) == 0 {
		t.Errorf("after it: %+v", view)
	}
}

func TestAChangeWithNoBetDownSaysThatItApplies(t *testing.T) {
	c := newClub(t, 2)
	version := c.view(1).Version
	must(0, c.Configure(c.people[0], func(s *Setup) error {
		s.Table.Rules.Decks = 6
		return nil
	}))
	view, news, _ := c.Since(c.people[1], version)
	if view.Shoe.Size != 312 || view.Next != nil || news[0].Notices[0] != "From now on: 6 decks." || news[0].NoticeCodes[0].Code != "terms_changed" {
		t.Errorf("%+v, %v", view, news)
	}
}

func TestChangesBeginWithTheLimitsAndThePayout(t *testing.T) {
	var old Setup
	old.Table.Rules = blackjack.Classic()
	next := old
	old.Table.SideBets = []string{"21+3"}
	old.Table.HouseRules = []string{"five-card-charlie"}
	next.Table.Limits = blackjack.Limits{Min: 5 * euro, Max: 50 * euro}
	next.Table.Rules.Decks = 6
	payout, _ := ruleset.Find("payout")
	must(0, payout.Set(&next.Table.Rules, "6:5"))
	want := []string{"bets €5 to €50", "blackjack pays 6:5", "6 decks", "no house rules", "no side bets"}
	if got := next.changesFrom(old, nil); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARetiredShoeProvesItsCards(t *testing.T) {
	c, random := newClub(t, 2), rand.New(rand.NewPCG(8, 4))
	promised := c.view(0).Shoe.Commitment
	var seen []deck.Card
	for len(c.Proofs()) == 0 {
		version := c.view(0).Version
		c.step(random)
		_, news, _ := c.Since(uuid.Nil, version)
		var step history.Step
		step.AddCards(news[0].Events)
		seen = append(seen, step.Cards...)
		if step.Hole != (deck.Card{}) {
			seen[slices.Index(seen, deck.Card{})] = step.Hole
		}
	}
	proof := c.Proofs()[0]
	order, dealt := must(proof.Order()), min(len(seen), 52)
	if proof.Commitment != promised || proof.Dealt != dealt || !slices.Equal(order[:dealt], seen[:dealt]) || len(proof.Seeds) != 2 {
		t.Errorf("proof %+v gives\n%v, but the table dealt\n%v", proof, order, seen)
	}
	proof.Seeds[0] = "another"
	if slices.Equal(must(proof.Order()), order) {
		t.Error("a player's seed makes no difference")
	}
	proof.Secret = wire.NewProof(deck.RandomSeed()).Secret
	if _, err := proof.Order(); err == nil {
		t.Error("another secret passes")
	}
}

func TestABotGivesUpItsSeatToAPerson(t *testing.T) {
	c, random := newClub(t, 2, "basic", "basic", "basic", "basic", "basic"), rand.New(rand.NewPCG(8, 5))
	if name := c.view(0).Seats[3].Name; name != "basic 2" {
		t.Errorf("the second bot is %q", name)
	}
	must(0, c.bet(0))
	for len(c.people) < blackjack.MaxSeats { // the first comes among the bets, and others in mid-round
		id := must(c.store.Create(fmt.Sprint("P", len(c.people)), 1000*euro)).ID
		must(0, c.Sit(id, blackjack.AcesAuto))
		c.people = append(c.people, id)
		c.step(random)
		c.step(random)
		c.Stop()
		c.Table = must(c.tables.Reopen("1"))
	}
	for c.view(6).Rounds == 0 {
		c.step(random)
	}
	if view := c.view(0); len(view.Terms.Bots) != 0 || view.Free != 0 {
		t.Errorf("%+v", view.Summary)
	}
}

func TestTheClockSaysWhatItPlayed(t *testing.T) {
	c := newClub(t, 1)
	c.toDecision()
	if view := c.view(0); view.ClockMs != turn.Milliseconds() || !slices.Contains(view.Legal, "stand") {
		t.Fatalf("%d ms to choose from %v", view.ClockMs, view.Legal)
	}
	news := c.wait(turn)
	want := words.Notice{Code: words.NoticeTimedOut, Name: "P0", Action: blackjack.Stand}
	if news.Notices[0] != "P0 ran out of time, so the hand stood." || !reflect.DeepEqual(news.NoticeCodes[0], want) {
		t.Errorf("got %q and %+v", news.Notices, news.NoticeCodes)
	}
}

func TestTheClockAllowsForTheDeal(t *testing.T) {
	c := newClub(t, 1)
	must(0, c.Configure(c.people[0], func(s *Setup) error {
		s.Beat = time.Second
		return nil
	}))
	c.toDecision()
	c.wait(turn + 4*time.Second)
}

func TestTheSameRandomnessDealsTheSameGame(t *testing.T) {
	play := func() wire.View {
		c := newClub(t, 2, "novice")
		for random := rand.New(rand.NewPCG(8, 6)); len(c.Proofs()) < 2; {
			c.step(random)
		}
		return c.view(0)
	}
	if first, second := play(), play(); !reflect.DeepEqual(first, second) {
		t.Errorf("one game came to\n%+v\nand the other to\n%+v", first, second)
	}
}
