package blackjack_test

import "testing"

func TestHitAndStand(t *testing.T) {
	rounds{
		{"the higher total wins 1:1", nil, "T 9 K 9", "stand", "win +€10, dealer 18"},
		{"a push returns the stake, once", with(funds(10 * euro)), "T 9 9 T", "stand", "push €0, dealer 19"},
		{"a second and third ace count 1", nil, "A 9 A 8 T", "hit stand", "lose -€10, dealer 17"},
		{"three aces and a six are soft 19", nil, "A T A 7 A 6", "hit hit stand", "win +€10, dealer 17"},
		{"an ace drops to 1", nil, "A 9 6 8 9", "hit", "16: hit stand"},
		{"hard 21 stands by itself", nil, "T 9 6 8 5", "hit", "win +€10, dealer 17"},
		{"soft 21 stands by itself", nil, "A 9 6 8 4", "hit", "win +€10, dealer 17"},
		{"21 of three cards pushes with 21", nil, "7 9 7 7 7 5", "hit", "push €0, dealer 21"},
		{"three cards cannot split or double", nil, "4 9 4 8 2", "hit", "10: hit stand"},
	}.run(t)
}

func TestDouble(t *testing.T) {
	rounds{
		{"takes one bet and one card", nil, "2 6 3 T 2 T", "double", "win +€20, dealer 26"},
		{"can bust", nil, "T 6 3 T K", "double", "bust -€20, dealer 16"},
		{"can push", nil, "5 9 6 T 8", "double", "push €0, dealer 19"},
		{"is covered by exactly one more bet", with(funds(20 * euro)), "5 6 6 9", "", "11: hit stand double"},
		{"is not covered by a cent less", with(funds(20*euro - 1)), "5 6 6 9", "", "11: hit stand"},
		{"9-11 refuses 8", with(double9to11), "5 6 3 9", "", "8: hit stand"},
		{"9-11 takes 9", with(double9to11), "5 6 4 9", "", "9: hit stand double"},
		{"9-11 takes 11", with(double9to11), "5 6 6 9", "", "11: hit stand double"},
		{"9-11 refuses 12", with(double9to11), "5 6 7 9", "", "12: hit stand"},
		{"9-11 refuses soft 19", with(double9to11), "A 6 8 9", "", "soft 19: hit stand"},
		{"10-11 refuses 9", with(double10to11), "5 6 4 9", "", "9: hit stand"},
		{"10-11 takes 10", with(double10to11), "6 6 4 9", "", "10: hit stand double"},
		{"10-11 takes 11", with(double10to11), "7 6 4 9", "", "11: hit stand double"},
		{"10-11 refuses 12", with(double10to11), "8 6 4 9", "", "12: hit stand"},
		{"after a split needs one more bet", with(funds(30 * euro)), "8 6 8 T 3 9 T 5", "split double stand", "lose lose -€30, dealer 21"},
		{"not after a split without that bet", with(funds(29 * euro)), "8 6 8 T 3", "split", "11: hit stand"},
		{"not after a split where the table says so", with(noDAS), "8 6 8 T 3", "split", "11: hit stand"},
	}.run(t)
}

func TestSplit(t *testing.T) {
	rounds{
		{"a king and a ten can split", nil, "K 6 T 9", "", "20: hit stand double split"},
		{"a nine and a ten cannot", nil, "9 6 T 9", "", "19: hit stand double"},
		{"no split or double without the funds", with(funds(15 * euro)), "8 6 8 9", "", "16: hit stand"},
		{"one hand busts and one pushes", nil, "8 8 8 T 7 K Q", "split hit stand", "bust push -€10, dealer 18"},
		{"a hand is played out before the next gets a card", nil, "8 6 8 T 2 3", "split hit", "13: hit stand"},
		{"a ten and an ace are only 21", nil, "T 9 K 7 A A 5", "split", "push push €0, dealer 21"},
		{"a split ten that gets an ace is no split ace", with(noResplit), "T 9 K 7 A 2", "split", "12: hit stand double"},
		{"four hands and no fifth", nil, "8 6 8 T 8 8 8", "split split split", "16: hit stand double"},
		{"two hands and no third", with(maxHands(2)), "8 6 8 T 8", "split", "16: hit stand double"},
		{"one hand means no split", with(maxHands(1)), "8 6 8 T", "", "16: hit stand double"},
	}.run(t)
}

func TestNewHandSitsRightAfterTheOld(t *testing.T) {
	round, _ := play(t, nil, "K 6 Q 9 J 2 3 4", "split split stand stand")
	var got string
	for _, hand := range round.View().Seats[0].Hands {
		got += hand.Cards[0].String() + hand.Cards[1].String() + " "
	}
	if want := "K2 J3 Q4 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSplitAces(t *testing.T) {
	rounds{
		{"21 pays 1:1", nil, "A 9 A T K Q", "split", "win win +€20, dealer 19"},
		{"each takes one card and stands", nil, "A 9 A T 2 9", "split", "lose win €0, dealer 19"},
		{"a new pair may split or stand", nil, "A 9 A T A", "split", "soft 12: stand split"},
		{"a new pair splits", nil, "A 9 A T A 9 8 7", "split split", "win push lose €0, dealer 19"},
		{"a new pair stands", nil, "A 9 A T A 9", "split stand", "lose win €0, dealer 19"},
		{"a new pair stands by itself without resplitting", with(noResplit), "A 9 A T A 9", "split", "lose win €0, dealer 19"},
		{"or at the limit of hands", with(maxHands(2)), "A 9 A T A 9", "split", "lose win €0, dealer 19"},
		{"or without the funds", with(funds(20 * euro)), "A 9 A T A 9", "split", "lose win €0, dealer 19"},
		{"hit-split-aces makes an ordinary hand", with(hitAces), "A 9 A T 5", "split", "soft 16: hit stand double"},
		{"which doubles only as split hands do", with(hitAces, noDAS), "A 9 A T 5", "split", "soft 16: hit stand"},
		{"which resplits", with(hitAces), "A 9 A T A", "split", "soft 12: hit stand double split"},
		{"but only with resplit-aces", with(hitAces, noResplit), "A 9 A T A", "split", "soft 12: hit stand double"},
		{"and whose 21 is still no blackjack", with(hitAces), "A 9 A T K Q", "split", "win win +€20, dealer 19"},
	}.run(t)
}

