package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Terms are what a shared table is played under. A server words them in English,
// and a client that speaks another language words them again.
type Terms struct {
	Table ruleset.Table
	// Turn is the time for each decision, and Beat is how long screens rest on each card.
	Turn, Beat time.Duration
	Bots       []string
}

// Describe says what the terms are, in short phrases.
func (t Terms) Describe() string {
	phrases := []string{t.bets(), t.turn()}
	if len(t.Bots) > 0 {
		phrases = append(phrases, text.Count(len(t.Bots), "bot"))
	}
	return ruleset.Summary(t.Table.Rules, phrases...)
}

// ChangesFrom says what differs from earlier terms, with what matters most to a bet
// first, since a screen may cut the list short. BotNames has the names of the new bots.
func (t Terms) ChangesFrom(old Terms, botNames []string) (changes []string) {
	now, before := t.Table, old.Table
	note := func(differs bool, phrase string) {
		if differs {
			changes = append(changes, phrase)
		}
	}
	houseRules, sideBets := lang.Text("no house rules"), lang.Text("no side bets")
	if len(now.HouseRules) > 0 {
		houseRules = text.Count(len(now.HouseRules), "house rule")
	}
	if len(now.SideBets) > 0 {
		sideBets = text.Count(len(now.SideBets), "side bet")
	}
	note(now.Limits != before.Limits, t.bets())
	note(now.Name != before.Name, lang.Sprintf("the %s table", now.Name))
	changes = append(changes, ruleset.Changes(before.Rules, now.Rules)...)
	note(!slices.Equal(now.HouseRules, before.HouseRules), houseRules)
	note(!slices.Equal(now.SideBets, before.SideBets), sideBets)
	note(t.Turn != old.Turn, t.turn())
	note(t.Beat != old.Beat, lang.Sprintf("%gs a card", t.Beat.Seconds()))
	note(!slices.Equal(t.Bots, old.Bots), lang.Sprintf("bots: %s", cmp.Or(text.List(botNames, "and"), lang.Text("{bots}none"))))
	return changes
}

func (t Terms) bets() string {
	return lang.Sprintf("{terms}bets %s to %s", t.Table.Limits.Min.Short(), t.Table.Limits.Max.Short())
}

func (t Terms) turn() string { return lang.Sprintf("%gs a turn", t.Turn.Seconds()) }
