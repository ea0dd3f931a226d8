package sim

import (
	"math"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// The limits of a [Trip].
const (
	MaxHours = 10_000
	MaxTrips = 100_000_000
)

// UsualRoundsPerHour is the pace of a table, unless the user gives another.
const UsualRoundsPerHour = 100

// A Trip is a visit to the casino with a bankroll. It ends when the hours are up,
// when the bankroll reaches the goal, or when it no longer covers the table's minimum.
type Trip struct {
	Stakes
	Hours float64
	// Goal is the bankroll at which to stop, or 0 for none.
	Goal money.Cents
	// Trips is how many to play. If it is 0, as many are played as Effort allows.
	Trips int64
	// Effort is the work to spend on all the trips, in the units of [Config.RoundCost].
	Effort int64
}

var hoursPattern = lazy.Regexp(`^(\d{1,9}|\d{0,9}[.,]\d{1,2}) ?(h|hrs?|hours?|or[ae])?$`)

// ParseHours reads the length of a trip, such as "8", "2.5", "2,5" or "8h".
func ParseHours(typed string) (float64, error) {
	if parts := hoursPattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed))); parts != nil {
		hours, err := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
		if err == nil && hours > 0 && hours <= MaxHours {
			return hours, nil
		}
	}
	return 0, fault.Input("expected a number of hours, above 0 and up to %s", text.Number(MaxHours)).WithHint("write it as 8 or 2.5")
}

// Check returns an error if the trip cannot begin, or would be over before its first round.
func (t Trip) Check() error {
	switch {
	case !(t.Hours > 0 && t.Hours <= MaxHours) || t.RoundsPerHour < 1:
		return fault.Input("a trip lasts more than 0 hours, and up to %s", text.Number(MaxHours))
	case t.Unit <= 0 || t.Unit%blackjack.BetStep != 0:
		return fault.Input("a trip's bets must be multiples of %s, and %s is not", blackjack.BetStep, t.Unit).WithHint("choose a rounder unit")
	case t.Bankroll < max(t.Unit, t.leastBet()):
		return fault.Input("%s does not cover one bet of %s", t.Bankroll.Short(), t.Unit.Short()).WithHint("take more, or bet less")
	case t.Goal != 0 && t.Goal <= t.Bankroll:
		return fault.Input("a goal of %s is not above the %s that you take", t.Goal.Short(), t.Bankroll.Short()).
			WithHint("the goal is the bankroll at which to stop: to win %s, make it %s", t.Goal.Short(), (t.Bankroll + t.Goal).Short())
	}
	return nil
}

// rounds returns how many are dealt on a trip that lasts its hours.
func (t Trip) rounds() int64 { return max(1, int64(math.Round(t.Hours*float64(t.RoundsPerHour)))) }

// leastBet returns the bet that a broke player cannot cover. A unit below the
// table's minimum is played all the same, as it is in a run of rounds.
func (t Trip) leastBet() money.Cents { return max(blackjack.BetStep, min(t.Limits.Min, t.Unit)) }

// endsAt reports whether a player with this balance goes home early.
func (t *Trip) endsAt(balance money.Cents) bool { return t.brokeAt(balance) || t.reachedBy(balance) }

func (t *Trip) brokeAt(balance money.Cents) bool { return balance < t.leastBet() }

func (t *Trip) reachedBy(balance money.Cents) bool { return t.Goal > 0 && balance >= t.Goal }

// mostStages is how many times in a trip the bankroll is noted, for the fan chart.
const mostStages = 40

func (t Trip) stages() int { return int(min(t.rounds(), mostStages)) }

// roundsBy returns how many rounds have been dealt by the end of a stage, counted from 0.
func (t Trip) roundsBy(stage int) int64 { return t.rounds() * int64(stage+1) / int64(t.stages()) }
