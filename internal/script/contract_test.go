package script

import (
	"testing"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/contracttest"
)

func TestContractNames(t *testing.T) {
	var lines []string
	add := func(prefix string, names []string) {
		for _, name := range names {
			lines = append(lines, prefix+name)
		}
	}
	table := newTableValue(blackjack.Rules{Decks: 1})
	add("every script is given ", starlark.Universe.Keys())
	add("a strategy is given ", strategyNames(&table, 0).Keys())
	add("a strategy defines ", strategyEntries)
	for _, e := range append(phases[:], payEntry, payDealerEntry) {
		add(e.signature()+" may return ", e.makers)
	}
	for prefix, value := range map[string]starlark.HasAttrs{
		"card.":              cardValue{},
		"strategy table.":    &table,
		"strategy hand.":     &turnValue{},
		"strategy any hand.": &handValue{},
		"house rule hand.":   &ruledHand{},
		"house rule dealer.": dealerHand{},
		"side bet dealer.":   finalHand{},
	} {
		add(prefix, value.AttrNames())
	}
	for _, action := range actionNames {
		lines = append(lines, "action "+action.String())
	}
	contracttest.Check(t, "scripts.txt", lines)
}
