package ruleset

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Table is a named set of rules, with its limits and chips.
type Table struct {
	Name   string
	Rules  blackjack.Rules
	Limits blackjack.Limits
	Chips  []money.Cents // rising, each a legal bet
	// HouseRules, in the order they apply, and SideBets are scripts: each a shipped
	// one's name, or a file's path.
	HouseRules, SideBets []string
}

// Classic returns the default table.
func Classic() Table {
	const e = money.Euro
	return Table{
		Name:   "classic",
		Rules:  blackjack.Classic(),
		Limits: blackjack.Limits{Min: 1 * e, Max: 500 * e},
		Chips:  []money.Cents{10 * e, 20 * e, 50 * e, 100 * e, 200 * e, 500 * e},
	}
}

// Encode writes rules as one word: "classic", or how they differ from it, as in
// "decks=6,soft17=stand". Journals hold this form, so it never changes.
func Encode(r blackjack.Rules) string {
	var changes []string
	for _, o := range Options {
		if value := o.Get(r); value != o.Get(blackjack.Classic()) {
			changes = append(changes, o.Name+"="+value)
		}
	}
	if changes == nil {
		return "classic"
	}
	return strings.Join(changes, ",")
}

// Decode reads what [Encode] wrote.
func Decode(word string) (blackjack.Rules, error) {
	r := blackjack.Classic()
	if word == "classic" {
		return r, nil
	}
	for change := range strings.SplitSeq(word, ",") {
		name, value, _ := strings.Cut(change, "=")
		o, ok := Find(name)
		if !ok {
			return r, fmt.Errorf("unknown rule %q", text.Truncate(name, 40))
		}
		if err := o.Set(&r, value); err != nil {
			return r, err
		}
	}
	return r, r.Validate()
}
