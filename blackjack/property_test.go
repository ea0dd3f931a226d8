package blackjack_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

func TestRandomRounds(t *testing.T) {
	seen := map[blackjack.Action]bool{}
	for seed := range uint64(3000) {
		g := randomGame(seed)
		cards := g.cards()
		log := g.play(t, &cards, func(_ *blackjack.Round, log *record) {
			g.checkMoney(t, log)
			g.checkReplay(t, log)
		})
		g.checkResults(t, log.view)
		for _, e := range log.events {
			seen[e.Action] = true
		}
	}
	for action := blackjack.Hit; action <= blackjack.AceLater; action++ {
		if !seen[action] {
			t.Errorf("no round tried %s", action)
		}
	}
}

func (g game) checkMoney(t *testing.T, log *record) {
	t.Helper()
	for i, seat := range log.view.Seats {
		var change blackjack.Cents
		purse := g.seats[g.firstSpot(i)].Funds
		for _, e := range log.events {
			if e.Seat == i {
				change += e.Change
			}
			if e.Seat != blackjack.Dealer && g.firstSpot(e.Seat) == g.firstSpot(i) {
				purse += e.Change
			}
			if purse < 0 {
				t.Fatalf("seed %d: seat %d is overdrawn at %+v", g.seed, i, e)
			}
		}
		if change != seat.Net-seat.Staked || seat.Staked < 0 || (log.view.Phase == blackjack.PhaseOver && seat.Staked != 0) {
			t.Fatalf("seed %d: the balance changed by %s, but the seat is %+v", g.seed, change, seat)
		}
	}
}

func (g game) checkReplay(t *testing.T, log *record) {
	t.Helper()
	var view blackjack.View
	for _, e := range log.events {
		if e.Phase < view.Phase || view.Phase == blackjack.PhaseOver {
			t.Fatalf("seed %d: %+v follows phase %s", g.seed, e, view.Phase)
		}
		view.Apply(e)
	}
	if log.view.Phase != blackjack.PhaseOver { // no event says whose turn comes next
		view.Phase, view.Seat, view.Hand = log.view.Phase, log.view.Seat, log.view.Hand
	}
	if !reflect.DeepEqual(view, log.view) {
		t.Fatalf("seed %d: the events give\n%+v\nbut the view is\n%+v", g.seed, view, log.view)
	}
}

// checkResults works each payment out again from the cards on the table.
func (g game) checkResults(t *testing.T, view blackjack.View) {
	t.Helper()
	for i, seat := range view.Seats {
		want := -seat.Insurance
		if natural(view.Dealer) {
			want = 2 * seat.Insurance
		}
		var hands blackjack.Cents
		for _, hand := range seat.Hands {
			hands += g.worth(hand, view.Dealer, g.seats[i].Bet)
		}
		if g.rules.OriginalBetsOnly && natural(view.Dealer) {
			hands = max(hands, -g.seats[i].Bet)
		}
		want += hands
		if seat.Net != want || len(seat.Hands) > g.rules.MaxHands {
			t.Fatalf("seed %d: want %s for %+v against %v", g.seed, want, seat, view.Dealer.Cards)
		}
	}
}

func natural(hand blackjack.Hand) bool {
	total, _ := blackjack.Total(hand.Cards)
	return total == 21 && len(hand.Cards) == 2 && !hand.Split
}

func (g game) worth(hand, dealer blackjack.Hand, stake blackjack.Cents) blackjack.Cents {
	mine, soft := blackjack.Total(hand.Cards)
	if soft && hand.Aces == blackjack.AceOne {
		mine -= 10
	}
	if hand.Doubled {
		stake *= 2
	}
	theirs, _ := blackjack.Total(dealer.Cards)
	switch {
	case hand.Outcome == blackjack.OutcomeSurrender:
		return -stake / 2
	case hand.Outcome == blackjack.OutcomeEvenMoney:
		return stake
	case natural(hand) && !natural(dealer):
		return stake / 10 * [...]blackjack.Cents{15, 12, 10, 14, 20}[g.rules.Payout]
	case mine > 21, natural(dealer) && !natural(hand), mine < theirs && theirs <= 21:
		return -stake
	case mine == theirs:
		return 0
	default:
		return stake
	}
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	for seed := range uint64(400) {
		g := randomGame(seed)
		first, second := g.cards(), g.cards()
		got := g.play(t, &first, func(round *blackjack.Round, _ *record) {
			for action := range blackjack.AceLater + 2 {
				if slices.Contains(round.Legal(), action) {
					continue
				}
				if events, err := round.Act(action); events != nil || !errors.Is(err, blackjack.ErrIllegal) {
					t.Fatalf("seed %d: %s gave %v, %v", seed, action, events, err)
				}
			}
		})
		if want := g.play(t, &second, nil); !reflect.DeepEqual(got, want) || len(first) != len(second) {
			t.Fatalf("seed %d: refused moves changed the round", seed)
		}
	}
}

