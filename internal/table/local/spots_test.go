package local

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// wanderer plays any spots at any table, leaves at any move, and keeps books of what it is shown.
type wanderer struct {
	*player
	random  *rand.Rand
	options Options
	dir     string

	deposited, net, wagered money.Cents
	blackjacks              int
	played                  [][]blackjack.Event
}

func (w *wanderer) changeTable() {
	o := fair()
	o.Dir = w.dir
	o.Practice.Seed = new(w.random.Uint64())
	o.Table.Rules = rulesettest.Random(w.random)
	o.Aces = blackjack.AceMode(w.random.IntN(2))
	o.MayTopUp = w.random.IntN(2) == 0
	o.Bots = slices.Repeat([]string{"novice"}, w.random.IntN(5))
	o.Table.SideBets = []string{"perfect-pairs"}
	if w.random.IntN(3) == 0 {
		o.Table.HouseRules = []string{"five-card-charlie"}
	}
	w.options = o
	w.comeBack(o)
}

func (w *wanderer) topUp(amount money.Cents) {
	must(0, w.TopUp(amount))
	w.deposited += amount
}

// bet leaves so little in the purse that the spots compete for it.
func (w *wanderer) bet() []money.Cents {
	stakes := make([]money.Cents, 1+w.random.IntN(3))
	cost := money.Cents(w.random.IntN(30)) * euro
	for i := range stakes {
		stakes[i] = euro + money.Cents(w.random.IntN(100))*blackjack.BetStep
		cost += stakes[i] + euro
	}
	if spare := w.View().Balance - cost; spare > 0 {
		must(0, w.Withdraw(spare))
		w.deposited -= spare
	} else if spare < 0 {
		w.topUp(-spare)
	}
	must(0, w.SetSide("perfect-pairs", money.Cents(w.random.IntN(2))*euro))
	must(0, w.Bet(stakes...))
	return stakes
}

func (w *wanderer) leaveAndComeBack() {
	before := w.View()
	w.options.Practice.Seed = new(w.random.Uint64())
	w.comeBack(w.options)
	after := w.View()
	if after.Balance != before.Balance || !slices.Equal(after.Legal, before.Legal) || !slices.Equal(after.LastBets, before.LastBets) ||
		!slices.Equal(after.Names, before.Names) || !reflect.DeepEqual(after.Round, before.Round) {
		w.t.Fatalf("left at\n%+v\nand came back to\n%+v", before, after)
	}
}

func (w *wanderer) playRound() {
	stakes := w.bet()
	for w.View().Open() {
		view := w.View()
		if !slices.Contains(view.Own(), view.Round.Seat) || view.Staked() != w.account.Info().Staked {
			w.t.Fatalf("the account has %+v, and the table %+v", w.account.Info(), view)
		}
		action := view.Legal[w.random.IntN(len(view.Legal))]
		switch dice := w.random.IntN(8); {
		case dice == 0:
			w.leaveAndComeBack()
		case dice == 1:
			w.topUp(3 * euro)
		case slices.Contains(view.Legal, blackjack.Split):
			must(0, w.Act(blackjack.Split))
		default:
			must(0, w.Act(action))
		}
	}
	view := w.View()
	w.net += view.Net()
	if len(view.Own()) != len(stakes) || !slices.Equal(view.LastBets, stakes) || view.Balance != w.deposited+w.net {
		w.t.Fatalf("stakes of %v, deposits of %s and a net of %s led to %+v", stakes, w.deposited, w.net, view)
	}
	w.count(w.Events(), len(stakes))
}

func (w *wanderer) count(events []blackjack.Event, spots int) {
	w.played = append(w.played, events)
	for _, e := range events {
		if e.Seat < 0 || e.Seat >= spots {
			continue
		}
		w.wagered += max(-e.Change, 0)
		if e.Kind == blackjack.EventCard && e.Phase == blackjack.PhaseDeal && e.Total == 21 {
			w.blackjacks++
		}
	}
}

func TestTheBooksHoldForAnySpotsUnderAnyRules(t *testing.T) {
	w := &wanderer{player: newPlayer(t, euro, fair()), random: rand.New(rand.NewPCG(3, 7)), dir: t.TempDir(), deposited: euro}
	for round := range longtest.Size(200, 1500) {
		if round%5 == 0 {
			w.changeTable()
		}
		w.playRound()
	}
	refunds := 0
	stats := must(history.Summarize(w.store.Records(w.id), func(round *history.Round) {
		entry := round.Entry()
		var net, wagered money.Cents
		for _, hand := range entry.Hands {
			net += hand.Net
			wagered += hand.Bet
			refunds += int(min(hand.Refunded, 1))
		}
		for _, side := range entry.SideBets {
			net += side.Net
			wagered += side.Stake
		}
		if !slices.Equal(entry.Events, w.played[round.Number-1]) || len(entry.Spots()) != round.Spots() ||
			wagered+entry.Insurance != entry.Wagered || (entry.Insurance == 0 && net != entry.Net) {
			t.Fatalf("round %d is read back as %+v", round.Number, entry)
		}
	}))
	if stats.Rounds != len(w.played) || stats.Net != w.net || stats.Wagered != w.wagered || stats.Blackjacks != w.blackjacks ||
		stats.Balance != stats.Deposited+stats.Net {
		t.Errorf("got %+v, want a net of %s from %s, and %d blackjacks", stats.Tally, w.net, w.wagered, w.blackjacks)
	}
	if refunds == 0 {
		t.Error("no dealer's blackjack ever gave a stake back")
	}
}

func TestSpotsThatDoNotFitAreRefused(t *testing.T) {
	o := fair()
	o.Bots = slices.Repeat([]string{"novice"}, 5)
	p := newPlayer(t, 25*euro, o)
	before := p.journal()
	for want, stakes := range map[string][]money.Cents{
		"a player takes 1 to 3 spots, not 0":                       nil,
		"a player takes 1 to 3 spots, not 4":                       {euro, euro, euro, euro},
		"3 spots and 5 bots do not fit the table's 7 seats":        {euro, euro, euro},
		"cannot bet €30 on 2 spots: the balance does not cover it": {10 * euro, 20 * euro},
		"a bet of €0 is below the table's minimum of €1":           {euro, 0},
	} {
		if err := p.Bet(stakes...); !fault.IsInput(err) || err.Error() != want || p.journal() != before {
			t.Errorf("%v: got %v, want %s", stakes, err, want)
		}
	}
	must(0, p.Bet(euro, euro))
	if seats := len(p.View().Round.Seats); seats != blackjack.MaxSeats {
		t.Errorf("%d seats were dealt", seats)
	}
}

func TestSpotsShareOnePurse(t *testing.T) {
	p := newPlayer(t, 30*euro, stacked("6 5 7 5 6 T 9"))
	must(0, p.Bet(10*euro, 10*euro))
	must(0, p.Act(blackjack.Double))
	if err := p.Check(blackjack.Double); !errors.Is(err, blackjack.ErrFunds) || p.View().Hand().Total != 11 {
		t.Errorf("the second spot, with %+v, may double: %v", p.View().Hand(), err)
	}
	must(0, p.TopUp(10*euro))
	must(0, p.Act(blackjack.Double))
}
