package cli

import (
	"context"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const basicStrategy = "basic"

type simFlags struct {
	rounds                                      *option[int64]
	seed                                        *option[*uint64]
	threads, seats, spots, perHour, sitOutBelow *option[int]
	enter, leave                                *option[int]
	strategy                                    *option[string]
	*countFlags
	betFlags
	tripFlags
	ramp           *option[strategy.Ramp]
	indices        *option[indexChoice]
	unit, bankroll *option[money.Cents]
	// scriptUse is what a script reads of the count. It is known once the script has been seated.
	scriptUse script.CountUse
	// keepsCount is set if --vary has left out a flag that calls for a count. The runs then differ in that flag alone.
	keepsCount bool
}

func addSimFlags(cmd *cobra.Command) *simFlags {
	// With these, an hour's win always fits in cents.
	const maxUnit, maxPerHour = 1_000_000_00, 10_000
	flags := cmd.Flags()
	f := new(simFlags)
	f.rounds = addOption(flags, "rounds", "deal `N` rounds, such as 1e9 or 50M (default 100M; 5M with a bot or a house rule, 200k for perfect; fewer, for a short wait, with --hours, --spread, --risk or --vary)", parseRounds)
	f.strategy = addOption(flags, "strategy", "play by this `NAME`, CSV chart or .star script: basic (the default), mimic-dealer, never-bust, novice, counter or perfect", notEmpty)
	f.countFlags = addCountFlags(cmd)
	f.ramp = addOption(flags, "ramp", "bet by the count, in `STEPS` of count:units such as 1:2,2:4, or 3:2x4 for two spots of four; one unit below the first, unless it is of 0 units, which sits out", strategy.ParseRamp)
	f.betFlags = addBetFlags(cmd)
	f.sitOutBelow = addOption(flags, "sit-out-below", "bet nothing below this `COUNT`", wholeBetween(strategy.MinCount, strategy.MaxCount))
	f.enter = addOption(flags, "enter", "watch each shoe until it reaches this `COUNT`, and then bet", wholeBetween(strategy.MinCount, strategy.MaxCount))
	f.leave = addOption(flags, "leave", "once betting, take a fresh shoe when it falls below this `COUNT`", wholeBetween(strategy.MinCount, strategy.MaxCount))
	f.indices = addIndicesFlag(cmd, "the default for a count with basic")
	f.unit = addOption(flags, "unit", "the `AMOUNT` of one unit (default €10)", amountUpTo(maxUnit))
	f.bankroll = addOption(flags, "bankroll", "give the risk of losing this `AMOUNT`, and a Kelly ramp for it", amountUpTo(1000*maxUnit))
	f.tripFlags = addTripFlags(cmd)
	f.perHour = addOption(flags, "rounds-per-hour", "an hour has `N` rounds, those sat out included (default 100)", wholeBetween(1, maxPerHour))
	f.seats = addOption(flags, "seats", "`N` players at the table; you sit last, and the others play basic (default 1)", wholeBetween(1, blackjack.MaxSeats))
	f.spots = addOption(flags, "spots", "play `N` neighbouring spots from one purse, with the bet on each (default 1)", wholeBetween(1, ruleset.MaxSpots))
	f.seed = addOption(flags, "seed", "repeat the run that had seed `N` (default random)", parseSeed)
	f.threads = addOption(flags, "threads", "use `N` threads, which changes no result (default one a core)", wholeBetween(1, sim.MaxThreads))
	complete(cmd, "strategy", cobra.FixedCompletions(strategy.AllNames(), cobra.ShellCompDirectiveDefault))
	return f
}

// counts reports whether any flag calls for a count.
func (f *simFlags) counts() bool {
	return f.keepsCount || f.system.given || f.ramp.given || f.spread.given || f.sitOutBelow.given || f.enter.given || f.leave.given || f.indices.value != indexChoice{}
}

func (f *simFlags) chosenIndices() indexChoice {
	if f.namesBot() && !f.scriptUse.Indices {
		return indexChoice{}
	}
	if f.counts() && (f.namesBot() || strings.EqualFold(f.strategy.or(basicStrategy), basicStrategy)) {
		return f.indices.or(indexChoice{set: allIndices})
	}
	return f.indices.value
}

func (f *simFlags) stakes(limits blackjack.Limits) sim.Stakes {
	unit := money.Cents(10_00)
	if f.namesBot() {
		unit = max(limits.Min, min(unit, limits.Max))
	}
	stakes := sim.Stakes{
		Unit: f.unit.or(unit), Bankroll: f.bankroll.value, RoundsPerHour: f.perHour.or(sim.UsualRoundsPerHour),
		RiskPercent: f.risk.value, Limits: limits,
	}
	if f.spread.given {
		stakes.Spread = new(f.spread.value)
	}
	return stakes
}

func (f *simFlags) config(ctx context.Context, table ruleset.Table, note func(error)) (c sim.Config, err error) {
	c = sim.Config{
		Rules:   table.Rules,
		Seats:   f.seats.or(1),
		Spots:   f.spots.or(1),
		Visit:   sim.Visit{Enter: f.enter.orNil(), Leave: f.leave.orNil()},
		Rounds:  f.rounds.or(f.defaultRounds(table)),
		Seed:    *f.seed.or(new(uint64(rand.Uint32()))),
		Threads: f.threads.or(min(runtime.GOMAXPROCS(0), sim.MaxThreads)),
	}
	stuck := make(chan error, 1)
	c.Stuck = stuck
	if f.namesBot() {
		err = f.seatBot(ctx, &c, table, stuck, note)
	} else {
		c.Player, err = f.player(ctx, table.Rules, note)
	}
	if err == nil && (c.Seats > 1 || c.Bot != nil) {
		c.Others, err = strategy.Cached(table.Rules)
	}
	if err != nil {
		return c, err
	}
	err = addHouseRules(&c, table.HouseRules, stuck)
	return c, err
}

// player loads the chart and the indices, and tells note what was assumed of their files.
func (f *simFlags) player(ctx context.Context, rules blackjack.Rules, note func(error)) (p strategy.Player, err error) {
	var ofChart, ofIndices []error
	defer func() {
		for _, assumed := range append(ofChart, ofIndices...) {
			note(assumed)
		}
	}()
	p.Chart, ofChart, err = strategy.Load(ctx, rules, f.strategy.or(basicStrategy))
	if err != nil || !f.counts() {
		return p, err
	}
	p.Counter = f.counter()
	p.Ramp = f.ramp.value
	if f.sitOutBelow.given && (!p.Ramp.SitsOut || f.sitOutBelow.value > p.Ramp.SitsInAt) {
		p.Ramp.SitsOut = true
		p.Ramp.SitsInAt = f.sitOutBelow.value
	}
	p.Indices, ofIndices, err = f.chosenIndices().load(ctx, rules, p.Counter)
	return p, err
}

// A point needs an exponent or a suffix after it, since 1.000 is a thousand to many.
var roundsPattern = lazy.Regexp(`^(\d{1,20}|\d{1,3}([,_ ]\d{3}){1,6}|\d{1,20}(\.\d{1,20})?(e\+?\d{1,2}|[kmbt]))$`)

func parseRounds(typed string) (int64, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	if roundsPattern().MatchString(typed) {
		plain := strings.NewReplacer(",", "", "_", "", " ", "", "k", "e3", "m", "e6", "b", "e9", "t", "e12").Replace(typed)
		n, ok := new(big.Rat).SetString(plain)
		if ok && n.IsInt() && n.Sign() > 0 && n.Num().Cmp(big.NewInt(sim.MaxRounds)) <= 0 {
			return n.Num().Int64(), nil
		}
	}
	return 0, fault.Input("expected a whole number from 1 to %s", text.Number(sim.MaxRounds)).WithHint("write it as 1,000,000, 50M, 2.5B or 1e9")
}
