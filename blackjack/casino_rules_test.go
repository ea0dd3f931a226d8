package blackjack_test

import "testing"

func TestOtherPayouts(t *testing.T) {
	rounds{
		{"7:5", with(sevenToFive), "A 9 K 7", "", "blackjack +€14, dealer 16"},
		{"7:5 on the smallest bet", with(sevenToFive, bet(10)), "A 9 K 7", "", "blackjack +€0.14, dealer 16"},
		{"2:1", with(twoToOne), "A 9 K 7", "", "blackjack +€20, dealer 16"},
		{"2:1 has no even money", with(twoToOne), "A A K 7", "", "soft 21: insurance decline"},
	}.run(t)
}

func TestDoubleAnyCards(t *testing.T) {
	rounds{
		{"after a hit", with(anyCards), "2 6 3 T 6 T 2", "hit double", "win +€20, dealer 18"},
		{"not by default", nil, "2 6 3 T 6", "hit", "11: hit stand"},
		{"only the table's totals", with(anyCards, double10to11), "2 6 3 T 4", "hit", "9: hit stand"},
		{"not after a split without das", with(anyCards, noDAS), "2 6 2 T 3 6", "split hit", "11: hit stand"},
		{"after a split with das", with(anyCards), "2 6 2 T 3 6", "split hit", "11: hit stand double"},
	}.run(t)
}

func TestEarlySurrenderAgainstATen(t *testing.T) {
	rounds{
		{"before the peek", with(earlyTen), "T K 6 A", "surrender", "surrender -€5, dealer 21"},
		{"against a nine", with(earlyTen), "T 9 6 T", "", "16: hit stand double surrender"},
		{"not before insurance", with(earlyTen), "T A 6 5", "", "16: insurance decline"},
		{"nor after it", with(earlyTen), "T A 6 5", "decline", "16: hit stand double"},
		{"with no hole card", with(earlyTen, noHole), "T K 6", "", "16: hit stand double surrender"},
		{"with no hole card, against an ace", with(earlyTen, noHole), "T A 6", "decline", "16: hit stand double"},
	}.run(t)
}

func TestOriginalBetsOnly(t *testing.T) {
	rounds{
		{"a double is returned", with(obo), "6 T 5 9 A", "double", "lose -€10, dealer 21"},
		{"a split is returned", with(obo), "8 T 8 T T A", "split stand stand", "lose push -€10, dealer 21"},
		{"even if both hands bust", with(obo), "8 T 8 T T T T A", "split hit hit", "bust push -€10, dealer 21"},
		{"even if the double busts", with(obo), "T T 6 T A", "double", "lose -€10, dealer 21"},
		{"a bust first hand is the first bet", with(obo), "8 T 8 T T 3 9 A", "split hit double", "bust push -€10, dealer 21"},
		{"busts are lost to any other card", with(obo), "8 T 8 T T T T 2", "split hit hit", "bust bust -€20, dealer 12"},
		{"no card is drawn for one bust bet", with(obo), "T T 6 T", "hit", "bust -€10, dealer 10"},
		{"nor against a nine", with(obo), "T 9 6 T", "double", "bust -€20, dealer 9"},
		{"a drawn 21 takes all", with(obo), "6 T 5 9 5 6", "double", "lose -€20, dealer 21"},
		{"insurance pays beside it", with(obo), "6 A 5 9 T", "insurance double", "lose €0, dealer 21"},
		{"each spot loses its own", with(obo, spots(2)), "6 6 T 5 5 9 9 A", "double double", "lose -€10, lose -€10, dealer 21"},
	}.run(t)
}

func TestSpotsShareOnePurse(t *testing.T) {
	rounds{
		{"one double is covered", with(spots(2), funds(30*euro)), "6 6 9 5 5 T", "", "11: hit stand double"},
		{"a second is not", with(spots(2), funds(30*euro)), "6 6 9 5 5 T 9", "double", "11: hit stand"},
		{"three spots cover two doubles", with(spots(3), funds(50*euro)), "6 6 6 9 5 5 5 T 9", "double", "11: hit stand double"},
		{"but not a third", with(spots(3), funds(50*euro)), "6 6 6 9 5 5 5 T 9 9", "double double", "11: hit stand"},
		{"a blackjack pays for it", with(spots(2), funds(20*euro)), "A 6 9 K 5 T", "", "11: hit stand double"},
	}.run(t)
}
