package server

import (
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
