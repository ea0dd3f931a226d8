package blackjack_test

import "testing"

func TestBlackjackAndPeek(t *testing.T) {
	rounds{
		{"pays 3:2, and the dealer does not draw", nil, "A 9 K 2", "", "blackjack +€15, dealer 11"},
		{"pays 6:5", with(sixToFive), "A 9 K 8", "", "blackjack +€12, dealer 17"},
		{"pays 1:1", with(oneToOne), "A 9 K 8", "", "blackjack +€10, dealer 17"},
		{"3:2 is whole cents", with(bet(110)), "A 9 K 8", "", "blackjack +€1.65, dealer 17"},
		{"6:5 is whole cents", with(bet(110), sixToFive), "A 9 K 8", "", "blackjack +€1.32, dealer 17"},
		{"is paid after the peek", nil, "A Q K 5", "", "blackjack +€15, dealer 15"},
		{"two blackjacks push", nil, "A K Q A", "", "push €0, dealer 21"},
		{"the dealer peeks under a ten", nil, "6 J 5 A", "", "lose -€10, dealer 21"},
		{"the dealer peeks under an ace", nil, "6 A 5 Q", "decline", "lose -€10, dealer 21"},
	}.run(t)
}

func TestInsurance(t *testing.T) {
	rounds{
		{"is offered against an ace", nil, "T A 9 K", "", "19: insurance decline"},
		{"and not against a ten", nil, "T K 9 9", "", "19: hit stand double"},
		{"pays 2:1", nil, "T A 9 K", "insurance", "lose €0, dealer 21"},
		{"is lost at the peek", nil, "T A 9 7", "insurance stand", "win +€5, dealer 18"},
		{"does not win on a drawn 21", nil, "T A 9 5 5", "insurance stand", "lose -€15, dealer 21"},
		{"needs half the bet", with(funds(15 * euro)), "T A 9 7", "", "19: insurance decline"},
		{"is passed over without it", with(funds(15*euro - 1)), "T A 9 7", "", "19: hit stand"},
		{"leaves less for a double", with(funds(20 * euro)), "5 A 6 7", "insurance", "11: hit stand"},
		{"a blackjack is offered even money, with no funds", with(funds(10 * euro)), "A A K 9", "", "soft 21: even-money decline"},
		{"even money pays against a blackjack", nil, "A A K K", "even-money", "even-money +€10, dealer 21"},
		{"even money pays against none", nil, "A A K 2", "even-money", "even-money +€10, dealer 13"},
		{"declined, it may pay 3:2", nil, "A A K 2", "decline", "blackjack +€15, dealer 13"},
		{"declined, it may push", nil, "A A K K", "decline", "push €0, dealer 21"},
		{"at 6:5 a blackjack is offered insurance", with(sixToFive), "A A K 9", "", "soft 21: insurance decline"},
		{"at 1:1 too", with(oneToOne), "A A K 9", "", "soft 21: insurance decline"},
		{"which wins beside a push", with(sixToFive), "A A K K", "insurance", "push +€10, dealer 21"},
		{"or loses beside 6:5", with(sixToFive), "A A K 9", "insurance", "blackjack +€7, dealer 20"},
		{"and needs funds", with(sixToFive, funds(10*euro)), "A A K 9", "", "blackjack +€12, dealer 20"},
	}.run(t)
}

func TestSurrender(t *testing.T) {
	rounds{
		{"late returns half", with(late), "T T 6 9", "surrender", "surrender -€5, dealer 19"},
		{"half is whole cents, and the dealer does not draw", with(late, bet(110)), "T T 6 2", "surrender", "surrender -€0.55, dealer 12"},
		{"late is too late for a blackjack", with(late), "T T 6 A", "", "lose -€10, dealer 21"},
		{"late follows insurance", with(late), "T A 6 9", "insurance surrender", "surrender -€10, dealer 20"},
		{"not after a hit", with(late), "T T 2 9 4", "hit", "16: hit stand"},
		{"not after a split", with(late), "8 T 8 9 7", "split", "15: hit stand double"},
		{"early is offered against a ten", with(early), "T K 6 A", "", "16: surrender decline"},
		{"early escapes a blackjack, and insurance", with(early), "T A 6 K", "surrender", "surrender -€5, dealer 21"},
		{"early comes before insurance", with(early), "T A 6 K", "decline", "16: insurance decline"},
		{"early is not offered again", with(early), "T K 6 9", "decline", "16: hit stand double"},
		{"early is not offered to a blackjack", with(early), "A A K 9", "", "soft 21: even-money decline"},
		{"early is a first decision against a nine", with(early), "T 9 6 9", "", "16: hit stand double surrender"},
	}.run(t)
}

