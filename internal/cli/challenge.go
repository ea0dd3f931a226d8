package cli

import (
	"context"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

type challengeCommand struct {
	environment
	account accountFlag
	game    gameFlags
	asJSON  *bool
}

func newChallengeCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "challenge [CODE]",
		Short: "Play today's challenge, or a friend's: 21 rounds for a medal",
		Long: "Play or resume a challenge: 21 rounds for a medal, on chips of its own and with no hints. The code, a date or any word, " +
			"fixes the table and the cards. Without one it is today's date. With --json it reports, and plays nothing.",
		Example: `  twentyone challenge
  twentyone challenge marzipan --account Ada
  twentyone challenge 2026-12-25 --account Ada --json`,
	}
	c := &challengeCommand{environment: env, account: addAccountFlag(cmd, env.data), game: addFrontFlags(cmd), asJSON: addJSONFlag(cmd)}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(strings.Join(args, " ")) }
	return cmd
}

func (c *challengeCommand) run(typed string) error {
	code, err := challenge.ParseCode(typed, time.Now())
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	if *c.asJSON {
		return c.report(ctx, code)
	}
	options, _, err := c.game.options(c.environment)
	if err != nil {
		return err
	}
	if options.Store, err = c.data.store(); err != nil {
		return err
	}
	options.Account = c.account.ref.value
	options.Challenge = &code
	// The player's own table waits behind the challenge. It is the one that play would give with no flags.
	rules := addRuleFlags(new(cobra.Command), c.data)
	rules.note = func(error) {}
	rules.warn = func(error) {}
	options.Table = func(remembered string) (ruleset.Table, error) {
		choice, err := rules.resolveChecked(remembered)
		return choice.Table, err
	}
	return c.game.play(ctx, c.console, options)
}

// challengeReport is the attempt that counts, as far as its rounds are finished.
type challengeReport struct {
	Code              challenge.Code     `json:"code"`
	Rules             ruleset.Object     `json:"rules"`
	Started           bool               `json:"started"`
	Finished          bool               `json:"finished"`
	Rounds            int                `json:"rounds"`
	Chips             money.Cents        `json:"chips_cents"`
	Medal             challenge.Medal    `json:"medal"`
	GoldChancePercent float64            `json:"gold_chance_percent"`
	Decisions         int                `json:"decisions"`
	RightPercent      int                `json:"right_percent"`
	Mistakes          []challengeMistake `json:"mistakes"`
	MistakesCost      money.Cents        `json:"mistakes_cost_cents"`
	Net               money.Cents        `json:"net_cents"`
	PerfectNet        money.Cents        `json:"perfect_net_cents"`
	Marks             []challenge.Mark   `json:"marks"`
	Share             []string           `json:"share"`
}

type challengeMistake struct {
	Round   int         `json:"round"`
	Cost    money.Cents `json:"cost_cents"`
	Verdict string      `json:"verdict"`
}

func (r challengeReport) Text() []string { return r.Share }

func (c *challengeCommand) report(ctx context.Context, code challenge.Code) error {
	store, info, err := c.account.find()
	if err != nil {
		return err
	}
	attempt, err := challenge.Peek(store, info.ID, code)
	if err != nil {
		return err
	}
	r, err := attempt.Result(ctx)
	if err != nil {
		return err
	}
	report := challengeReport{
		Code: r.Code, Rules: ruleset.Object(code.Rules()),
		Started: r.Started, Finished: r.Finished, Rounds: r.Played, Chips: r.Chips, Medal: r.Medal,
		GoldChancePercent: math.Round(1000*r.GoldChance) / 10, Decisions: r.Decisions, RightPercent: r.RightPercent(),
		Mistakes: []challengeMistake{}, MistakesCost: r.MistakesCost, Net: r.Net, PerfectNet: r.PerfectNet, Marks: r.Marks(), Share: r.Share(),
	}
	// The verdicts wait for the end, as they would be hints.
	if r.Finished {
		for _, m := range r.Mistakes {
			report.Mistakes = append(report.Mistakes, challengeMistake{m.Round.Number, m.Cost, m.Verdict()})
		}
	}
	return c.console.printResult(report, true)
}
