package history_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
)

func TestAReturnedStakeIsNoResult(t *testing.T) {
	p := newPast(t)
	p.sit("T,9,T,8,T,9,T,8", "bet stand bet")
	stake := account.Posting{Key: account.Key{Table: "main", Round: 3}, Change: -500 * euro, Staked: 500 * euro}
	if err := p.account.Post(stake); err != nil {
		t.Fatal(err)
	}
	must(p.account.ReturnStake("main"))

	stats := must(history.Summarize(p.records(), nil))
	if stats.Rounds != 1 || stats.Net != 10*euro || stats.Deposited != 1000*euro || stats.Staked != 10*euro ||
		stats.Balance != 1000*euro || stats.OpenNet != 0 || stats.Unexplained != 0 {
		t.Errorf("got %+v", stats)
	}
	entry := must(p.indexed().Find(2)).Entry()
	if entry.Time.IsZero() || entry.Table != "main" || entry.Net != 0 || entry.Returned != 500*euro {
		t.Errorf("got %+v", entry)
	}
	var out strings.Builder
	if err := history.Export(&out, history.Rounds(p.records()), history.Text); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(out.String(), "called off, stake of €500.00 returned") {
		t.Errorf("got\n%s", &out)
	}
}