func TestAcesAsk(t *testing.T) {
	const question = ": ace-1 ace-11 ace-later"
	rounds{
		{"an ace is valued before the next decision", with(ask), "A 9 6 8", "", "7 or 17" + question},
		{"so is a drawn one", with(ask), "2 9 3 8 A", "hit", "6 or 16" + question},
		{"not one that cannot count 11", with(ask), "T 9 3 8 A", "hit", "14: hit stand"},
		{"not one that makes 21", with(ask), "6 9 4 8 A", "hit", "win +€10, dealer 17"},
		{"not in a blackjack", with(ask), "A 9 K 8", "", "blackjack +€15, dealer 17"},
		{"early surrender comes first", with(ask, early), "A T 6 8", "", "7 or 17: surrender decline"},
		{"insurance comes first", with(ask), "A A 6 8", "", "7 or 17: insurance decline"},
		{"the question follows the peek", with(ask), "A A 6 8", "decline", "7 or 17" + question},
		{"a dealer blackjack leaves no question", with(ask), "A T 6 A", "", "lose -€10, dealer 21"},
		{"ace-1 makes the total hard", with(ask), "A 9 9 8", "ace-1 stand", "lose -€10, dealer 17"},
		{"ace-1 holds where 11 would make 21", with(ask), "A 9 6 8 4", "ace-1 hit", "11: hit stand"},
		{"ace-1 allows a double on 9-11", with(ask, double9to11), "A 6 8 9", "ace-1", "9: hit stand double"},
		{"ace-11 does not", with(ask, double9to11), "A 6 8 9", "ace-11", "soft 19: hit stand"},
		{"ace-11 holds", with(ask), "A 9 2 8 3", "ace-11 hit", "soft 16: hit stand"},
		{"ace-11 drops to 1 by itself", with(ask), "A 9 6 8 9", "ace-11 hit", "16: hit stand"},
		{"a new ace asks again after ace-1", with(ask), "A 9 2 8 A", "ace-1 hit", "4 or 14" + question},
		{"a new ace asks again after ace-11", with(ask), "A 9 2 8 A", "ace-11 hit", "4 or 14" + question},
		{"a new ace that makes 21 does not", with(ask), "A 9 9 8 A", "ace-1 hit", "win +€10, dealer 17"},
		{"ace-later shows both totals", with(ask), "A 9 2 8 3", "ace-later hit", "6 or 16: hit stand"},
		{"ace-later comes back at the stand", with(ask), "A 9 8 8", "ace-later stand", "9 or 19: ace-1 ace-11"},
		{"and that answer counts", with(ask), "A 9 8 8", "ace-later stand ace-1", "lose -€10, dealer 17"},
		{"unless 11 no longer fits", with(ask), "A 9 8 8 9", "ace-later hit stand", "win +€10, dealer 17"},
		{"ace-later stands on 21", with(ask), "A 9 8 8 2", "ace-later hit", "win +€10, dealer 17"},
		{"a doubled hand is asked 1 or 11", with(ask), "5 9 4 8 A", "double", "10 or 20: ace-1 ace-11"},
		{"a split ace is asked 1 or 11", with(ask), "A 9 A 8 7", "ace-1 split", "8 or 18: ace-1 ace-11"},
		{"a split starts afresh", with(ask, hitAces), "A 9 A 8 7 5", "ace-1 split ace-11 stand", "6 or 16" + question},
		{"an answer does not use up surrender", with(ask, late), "A 9 5 8", "ace-later surrender", "surrender -€5, dealer 17"},
	}.run(t)
}

func TestDealer(t *testing.T) {
	rounds{
		{"the ace drops to 1 and the dealer draws on", nil, "T A 8 4 7 7", "decline stand", "lose -€10, dealer 19"},
		{"does not draw to a bust hand", nil, "T 5 6 4 K", "hit", "bust -€10, dealer 9"},
		{"draws to 17 while already ahead", nil, "T T 2 6 K", "stand", "win +€10, dealer 26"},
		{"stands on hard 17 while behind", nil, "T T 8 7", "stand", "win +€10, dealer 17"},
		{"stands on hard 17 with an ace", nil, "T T 8 6 A", "stand", "win +€10, dealer 17"},
		{"stands on soft 18", nil, "T 7 9 A", "stand", "win +€10, dealer 18"},
		{"hits soft 17", nil, "T 6 8 A 4", "stand", "lose -€10, dealer 21"},
		{"hits a soft 17 of three cards", nil, "T 2 8 4 A 3", "stand", "lose -€10, dealer 20"},
		{"stands on soft 17 where the table says so", with(standSoft17), "T 6 8 A", "stand", "win +€10, dealer 17"},
		{"a bust hand loses though the dealer busts", nil, "8 6 8 T 7 K Q K", "split hit stand", "bust win €0, dealer 26"},
	}.run(t)
}
