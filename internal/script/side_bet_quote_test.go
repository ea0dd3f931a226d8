package script

import "testing"

func TestASideBetIsQuotedOnceForTheRulesThatItCanFeel(t *testing.T) {
	src, rules := houseSource(t, "perfect-pairs"), sixDeckRules()
	first := QuoteSideBet(src, rules)
	rules.DoubleAfterSplit = !rules.DoubleAfterSplit
	if QuoteSideBet(src, rules) != first {
		t.Error("a rule for doubling had it priced again")
	}
	rules.Decks = 2
	if QuoteSideBet(src, rules) == first {
		t.Error("another shoe has the same quote")
	}
	if edge, err := first.Edge(t.Context()); err != nil || !first.Ready() || edge.Name != src.Name || len(edge.Payouts) != 3 {
		t.Errorf("%+v, %v", edge, err)
	}
}
