package server

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

func TestTheOperatorsTableKeepsAnyNameThatIsNotReserved(t *testing.T) {
	for name, decks := range map[string]int{"London": 3, "kitchen": 3, "classic": 1} {
		operator := shared.Setup{Table: ruleset.Classic()}
		operator.Table.Name = name
		operator.Table.Rules.Decks = 3
		var setup shared.Setup
		err := newChoices(t.TempDir(), operator).apply(wire.Amendment{Table: name}, &setup)
		if err != nil || setup.Table.Rules.Decks != decks {
			t.Errorf("%s: got %+v, %v", name, setup.Table, err)
		}
	}
}

func TestAHostMayWriteRulesAsPlayersDo(t *testing.T) {
	choices := newChoices(t.TempDir(), shared.Setup{Table: ruleset.Classic()})
	var setup shared.Setup
	change := wire.Amendment{Table: "das h17 dd", Rules: map[string]wire.RuleValue{"payout": "6 to 5", "penetration": "0.5"}}
	if err := choices.apply(change, &setup); err != nil || setup.Table.Name != "2D H17 6:5 DAS 50%" || !setup.Table.Described() {
		t.Errorf("got %+v, %v", setup.Table, err)
	}
	if err := choices.apply(wire.Amendment{Table: "H17 S17"}, &setup); err == nil || !strings.Contains(err.Error(), "S17 contradicts H17") {
		t.Errorf("got %v", err)
	}
}
