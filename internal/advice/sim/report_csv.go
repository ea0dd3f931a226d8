package sim

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A csvField is one column of a run's row.
type csvField struct{ name, value string }

// WriteCSV writes a heading and a row for each run. A figure that is undefined is left empty.
func (c Comparison) WriteCSV(w io.Writer) error {
	rows := make([][]string, 1+len(c))
	for i, v := range c {
		for _, field := range v.csvFields() {
			if i == 0 {
				rows[0] = append(rows[0], field.name)
			}
			rows[i+1] = append(rows[i+1], field.value)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteCSV writes a heading and one row.
func (r *Report) WriteCSV(w io.Writer) error { return Comparison{{Report: r}}.WriteCSV(w) }

func (v *Variant) csvFields() (fields []csvField) {
	if v.Flag == "" {
		return v.Report.csvFields()
	}
	fields = append([]csvField{{"varied", v.Flag}, {"value", typedCell(v.Value)}}, v.Report.csvFields()...)
	d := v.Difference
	if d == nil {
		d = new(Difference)
	}
	return append(fields, emptyUnless(v.Difference != nil, []csvField{
		{"difference_ev_percent", decimal(d.EVPercent)}, {"difference_stderr_percent", decimal(d.StderrPercent)},
		{"difference_win_per_hour", d.Hourly.Decimal()}, {"difference_win_per_hour_stderr", d.HourlyStderr.Decimal()},
		{"difference_score", optional(d.Score, decimal)}, {"difference_score_stderr", optional(d.ScoreStderr, decimal)},
		{"difference_trip_ruin_percent", optional(d.TripRuin, decimal)}, {"difference_trip_ruin_stderr_percent", optional(d.TripRuinStderr, decimal)},
	})...)
}

func (r *Report) csvFields() []csvField {
	count := cmp.Or(r.Count, new(strategy.CountReport))
	var bankroll, risk string
	if r.RiskPercent > 0 {
		risk = decimal(r.RiskPercent)
	}
	if r.Bankroll > 0 {
		bankroll = r.Bankroll.Decimal()
	}
	amount := money.Cents.Decimal
	whole := func(n int64) string { return strconv.FormatInt(n, 10) }
	fields := []csvField{
		{"rules", ruleset.Shorthand(r.config.Rules)}, {"house_rules", typedCell(strings.Join(r.HouseRules, " "))},
		{"strategy", typedCell(r.Strategy)}, {"count", typedCell(count.Name)}, {"deck_estimate", count.DeckEstimate}, {"rounding", count.Rounding},
		{"index_set", typedCell(r.Indices)}, {"ramp", typedCell(r.Ramp)},
		{"spread_least", optional(r.Spread, func(s Spread) string { return strconv.Itoa(s.Least) })},
		{"spread_most", optional(r.Spread, func(s Spread) string { return strconv.Itoa(s.Most) })},
		{"sit_out_below", optional(r.SitsInAt, strconv.Itoa)}, {"enter", optional(r.Enter, strconv.Itoa)}, {"leave", optional(r.Leave, strconv.Itoa)},
		{"seats", strconv.Itoa(r.Seats)}, {"spots", strconv.Itoa(r.Spots)}, {"unit", r.Unit.Decimal()}, {"bankroll", bankroll},
		{"risk_percent", risk}, {"min_bet", r.Limits.Min.Decimal()}, {"max_bet", r.Limits.Max.Decimal()},
		{"rounds_per_hour", strconv.Itoa(r.RoundsPerHour)}, {"seed", strconv.FormatUint(r.Seed, 10)},
		{"rounds", whole(r.Rounds)}, {"rounds_played", whole(r.Played)},
		{"interrupted", strconv.FormatBool(r.Interrupted)}, {"inconclusive", strconv.FormatBool(r.Inconclusive)},
		{"ev_percent", optional(r.EVPercent, decimal)}, {"stderr_percent", optional(r.StderrPercent, decimal)},
		{"ev_units", decimal(r.Gain)}, {"sd", decimal(r.SD)}, {"average_bet", optional(r.AverageBet, amount)},
		{"win_per_hour", r.Hourly.Decimal()}, {"win_per_hour_stderr", optional(r.HourlyStderr, amount)}, {"sd_per_hour", r.HourlySD.Decimal()},
		{"n0_rounds", optional(r.N0, decimal)}, {"score", optional(r.Score, decimal)}, {"score_stderr", optional(r.ScoreStderr, decimal)},
		{"risk_of_ruin_percent", optional(r.RuinPercent, decimal)}, {"bankroll_for_risk", optional(r.BankrollForRisk, amount)},
		{"unit_for_risk", optional(r.UnitForRisk, amount)}, {"kelly_ramp", typedCell(r.KellyRamp)},
		{"times_broke", optional(r.Broke, whole)}, {"broke_percent", optional(r.BrokePercent, decimal)},
	}
	return append(fields, emptyUnless(r.Trip != nil, cmp.Or(r.Trip, new(TripReport)).csvFields())...)
}

func (t *TripReport) csvFields() []csvField {
	var goal string
	if t.Goal > 0 {
		goal = t.Goal.Decimal()
	}
	return []csvField{
		{"trip_hours", decimal(t.Hours)}, {"trip_goal", goal}, {"trips", strconv.FormatInt(t.Trips, 10)},
		{"trip_ruin_percent", decimal(t.RuinPercent)}, {"trip_ruin_stderr_percent", decimal(t.RuinStderr)},
		{"trip_goal_percent", optional(t.GoalPercent, decimal)}, {"trip_goal_stderr_percent", optional(t.GoalStderr, decimal)},
		{"trip_ahead_percent", decimal(t.AheadPercent)}, {"trip_ahead_stderr_percent", decimal(t.AheadStderr)},
		{"trip_mean_net", t.MeanNet.Decimal()}, {"trip_mean_net_stderr", t.MeanNetStderr.Decimal()},
		{"trip_p5", t.End.P5.Decimal()}, {"trip_p25", t.End.P25.Decimal()}, {"trip_p50", t.End.P50.Decimal()},
		{"trip_p75", t.End.P75.Decimal()}, {"trip_p95", t.End.P95.Decimal()},
	}
}

func emptyUnless(defined bool, fields []csvField) []csvField {
	if !defined {
		for i := range fields {
			fields[i].value = ""
		}
	}
	return fields
}

func optional[T any](value *T, write func(T) string) string {
	if value == nil {
		return ""
	}
	return write(*value)
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// typedCell keeps what a user typed from being a formula. A negative count stays a number.
func typedCell(typed string) string {
	if _, err := strconv.Atoi(typed); err == nil {
		return typed
	}
	return text.EscapeFormula(typed)
}
