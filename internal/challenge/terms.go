package challenge

import (
	"slices"
	"strconv"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// The shape of every challenge. Like all in this file, it is part of what a code
// means, and so must never change.
const (
	Stages         = 3
	RoundsPerStage = 7
	Rounds         = Stages * RoundsPerStage
	StartingChips  = 1000 * money.Euro
)

// tableName is the name of every challenge's table.
const tableName = "challenge"

// ruleSets are the games that a code chooses from. Each pays 3:2, and shuffles for every round.
var ruleSets = [...]blackjack.Rules{
	{Decks: 1, HitSoft17: true, DoubleAfterSplit: true, MaxHands: 4},
	{Decks: 2, HitSoft17: true, DoubleAfterSplit: true, MaxHands: 4},
	{Decks: 6, DoubleAfterSplit: true, MaxHands: 4, Surrender: blackjack.SurrenderLate},
	{Decks: 6, DoubleAfterSplit: true, MaxHands: 4, NoHoleCard: true},
}

// stageChips are the bets that each stage offers, from its minimum to its maximum.
var stageChips = [Stages][]money.Cents{
	{10_00, 25_00, 50_00, 100_00},
	{25_00, 50_00, 100_00, 250_00},
	{50_00, 100_00, 250_00, 500_00},
}

// StageOf returns the stage of a round. Both count from 1.
func StageOf(round int) int { return (round-1)/RoundsPerStage + 1 }

// StageLimits returns the limits of a stage, from 1 to [Stages].
func StageLimits(stage int) blackjack.Limits {
	chips := stageChips[stage-1]
	return blackjack.Limits{Min: chips[0], Max: chips[len(chips)-1]}
}

// limitsFor returns a round's limits for a player with so many chips. Whoever has
// less than the minimum goes all in.
func limitsFor(round int, chips money.Cents) blackjack.Limits {
	limits := StageLimits(StageOf(round))
	if all := chips - chips%blackjack.BetStep; all > 0 {
		limits.Min = min(limits.Min, all)
	}
	return limits
}

func (c Code) ruleSet() int { return int(c.digest("table")[0]) % len(ruleSets) }

// Rules returns the rules that the code is played under.
func (c Code) Rules() blackjack.Rules { return ruleSets[c.ruleSet()] }

// table returns the table of a round, for a player with so many chips.
func (c Code) table(round int, chips money.Cents) ruleset.Table {
	t := ruleset.Table{Name: tableName, Rules: c.Rules(), Limits: limitsFor(round, chips), Chips: slices.Clone(stageChips[StageOf(round)-1])}
	if t.Limits.Min < t.Chips[0] {
		t.Chips = []money.Cents{t.Limits.Min}
	}
	return t
}

// shoe returns a round's own shoe, freshly shuffled.
//
//lang:english It is hashed.
func (c Code) shoe(round int) (*table.Shoe, error) {
	return table.NewShoe(c.Rules(), c.digest("round "+strconv.Itoa(round)), nil, 0)
}

// Medal is what the final chips earn. A better medal is greater.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

var medals = [...]struct {
	name  lang.Phrase
	chips money.Cents
}{{"{medal}none", 0}, {"{medal}bronze", 1100_00}, {"{medal}silver", 1500_00}, {"{medal}gold", 2000_00}}

// MedalFor returns the medal that so many final chips earn.
func MedalFor(chips money.Cents) Medal {
	medal := Gold
	for medal > NoMedal && chips < medal.Chips() {
		medal--
	}
	return medal
}

// Chips returns the least that earns the medal.
func (m Medal) Chips() money.Cents { return medals[m].chips }

// String returns the name in the player's language.
func (m Medal) String() string { return medals[m].name.String() }

// MarshalText writes the English name: "none", "bronze", "silver" or "gold".
func (m Medal) MarshalText() ([]byte, error) { return []byte(medals[m].name.English()), nil }