func TestNoHoleCard(t *testing.T) {
	rounds{
		{"the second card comes after the players'", with(noHole), "T 9 5 4 9", "hit stand", "win +€10, dealer 18"},
		{"a blackjack takes the double too", with(noHole), "6 T 5 K A", "double", "lose -€20, dealer 21"},
		{"and the splits", with(noHole), "8 T 8 3 9 T A", "split double stand", "lose lose -€30, dealer 21"},
		{"and a 21 of split aces", with(noHole), "A T A K K A", "split", "lose lose -€20, dealer 21"},
		{"no second card for a bust hand", with(noHole), "T 9 6 K", "hit", "bust -€10, dealer 9"},
		{"a blackjack does not wait on a nine", with(noHole), "A 9 K", "", "blackjack +€15, dealer 9"},
		{"it waits on a ten, for one card", with(noHole), "A T K 2", "", "blackjack +€15, dealer 12"},
		{"it waits on an ace, for one card", with(noHole), "A A K 2", "decline", "blackjack +€15, dealer 13"},
		{"and may push", with(noHole), "A T K A", "", "push €0, dealer 21"},
		{"even money waits on nothing", with(noHole), "A A K", "even-money", "even-money +€10, dealer 11"},
		{"insurance waits for the second card", with(noHole), "T A 9 K", "insurance stand", "lose €0, dealer 21"},
		{"even after a bust", with(noHole), "T A 6 K K", "insurance hit", "bust €0, dealer 21"},
		{"and for only that card", with(noHole), "T A 6 K 2", "insurance hit", "bust -€15, dealer 13"},
		{"insurance comes before early surrender", with(noHole, early), "T A 6", "", "16: insurance decline"},
		{"which is a first decision", with(noHole, early), "T A 6", "decline", "16: hit stand double surrender"},
		{"and draws no second card", with(noHole, early), "T T 6", "surrender", "surrender -€5, dealer 10"},
		{"unless it was insured", with(noHole, early), "T A 6 K", "insurance surrender", "surrender +€5, dealer 21"},
	}.run(t)
}

func TestSeveralSeats(t *testing.T) {
	rounds{
		{"a card each, the up card, a card each, the hole card", with(seats(3)), "T 9 8 T K 9 7 8", "stand stand stand",
			"win +€10, push €0, lose -€10, dealer 18"},
		{"a blackjack is skipped, and the dealer draws for the rest", with(seats(2)), "A T 6 K 9 T 5", "stand",
			"blackjack +€15, lose -€10, dealer 21"},
		{"each is offered its own insurance", with(seats(3)), "T A 9 A 9 K 9 K", "insurance even-money decline",
			"lose €0, even-money +€10, lose -€10, dealer 21"},
		{"all answer early surrender before any insurance", with(seats(2), early), "T 9 A 6 9 K", "surrender decline insurance",
			"surrender -€5, lose €0, dealer 21"},
		{"the limit of hands is each seat's own", with(seats(2), maxHands(2)), "8 9 6 8 9 T 2 3", "split stand stand",
			"18: hit stand double split"},
		{"with no hole card a drawn 21 does not tie a blackjack", with(seats(2), noHole), "A T T K 9 6 5", "stand",
			"blackjack +€15, lose -€10, dealer 21"},
	}.run(t)
}

func TestVoid(t *testing.T) {
	rounds{
		{"before the first card", nil, "", "", "void €0, dealer 0"},
		{"at the hole card", nil, "A 9 K", "", "void €0, dealer 9"},
		{"returns a double", nil, "5 6 6 9", "double", "void €0, dealer 15"},
		{"returns a bust hand's stake", nil, "8 6 8 T 7 K", "split hit", "void void €0, dealer 16"},
		{"returns lost insurance", nil, "T A 6 5", "insurance hit", "void €0, dealer 16"},
		{"returns open insurance", with(noHole), "T A 6", "insurance stand", "void €0, dealer 11"},
		{"returns a surrendered half", with(seats(2), late), "T T 9 6 9 5", "surrender stand", "void €0, void €0, dealer 14"},
		{"leaves winnings paid", with(seats(2)), "A T 9 K 9 5", "stand", "blackjack +€15, void €0, dealer 14"},
	}.run(t)
}
