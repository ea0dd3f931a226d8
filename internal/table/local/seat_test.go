package local

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

const euro = money.Euro

// player is an account that can leave the table and come back.
type player struct {
	*Seat
	t     *testing.T
	store *account.Store
	id    uuid.UUID
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPlayer(t *testing.T, deposit money.Cents, o Options) *player {
	p := &player{t: t, store: must(account.NewStore(t.TempDir()))}
	p.id = must(p.store.Create("Ada", deposit)).ID
	p.comeBack(o)
	t.Cleanup(func() { _ = p.account.Close() })
	return p
}

func (p *player) comeBack(o Options) {
	if p.Seat != nil {
		_ = p.account.Close()
	}
	p.Seat = must(Sit(must(p.store.Open(p.id)), o))
}

// finish plays the open round out with the last legal action, which never hits.
func (p *player) finish() {
	for view := p.View(); view.Open(); view = p.View() {
		must(0, p.Act(view.Legal[len(view.Legal)-1]))
	}
}

func stacked(cards string) Options {
	return Options{Table: ruleset.Classic(), Practice: table.Practice{Cards: must(deck.ParseList(cards))}}
}

func fair() Options { return Options{Table: ruleset.Classic()} }

func TestLeavingAtAnyMoveChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	o := Options{Table: ruleset.Classic(), Aces: blackjack.AcesAsk, MayTopUp: true}
	o.Table.Rules.Penetration, o.Table.Rules.Surrender = 100, blackjack.SurrenderEarly
	p := newPlayer(t, 30*euro, o)
	want, refills := 30*euro, 0
	for range 1500 {
		before := p.View()
		p.comeBack(o)
		after := p.View()
		if after.Shoe != before.Shoe || after.Balance != before.Balance || !slices.Equal(after.Legal, before.Legal) ||
			(before.Open() && !reflect.DeepEqual(after.Round, before.Round)) {
			t.Fatalf("left at\n%+v\nand came back to\n%+v", before, after)
		}
		switch {
		case after.Balance < 10*euro && (!after.Open() || random.IntN(2) == 0):
			must(0, p.TopUp(15*euro))
			want += 15 * euro
		case after.Open():
			must(0, p.Act(after.Legal[random.IntN(len(after.Legal))]))
		default:
			must(0, p.Bet(10*euro))
		}
		update, _, _ := p.Next()
		want += table.BalanceChange(0, update.Events)
		if p.account.Info().Balance != want {
			t.Fatalf("balance %s, but the events add up to %s", p.account.Info().Balance, want)
		}
		if update.Refilled {
			refills++
		}
	}
	if refills == 0 {
		t.Error("the shoe never ran out in a round")
	}
}

func TestAResumedRoundKeepsItsRulesAndCards(t *testing.T) {
	p := newPlayer(t, 100*euro, stacked("10 6 8 A 4")) // 18 against soft 17
	must(0, p.Bet(10*euro))
	other := stacked("A A A A")
	other.Table.Rules.HitSoft17 = false
	p.comeBack(other)
	must(0, p.Act(blackjack.Stand))
	if view := p.View(); view.Round.Dealer.Total != 21 || view.Balance != 90*euro || view.Rules != other.Table.Rules {
		t.Errorf("the dealer should hit to 21, and the new rules follow: %+v", view)
	}
	must(0, p.Bet(10*euro))
	if hand := p.View().Hand(); hand.Total != 12 || !hand.Soft {
		t.Errorf("the new sitting's cards should come next, not %v", hand.Cards)
	}
}

func TestTheFairShoeOutlastsPracticeButNotNewRules(t *testing.T) {
	o := fair()
	o.Table.Rules.Decks = 6
	p := newPlayer(t, 1000*euro, o)
	must(0, p.Bet(euro))
	p.finish()
	kept := p.shoes.fair.String()

	p.comeBack(stacked("A 9 K 7"))
	must(0, p.Bet(euro))
	o.Aces = blackjack.AcesAsk
	p.comeBack(o)
	if got := p.shoes.fair.String(); got != kept || parseSecret(p.account.Secret()).practice != nil {
		t.Errorf("shoe %s, want %s; practice shoe %v", got, kept, parseSecret(p.account.Secret()).practice)
	}
	must(0, p.SetTable(ruleset.Classic()))
	if got := p.View().Shoe; got != (table.Gauge{Left: 52, Size: 52}) {
		t.Errorf("a new table shows shoe %v", got)
	}
}

func TestASeedGivesTheSameSittingAcrossShuffles(t *testing.T) {
	seed := uint64(0)
	play := func() (events []blackjack.Event) {
		p := newPlayer(t, 1000*euro, Options{Table: ruleset.Classic(), Practice: table.Practice{Seed: &seed}})
		for range 30 {
			must(0, p.Bet(euro))
			p.finish()
			events = append(events, p.Events()...)
		}
		return events
	}
	if !slices.Equal(play(), play()) {
		t.Error("two sittings from one seed differ")
	}
}

