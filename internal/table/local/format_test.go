package local

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

func (p *player) journal() string {
	return string(must(os.ReadFile(filepath.Join(p.store.Dir(), "accounts", p.id.String()+".journal"))))
}

// The first release wrote testdata/one-spot.journal, in a sitting with these options.
// Never change it.
func TestOneSpotUnderTheFirstRulesIsStoredAsEver(t *testing.T) {
	o := Options{Table: ruleset.Classic(), Practice: table.Practice{Seed: new(uint64(7))}, Bots: []string{"basic"}}
	o.Table.Rules = must(ruleset.Decode("decks=2,payout=6:5,surrender=late"))
	o.Table.SideBets = []string{"perfect-pairs"}
	p := newPlayer(t, 1000*euro, o)
	must(0, p.SetSide("perfect-pairs", euro))
	frozen := string(must(os.ReadFile("testdata/one-spot.journal")))
	for line := range strings.Lines(frozen) {
		fields := strings.Split(line, "\t")
		if fields[2] != "play" {
			continue
		}
		if step := must(history.ParseStep(fields[7])); step.Action != 0 {
			must(0, p.Act(step.Action))
		} else {
			must(0, p.Bet(step.Opening.Bet))
		}
	}
	// A checksum covers the time.
	timeAndSum := regexp.MustCompile(`(?m)\t\d{4}-\S+Z|\t\*\w{8}$`)
	got := timeAndSum.ReplaceAllString(p.journal(), "")
	want := timeAndSum.ReplaceAllString(strings.ReplaceAll(frozen, "name=One", "name=Ada"), "")
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAJournalIsInFormat2BeforeItHoldsWhatFormat1Lacks(t *testing.T) {
	for _, c := range []struct {
		rules  string
		stakes []money.Cents
	}{
		{"classic", []money.Cents{euro, euro}},
		{"payout=7:5", []money.Cents{euro}},
		{"payout=2:1", []money.Cents{euro}},
		{"hole-card=obo", []money.Cents{euro}},
		{"surrender=early-ten", []money.Cents{euro}},
		{"double-any-cards=true", []money.Cents{euro}},
	} {
		o := fair()
		o.Table.Rules = must(ruleset.Decode(c.rules))
		p := newPlayer(t, 100*euro, o)
		for range 2 {
			must(0, p.Bet(c.stakes...))
			p.finish()
		}
		journal := p.journal()
		if second := strings.Split(journal, "\n")[1]; !strings.Contains(second, "\tformat-2\t") || strings.Count(journal, "\tformat-2\t") != 1 {
			t.Errorf("%+v gave\n%s", c, journal)
		}
	}
	oldest := blackjack.Rules{
		Decks: 8, HitSoft17: true, Payout: blackjack.Pays1to1, Double: blackjack.Double10to11, DoubleAfterSplit: true, MaxHands: 2,
		ResplitAces: true, HitSplitAces: true, Surrender: blackjack.SurrenderEarly, NoHoleCard: true, Penetration: 50,
	}
	if history.RulesNeedFormat2(oldest) {
		t.Error("rules that format 1 holds take a journal to format 2")
	}
}
