package client

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// The server judges a host's change. These find the reason again, for a player who cannot read the server's.

// checkAmendment finds those faults of a change that need no server to be seen.
func checkAmendment(change wire.Amendment, terms wire.Terms) error {
	least, most := *cmp.Or(change.MinBet, &terms.MinBet), *cmp.Or(change.MaxBet, &terms.MaxBet)
	if least > most {
		return fault.Input("the smallest bet, %s, would be above the largest, %s", least.Short(), most.Short()).WithHint("change the other limit first")
	}
	t, err := tableOf(terms)
	if err != nil || len(change.Rules) == 0 {
		return nil
	}
	for name, value := range change.Rules {
		option, known := ruleset.Find(name)
		if !known {
			return fault.Input("there is no rule named %.64q", name)
		}
		if err := option.Set(&t.Rules, string(value)); err != nil {
			return err
		}
	}
	return t.Rules.Validate()
}

// checkChoices finds a table or a bot that the server does not have.
func (c *Client) checkChoices(change wire.Amendment) error {
	choices, err := get[wire.Choices](c.ctx, c, "/options")
	if err != nil {
		return nil //nolint:nilerr // The server's own refusal stands.
	}
	for _, bot := range change.Bots {
		if !slices.Contains(choices.Bots, strings.ToLower(bot)) {
			return fault.Input("this server has no bot named %.64q", bot).WithHint("choose %s", clean(text.List(choices.Bots, "or")))
		}
	}
	if change.Table != "" && !slices.Contains(choices.Tables, strings.ToLower(change.Table)) {
		return fault.Input("this server cannot take %.64q as a table or as rules", change.Table).WithHint("choose %s", clean(text.List(choices.Tables, "or")))
	}
	return nil
}
