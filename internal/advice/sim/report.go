package sim

import (
	"math"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Report is what a run shows. A figure that is nil is undefined for the run.
// Figures for a round are over every round dealt, those sat out included.
// docs/simulation.md defines each.
type Report struct {
	Rounds      int64 `json:"rounds"`
	Played      int64 `json:"rounds_played"`
	Interrupted bool  `json:"interrupted"`
	// Inconclusive means that the edge is within two standard errors of zero.
	Inconclusive bool `json:"inconclusive"`

	EVPercent     *float64     `json:"ev_percent"`
	StderrPercent *float64     `json:"stderr_percent"`
	Gain          float64      `json:"ev_units"`
	SD            float64      `json:"sd"`
	AverageBet    *money.Cents `json:"average_bet_cents"`
	Hourly        money.Cents  `json:"win_per_hour_cents"`
	HourlyStderr  *money.Cents `json:"win_per_hour_stderr_cents"`
	HourlySD      money.Cents  `json:"sd_per_hour_cents"`
	N0            *float64     `json:"n0_rounds"`
	Score         *float64     `json:"score"`
	ScoreStderr   *float64     `json:"score_stderr"`
	RuinPercent   *float64     `json:"risk_of_ruin_percent"`
	// BankrollForRisk has the risk of ruin that the stakes ask for.
	BankrollForRisk *money.Cents `json:"bankroll_for_risk_cents"`
	// UnitForRisk is the largest unit that the table takes, and that keeps the bankroll within that risk.
	UnitForRisk *money.Cents  `json:"unit_for_risk_cents,omitempty"`
	Kelly       *KellyFigures `json:"kelly,omitempty"`
	KellyRamp   string        `json:"kelly_ramp,omitempty"`
	ByCount     []CountRow    `json:"by_count"`
	// Trip is the caller's to fill in, from [PlayTrips].
	Trip *TripReport `json:"trip,omitempty"`

	// Balance is what a bot starts each block with, and Broke how often it ran out.
	Balance money.Cents `json:"balance_cents,omitempty"`
	Broke   *int64      `json:"times_broke,omitempty"`
	// BrokePercent is the share of the blocks in which it ran out.
	BrokePercent *float64 `json:"broke_percent,omitempty"`
	HouseRules   []string `json:"house_rules,omitempty"`
	// ChartLeavesOut names the options that the analyzer does not model. Every chart
	// and index that was worked out for the run is for their defaults.
	ChartLeavesOut []string `json:"chart_leaves_out,omitempty"`

	Rules ruleset.Object `json:"rules"`
	Stakes
	// Strategy and Indices name the way of playing. They are the caller's to fill in.
	Strategy string                `json:"strategy"`
	Indices  string                `json:"index_set,omitempty"`
	Count    *strategy.CountReport `json:"count,omitempty"`
	Ramp     string                `json:"ramp,omitempty"`
	SitsInAt *int                  `json:"sit_out_below,omitempty"`
	Visit

	Seats           int     `json:"seats"`
	Spots           int     `json:"spots"`
	Seed            uint64  `json:"seed"`
	Threads         int     `json:"threads"`
	Seconds         float64 `json:"seconds"`
	RoundsPerSecond int64   `json:"rounds_per_second"`

	config Config
	tally  *Tally
	kelly  kellyRamp
}

// NewReport works out the figures of a run of c, whole or interrupted.
func NewReport(c Config, t *Tally, stakes Stakes, took time.Duration) *Report {
	r := &Report{
		Rounds: t.rounds(), Played: t.Played, ByCount: []CountRow{}, Stakes: stakes, HouseRules: c.HouseRules,
		Rules: ruleset.Object(c.Rules), Seats: c.Seats, Spots: max(c.Spots, 1),
		Seed: c.Seed, Threads: c.Threads, Seconds: took.Seconds(), config: c, tally: t,
	}
	for _, option := range ruleset.Analyzer.Lacks(c.Rules) {
		r.ChartLeavesOut = append(r.ChartLeavesOut, option.Name)
	}
	if c.Bot != nil {
		r.Balance = c.Bot.Balance
		r.Broke = new(t.Broke)
		r.BrokePercent = new(100 * float64(t.Ruined) / float64(max(1, (r.Rounds+engineBlock-1)/engineBlock)))
	}
	r.Interrupted = r.Rounds < c.Rounds
	if took > 0 {
		r.RoundsPerSecond = int64(float64(r.Rounds) / r.Seconds)
	}
	if t.Bet > 0 {
		r.addEdge(t)
		r.addRisk()
		r.Inconclusive = r.StderrPercent == nil || math.Abs(*r.EVPercent) < 2**r.StderrPercent
	}
	if r.Score != nil && r.StderrPercent != nil {
		r.ScoreStderr = new(2 * *r.Score * r.relativeError()) // A SCORE goes by the square of the edge.
	}
	if c.Player.Counter.Counts() {
		r.addCount(t)
	}
	return r
}

func (r *Report) addEdge(t *Tally) {
	rounds := float64(r.Rounds)
	hour := float64(r.RoundsPerHour)
	won := t.Won / bet
	wagered := t.Bet
	r.EVPercent = new(100 * won / wagered)
	r.Gain = won / rounds
	r.SD = math.Sqrt(max(0, t.Squares/(bet*bet)/rounds-r.Gain*r.Gain))
	r.AverageBet = new(r.cents(wagered / float64(t.Played)))
	r.Hourly = r.cents(r.Gain * hour)
	r.HourlySD = r.cents(r.SD * math.Sqrt(hour))
	if t.Shoes > 1 {
		stderr := ratioError(t)
		r.StderrPercent = new(100 * stderr)
		r.HourlyStderr = new(r.cents(stderr * wagered / rounds * hour))
	}
}

// ratioError is the standard error of winnings over first bets, with a shoe as
// the sample: from how far each shoe's winnings are from what its bets predict.
func ratioError(t *Tally) float64 {
	ratio := t.Won / t.Bet
	shoes := float64(t.Shoes)
	residuals := max(0, t.WonWon-2*ratio*t.WonBet+ratio*ratio*t.BetBet)
	return math.Sqrt(residuals*shoes/(shoes-1)) / t.Bet / bet
}

func (r *Report) addCount(t *Tally) {
	player := r.config.Player
	r.Count = new(player.Counter.Report(r.config.Rules.Decks))
	r.Ramp = rampValue(player.Ramp.Steps)
	if player.Ramp.SitsOut {
		r.SitsInAt = new(player.Ramp.SitsInAt)
	}
	r.Visit = r.config.Visit
	r.ByCount = countRows(t, r.Rounds, r.config.spotsAt)
	if fit, ok := fitEdge(t, r.Rounds, r.config.spotsAt); ok && r.Bankroll > 0 && r.Spread == nil && r.config.Bot == nil {
		r.kelly = newKellyRamp(t, fit, player.Ramp, r.Stakes, r.ByCount)
		if len(r.kelly.ramp.Steps) > 0 {
			r.KellyRamp = r.kelly.ramp.String()
			r.Kelly = r.kelly.figures(t, r.Stakes)
		}
	}
}

// rampValue writes steps as --ramp reads them.
func rampValue(steps []strategy.Step) string {
	words := make([]string, len(steps))
	for i, step := range steps {
		words[i] = step.String()
	}
	return strings.Join(words, ",")
}