func TestNothingShowsTheHoleCard(t *testing.T) {
	for seed := range uint64(200) {
		g := randomGame(seed)
		g.rules.NoHoleCard, g.rules.OriginalBetsOnly = false, false
		// All that a peek may tell is whether there is a blackjack.
		shownFor := map[bool]string{}
		for _, hole := range []deck.Rank{deck.Ace, deck.Two, deck.Six, deck.Nine, deck.Ten, deck.King} {
			cards := g.cards()
			up, down := cards[len(g.seats)], deck.Card{Rank: hole, Suit: deck.Suit(1 + hole%4)}
			cards[2*len(g.seats)+1] = down
			questions, events := g.beforeReveal(t, cards)
			isBlackjack := natural(blackjack.Hand{Cards: []deck.Card{up, down}})
			if want, ok := shownFor[isBlackjack]; ok && questions+events != want {
				t.Fatalf("seed %d: a hole card of %s shows", seed, down)
			}
			shownFor[isBlackjack] = questions + events
		}
	}
}

func TestOffersDoNotTellOfABlackjack(t *testing.T) {
	for _, actions := range []string{"", "decline", "decline decline", "decline decline insurance"} {
		one, oneEvents := play(t, with(seats(2), early), "T 9 A 6 9 K", actions)
		two, twoEvents := play(t, with(seats(2), early), "T 9 A 6 9 5", actions)
		if !reflect.DeepEqual(one.View(), two.View()) || !slices.Equal(oneEvents, twoEvents) || state(one) != state(two) {
			t.Errorf("after %q the hole card shows", actions)
		}
	}
}

// beforeReveal returns all that a round shows while its hole card is face down.
func (g game) beforeReveal(t *testing.T, cards pile) (questions, events string) {
	t.Helper()
	log := g.play(t, &cards, func(round *blackjack.Round, log *record) {
		if !round.Over() {
			up := log.view.Dealer.Cards
			questions += fmt.Sprint(log.view, up[:cap(up)], state(round))
		}
	})
	reveal := slices.IndexFunc(log.events, func(e blackjack.Event) bool { return e.Kind == blackjack.EventReveal })
	if reveal < 0 {
		t.Fatalf("seed %d: the hole card was never shown", g.seed)
	}
	return questions, fmt.Sprint(log.events[:reveal])
}

func TestVoidAtEveryDraw(t *testing.T) {
	for seed := range uint64(300) {
		g := randomGame(seed)
		all := g.cards()
		rest := all
		g.play(t, &rest, nil)
		for n := range len(all) - len(rest) {
			short := all[:n]
			log := g.play(t, &short, nil)
			g.checkMoney(t, &log)
			g.checkReplay(t, &log)
			g.checkVoid(t, &log)
		}
	}
}

func (g game) checkVoid(t *testing.T, log *record) {
	t.Helper()
	void := slices.IndexFunc(log.events, func(e blackjack.Event) bool { return e.Kind == blackjack.EventVoid })
	if void < 0 {
		t.Fatalf("seed %d: the round is not void", g.seed)
	}
	for i, seat := range log.view.Seats {
		var won blackjack.Cents
		for _, e := range log.events[:void] {
			if e.Seat == i {
				won += max(e.Net, 0)
			}
		}
		if seat.Net != won || slices.ContainsFunc(seat.Hands, func(h blackjack.Hand) bool { return h.Outcome == 0 }) {
			t.Fatalf("seed %d: having won %s, the seat ends as %+v", g.seed, won, seat)
		}
	}
}

func TestSevenSeatsRunOneDeckOut(t *testing.T) {
	shoe, refills := newShoe(t, 1, 7), 0
	for seed := range uint64(2000) {
		g := randomGame(seed)
		g.rules.Decks, g.rules.Penetration = 1, 100
		g.seats = slices.Repeat(g.seats, blackjack.MaxSeats)[:blackjack.MaxSeats]
		if g.rules.ShuffleDue(shoe) {
			shoe.Shuffle()
		}
		log := g.play(t, shoe, nil)
		g.checkMoney(t, &log)
		g.checkResults(t, log.view)
		g.checkNoCardTwice(t, log.view)
		shoe.Discard()
		if shoe.Refilled() {
			refills++
			if !g.rules.ShuffleDue(shoe) {
				t.Fatalf("seed %d: no shuffle is due after the shoe ran out", seed)
			}
		}
	}
	if refills < 500 {
		t.Errorf("the shoe ran out in only %d rounds", refills)
	}
}

func (g game) checkNoCardTwice(t *testing.T, view blackjack.View) {
	t.Helper()
	cards := view.Dealer.Cards
	for _, seat := range view.Seats {
		for _, hand := range seat.Hands {
			cards = append(cards, hand.Cards...)
		}
	}
	for i, card := range cards {
		if slices.Contains(cards[:i], card) {
			t.Fatalf("seed %d: %s is on the table twice", g.seed, card)
		}
	}
}