func TestTheHoleCardIsInNoNoteUntilItIsTurned(t *testing.T) {
	p := newPlayer(t, 100*euro, stacked("Ts 9h 8d Qc"))
	must(0, p.Bet(10*euro))
	must(0, p.Act(blackjack.Stand))
	var notes []string
	for record, err := range p.store.Records(p.id) {
		notes = append(notes, must(record, err).Note)
	}
	want := "|bet=10.00 table=classic rules=classic sitting=1 practice=stacked cards=Ts,9h,8d,?|move=stand hole=Qc result=lose wagered=10.00"
	if got := strings.Join(notes, "|"); got != want {
		t.Errorf("notes\n%s\nwant\n%s", got, want)
	}
}

func TestARoundThatCannotResumeReturnsItsStakeOnce(t *testing.T) {
	p := newPlayer(t, 100*euro, fair())
	step := history.Step{Opening: history.Opening{Bet: 10 * euro, Rules: blackjack.Classic()}}
	must(0, p.account.Post(account.Posting{Key: account.Key{Round: 1}, Change: -10 * euro, Staked: 10 * euro, Note: step.Note()}))
	for _, returned := range []money.Cents{10 * euro, 0} {
		p.comeBack(fair())
		if view := p.View(); view.Open() || view.Balance != 100*euro || p.Returned() != returned {
			t.Errorf("open %v, balance %s, returned %s", view.Open(), view.Balance, p.Returned())
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	p := newPlayer(t, 15*euro, stacked("8 6 8 9"))
	refuses := func(err error) {
		t.Helper()
		if !fault.IsInput(err) {
			t.Errorf("got %v, want a refusal", err)
		}
	}
	for _, bet := range []money.Cents{0, -euro, 50, 105, 20 * euro, 501 * euro} {
		refuses(p.Bet(bet))
	}
	refuses(p.Act(blackjack.Hit))
	must(0, p.Bet(10*euro))
	before := p.View()
	refuses(p.Bet(euro))
	refuses(p.Act(blackjack.Surrender))
	if err := p.Check(blackjack.Split); !errors.Is(err, blackjack.ErrFunds) || !reflect.DeepEqual(p.View(), before) {
		t.Errorf("split: %v; view %+v", err, p.View())
	}
	must(0, p.TopUp(5*euro))
	if !slices.Contains(p.View().Legal, blackjack.Split) {
		t.Error("a top-up in mid-round should pay for the split")
	}
}

func TestAMoveThatIsNotSavedIsNotShown(t *testing.T) {
	p := newPlayer(t, 100*euro, stacked("10 6 8 9"))
	must(0, p.Bet(10*euro))
	before := p.View()
	_, _, _ = p.Next()
	_ = p.account.Close()
	err := p.Act(blackjack.Stand)
	update, _, _ := p.Next()
	if err == nil || update.Events != nil || p.Events() != nil || !reflect.DeepEqual(p.View(), before) {
		t.Errorf("error %v, update %v, view %+v", err, update, p.View())
	}
}

func TestNextGivesEachMoveOnceAndKeepsOnlyTheRound(t *testing.T) {
	p := newPlayer(t, 100*euro, stacked("10 6 8 9 5  10 6 8 9 5"))
	for range 2 {
		if view := p.View(); !view.MayBet() || !view.Seated() || view.Shared() {
			t.Errorf("between rounds: %+v", view)
		}
		must(0, p.Bet(euro))
		if p.View().MayBet() {
			t.Error("a bet is asked for in mid-round")
		}
		must(0, p.Act(blackjack.Stand))
	}
	var events []blackjack.Event
	moves := 0
	for update, ok, _ := p.Next(); ok; update, ok, _ = p.Next() {
		events = append(events, update.Events...)
		moves++
	}
	if moves != 2 || !slices.Equal(events, p.Events()) {
		t.Errorf("%d moves gave\n%v\nwant the last round's\n%v", moves, events, p.Events())
	}
}

func TestBotsComeAndGoBetweenRounds(t *testing.T) {
	p := newPlayer(t, 100*euro, fair())
	seatsDealt := func() int {
		must(0, p.Bet(euro))
		p.finish()
		return len(p.View().Round.Seats)
	}
	levels := []string{"basic", "novice"}
	must(0, p.SetBots(levels))
	if err := p.SetBots([]string{"basic", "no such level"}); err == nil {
		t.Error("an unknown bot was seated")
	}
	if seats := seatsDealt(); seats != 3 || !slices.Equal(p.View().Bots, levels) {
		t.Errorf("%d seats, with the bots %v", seats, p.View().Bots)
	}
	must(0, p.SetBots(nil))
	if seats := seatsDealt(); seats != 1 || len(p.View().Bots) > 0 {
		t.Errorf("%d seats, with the bots %v", seats, p.View().Bots)
	}
}
