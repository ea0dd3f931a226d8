package blackjack_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// at is a hook that gives one ruling, at one point.
func at(when blackjack.When, ruling blackjack.Ruling) option {
	return func(s *setup) {
		s.hook = func(m blackjack.Moment) (blackjack.Ruling, error) {
			if m.When != when {
				return blackjack.Ruling{}, nil
			}
			return ruling, nil
		}
	}
}

func failsAt(when blackjack.When) option {
	return func(s *setup) {
		s.hook = func(m blackjack.Moment) (blackjack.Ruling, error) {
			if m.When != when {
				return blackjack.Ruling{}, nil
			}
			return pays(euro), errors.New("broken")
		}
	}
}

func pays(net blackjack.Cents) blackjack.Ruling {
	return blackjack.Ruling{Settle: true, Net: net, Why: "Bonus"}
}

func forbids(moves ...blackjack.Action) option {
	return at(blackjack.WhenDealt, blackjack.Ruling{Forbid: moves, Why: "Not here"})
}

func sideBet(s *setup) { s.Sides = []blackjack.SideBet{{Name: "pairs", Stake: euro}} }

func TestRulings(t *testing.T) {
	stands := blackjack.Ruling{Stand: true}
	rounds{
		{"forbid", with(forbids(blackjack.Double, blackjack.Split)), "8 9 8 9", "", "16: hit stand"},
		{"forbid early surrender", with(early, forbids(blackjack.Surrender)), "T T 6 9", "", "16: hit stand double"},
		{"forbid insurance", with(forbids(blackjack.Insure)), "T A 6 9", "", "16: hit stand double"},
		{"forbid even money", with(forbids(blackjack.EvenMoney)), "A A T 9", "", "blackjack +€15, dealer 20"},
		{"an offer that is not forbidden", with(forbids(blackjack.Insure)), "A A T 9", "even-money", "even-money +€10, dealer 20"},
		{"an offer comes before a settlement", with(early, at(blackjack.WhenDealt, pays(euro))), "T T 6 9", "surrender", "surrender -€5, dealer 19"},
		{"fails at an offer", with(early, failsAt(blackjack.WhenDealt)), "T A 6 9", "", "void €0, dealer 20"},
		{"forbid lasts one card", with(forbids(blackjack.Stand)), "2 9 3 9 4", "hit", "9: hit stand"},
		{"forbid stand", with(forbids(blackjack.Stand)), "2 9 3 9", "", "5: hit double"},
		{"a move is always left", with(forbids(blackjack.Hit, blackjack.Stand, blackjack.Double)), "2 9 3 9", "", "5: stand"},
		{"forbid when drawn", with(at(blackjack.WhenDrawn, blackjack.Ruling{Forbid: []blackjack.Action{blackjack.Hit}})), "2 9 3 9 4", "hit", "9: stand"},
		{"stand when dealt", with(at(blackjack.WhenDealt, stands)), "2 9 3 9", "", "lose -€10, dealer 18"},
		{"stand when drawn", with(at(blackjack.WhenDrawn, stands)), "5 9 4 9 T", "hit", "win +€10, dealer 18"},
		{"stand saves no bust", with(at(blackjack.WhenDrawn, stands)), "T 9 4 9 T", "hit", "bust -€10, dealer 18"},
		{"settle when dealt", with(at(blackjack.WhenDealt, pays(5*euro))), "2 9 3 2", "", "win +€5, dealer 11"},
		{"settle a bust", with(at(blackjack.WhenDrawn, pays(0))), "T 9 4 9 T", "hit", "push €0, dealer 18"},
		{"settle when finished", with(at(blackjack.WhenFinished, pays(-euro))), "T 9 T 2", "stand", "lose -€1, dealer 11"},
		{"settling a blackjack", with(at(blackjack.WhenSettling, pays(20*euro))), "A 9 T 9", "", "blackjack +€20, dealer 18"},
		{"settling each split hand", with(at(blackjack.WhenSettling, pays(euro))), "8 9 8 9 2 3", "split stand stand", "win win +€2, dealer 18"},
		{"settling with no hole card", with(noHole, at(blackjack.WhenSettling, pays(0))), "T T 9 A", "stand", "push €0, dealer 21"},
		{"fails when dealt", with(failsAt(blackjack.WhenDealt)), "2 9 3 9", "", "void €0, dealer 18"},
		{"fails when drawn", with(failsAt(blackjack.WhenDrawn)), "2 9 3 9 4", "double", "void €0, dealer 18"},
		{"fails when finished", with(failsAt(blackjack.WhenFinished)), "2 9 3 9", "stand", "void €0, dealer 18"},
		{"fails when settling", with(failsAt(blackjack.WhenSettling)), "2 9 3 9", "stand", "void €0, dealer 18"},
		{"takes over the stake", with(at(blackjack.WhenSettling, pays(-10*euro-1))), "2 9 3 9", "stand", "void €0, dealer 18"},
		{"pays too much", with(at(blackjack.WhenDealt, pays(1_000_000*euro+1))), "2 9 3 9", "", "void €0, dealer 18"},
	}.run(t)
}

