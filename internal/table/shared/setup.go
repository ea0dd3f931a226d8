package shared

import (
	"encoding/json"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// Setup is what the host of a shared table may change.
type Setup struct {
	Table ruleset.Table
	// Turn is the time for each decision, and for the bets.
	Turn time.Duration
	// Beat is how long screens rest on each card. The clock allows for it.
	Beat time.Duration
	// Bots are levels, or scripts on the server's own disk.
	Bots []string

	// own is what Table came with. It is zero while Table has those limits.
	own ownChips
}

// ownChips are a table's own limits and chips. Their JSON is a stored format.
type ownChips struct {
	Min   money.Cents   `json:"min"`
	Max   money.Cents   `json:"max"`
	Chips []money.Cents `json:"chips"`
}

// SetTable starts from another table, with its own limits and chips.
func (s *Setup) SetTable(t ruleset.Table) {
	s.Table = t
	s.own = ownChips{}
}

// SetLimits changes the limits. The chips are always worked out from the table's
// own, so the same limits bring back the same chips.
func (s *Setup) SetLimits(limits blackjack.Limits) {
	t := s.Table
	if s.own.Max > 0 {
		t.Limits = blackjack.Limits{Min: s.own.Min, Max: s.own.Max}
		t.Chips = s.own.Chips
	}
	s.SetTable(config.WithLimits(t, limits))
	if limits != t.Limits {
		s.own = ownChips{Min: t.Limits.Min, Max: t.Limits.Max, Chips: t.Chips}
	}
}

func (s Setup) check() error {
	switch limits := s.Table.Limits; {
	case s.Turn < table.MinTurn || s.Turn > table.MaxTurn:
		return fault.Input("a turn lasts %s", table.TurnRange())
	case limits.Min > limits.Max:
		return fault.Input("the smallest bet, %s, would be above the largest, %s", limits.Min.Short(), limits.Max.Short()).WithHint("change the other limit first")
	case limits.Min < blackjack.BetStep || limits.Max > money.MaxAmount:
		return fault.Input("the limits must be from %s to %s", blackjack.BetStep, money.MaxAmount.Short())
	case limits.Min%blackjack.BetStep != 0 || limits.Max%blackjack.BetStep != 0:
		return fault.Input("the limits must be multiples of %s", blackjack.BetStep)
	}
	return s.Table.Rules.Validate()
}

// Describe says what the setup is, in short phrases.
func (s Setup) Describe() string { return s.terms().Describe() }

// changesFrom says what differs from an earlier setup. Bots has the names of the new setup's bots.
func (s Setup) changesFrom(old Setup, bots []string) []string {
	return s.terms().ChangesFrom(old.terms(), bots)
}

func (s Setup) terms() table.Terms {
	return table.Terms{Table: s.Table, Turn: s.Turn, Beat: s.Beat, Bots: s.Bots}
}

// loadedSetup is a setup's scripts and bots, ready to run, and its terms as
// players are told them.
type loadedSetup struct {
	scripts table.Scripts
	bots    table.Bots
	terms   wire.Terms
	// awaited is the price of a side bet that terms still lack, or nil.
	awaited *script.Quote
}

func (s Setup) load(dataDir string, random func() deck.Seed) (loaded loadedSetup, err error) {
	if err := s.check(); err != nil {
		return loadedSetup{}, err
	}
	if loaded.scripts, err = table.LoadScripts(dataDir, s.Table); err != nil {
		return loadedSetup{}, err
	}
	if len(s.Bots) > 0 {
		loaded.bots, err = table.LoadBots(dataDir, s.Bots, s.Table, table.BotSeed(random()))
	}
	return loaded.describing(s), err
}

// describing returns l with the terms of a setup.
func (l loadedSetup) describing(s Setup) loadedSetup {
	t := s.Table
	l.terms = wire.Terms{
		Table: t.Name, Rules: ruleset.ToMap(t.Rules), Description: s.Describe(),
		Game: ruleset.Game(t.Rules), SmallPrint: ruleset.SmallPrint(t.Rules), MinBet: t.Limits.Min, MaxBet: t.Limits.Max,
		Chips: append([]money.Cents{}, t.Chips...), Bots: []string{}, TurnMs: s.Turn.Milliseconds(), BeatMs: s.Beat.Milliseconds(),
		HouseRules: append([]string{}, table.ScriptNames(l.scripts.HouseRules)...),
		SideBets:   append([]string{}, table.ScriptNames(l.scripts.SideBets)...),
	}
	l.terms.SideTerms, l.awaited = sideTerms(l.scripts.SideSources, t)
	for _, b := range l.bots {
		l.terms.Bots = append(l.terms.Bots, b.Name)
	}
	return l
}

// savedSetup spells the rules as journals do, and not as Go names them.
type savedSetup struct {
	Name       string        `json:"name"`
	Rules      string        `json:"rules"`
	Min        money.Cents   `json:"min"`
	Max        money.Cents   `json:"max"`
	Chips      []money.Cents `json:"chips,omitempty"`
	HouseRules []string      `json:"house_rules,omitempty"`
	SideBets   []string      `json:"side_bets,omitempty"`
	TurnMs     int64         `json:"turn_ms"`
	BeatMs     int64         `json:"beat_ms,omitempty"`
	Bots       []string      `json:"bots,omitempty"`
	Own        ownChips      `json:"own,omitzero"`
}

// MarshalJSON writes the setup as a table's log holds it.
func (s Setup) MarshalJSON() ([]byte, error) {
	t := s.Table
	return json.Marshal(savedSetup{
		Name: t.Name, Rules: ruleset.Encode(t.Rules), Min: t.Limits.Min, Max: t.Limits.Max, Chips: t.Chips,
		HouseRules: t.HouseRules, SideBets: t.SideBets, TurnMs: s.Turn.Milliseconds(), BeatMs: s.Beat.Milliseconds(), Bots: s.Bots,
		Own: s.own,
	})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Setup) UnmarshalJSON(data []byte) error {
	var v savedSetup
	if err := json.Unmarshal(data, &v); err != nil {
		return err
	}
	rules, err := ruleset.Decode(v.Rules)
	*s = Setup{
		Table: ruleset.Table{
			Name: v.Name, Rules: rules, Limits: blackjack.Limits{Min: v.Min, Max: v.Max}, Chips: v.Chips,
			HouseRules: v.HouseRules, SideBets: v.SideBets,
		},
		Turn: time.Duration(v.TurnMs) * time.Millisecond, Beat: time.Duration(v.BeatMs) * time.Millisecond, Bots: v.Bots,
		own: v.Own,
	}
	return err
}