func TestSideBets(t *testing.T) {
	dealt, dealer := blackjack.WhenSideDealt, blackjack.WhenSideDealer
	rounds{
		{"settled at once", with(sideBet, at(dealt, pays(6*euro))), "T 2 6 2 T", "hit", "bust -€4, dealer 4"},
		{"the dealer plays on for it", with(sideBet, at(dealer, pays(6*euro))), "T 2 6 5 T T", "hit", "bust -€4, dealer 17"},
		{"after a blackjack", with(sideBet, at(dealer, pays(euro))), "A 2 T 5 T", "", "blackjack +€16, dealer 17"},
		{"after a peek", with(sideBet, at(dealer, pays(euro))), "9 T 9 A", "", "lose -€9, dealer 21"},
		{"with no hole card", with(sideBet, noHole, at(dealer, pays(euro))), "T 2 6 T 5 T", "hit", "bust -€9, dealer 17"},
		{"unanswered", with(sideBet, at(dealt, blackjack.Ruling{})), "T 9 T 9", "stand", "win +€9, dealer 18"},
		{"fails at once", with(sideBet, failsAt(dealt)), "T 9 T 9", "stand", "win +€10, dealer 18"},
		{"fails at the end", with(sideBet, failsAt(dealer)), "T 9 T 9", "stand", "win +€10, dealer 18"},
		{"out of range", with(sideBet, at(dealt, pays(-euro-1))), "T 9 T 9", "stand", "win +€10, dealer 18"},
		{"void with the round", with(sideBet, failsAt(blackjack.WhenDealt)), "T 9 T 9", "", "void €0, dealer 18"},
	}.run(t)
}

func TestHookIsAskedInOrder(t *testing.T) {
	var asked []string
	listen := func(s *setup) {
		s.hook = func(m blackjack.Moment) (blackjack.Ruling, error) {
			asked = append(asked, fmt.Sprint(m.When, " ", m.Hand.Total, "/", m.Dealer.Total))
			return blackjack.Ruling{}, nil
		}
	}
	play(t, with(sideBet, listen), "8 9 8 9 2 T 9 T", "split double hit")
	const want = "side-dealt 16/9, dealt 16/9, dealt 10/9, drawn 20/9, finished 20/9, " +
		"dealt 17/9, drawn 27/9, settling 27/9, settling 20/18, side-dealer 16/18"
	if got := strings.Join(asked, ", "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestForbiddenMoveGivesTheReason(t *testing.T) {
	round, events := play(t, with(forbids(blackjack.Double, blackjack.Split)), "2 9 3 9", "")
	if err := round.Check(blackjack.Double); !errors.Is(err, blackjack.ErrIllegal) || !strings.Contains(err.Error(), "Not here") {
		t.Errorf("got %v", err)
	}
	if e := events[len(events)-1]; e.Kind != blackjack.EventNotOffered || e.Action != blackjack.Double || e.Why != "Not here" {
		t.Errorf("got %+v", e)
	}
}
