package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const coachEnv = "TWENTYONE_COACH"

type playFlags struct {
	account   *option[string]
	plain     *bool
	pace      *option[config.Pace]
	aces      *option[blackjack.AceMode]
	coach     *option[config.CoachMode]
	countMode *option[config.CountMode]
	count     *countFlags
	bots      *option[[]string]
	practice  practiceFlags
	rules     *ruleFlags
}

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [RULES]",
		Short: "Sit down and play",
		Example: `  twentyone play
  twentyone play --account Ada --table vegas-strip --pace instant
  twentyone play --bots novice,counter --side-bet 21+3
  twentyone play --plain`,
	}
	f := playFlags{
		account:   addOption(cmd.Flags(), "account", "play as this `ACCOUNT`, without being asked", notEmpty),
		plain:     cmd.Flags().Bool("plain", false, "play a line at a time, for screen readers and scripts"),
		pace:      addPaceFlag(cmd),
		aces:      addAcesFlag(cmd),
		coach:     addCoachFlag(cmd),
		countMode: addOption(cmd.Flags(), "count-mode", "help with the count in this `MODE`: off, show or ask", parseNamed[config.CountMode]),
		count:     addCountFlags(cmd),
		bots:      addOption(cmd.Flags(), "bots", "seat up to six others, by their `LEVELS`: novice, basic, counter, perfect or a script's file", parseBots),
		practice:  addPracticeFlags(cmd),
		rules:     a.addRuleFlags(cmd),
	}
	f.rules.addScriptFlags(cmd)
	complete(cmd, "count-mode", oneOf(config.CountOff, config.CountShow, config.CountAsk))
	cmd.RunE = func(*cobra.Command, []string) error {
		options, err := a.playOptions(f)
		if err != nil {
			return err
		}
		in, out := terminal(a.stdin), terminal(a.stdout)
		if in == nil || out == nil {
			options.Pace = config.PaceInstant
		} else if !*f.plain && os.Getenv("TERM") != "dumb" {
			return ui.Screen(in, out, options)
		}
		ctx, stop := untilSignal()
		defer stop()
		return ui.Plain(ctx, a.stdin, a.stdout, options)
	}
	return cmd
}

func addPaceFlag(cmd *cobra.Command) *option[config.Pace] {
	pace := addOption(cmd.Flags(), "pace", "deal at this `PACE`: instant, quick or casino (or $TWENTYONE_PACE)", parseNamed[config.Pace])
	complete(cmd, "pace", oneOf(config.PaceInstant, config.PaceQuick, config.PaceCasino))
	return pace
}

func addCoachFlag(cmd *cobra.Command) *option[config.CoachMode] {
	coach := addOption(cmd.Flags(), "coach", "coach in this `MODE`: off, review or always (or $"+coachEnv+")", parseNamed[config.CoachMode])
	complete(cmd, "coach", oneOf(config.CoachOff, config.CoachReview, config.CoachAlways))
	return coach
}

// applySettings settles colour and pace. Settings that cannot be read are only a warning.
func (a *app) applySettings(o *ui.Options, dir string, pace *option[config.Pace]) (config.Settings, error) {
	settings, err := config.LoadSettings(dir)
	if err != nil {
		o.Warnings = append(o.Warnings, err)
	}
	if o.Color, err = a.color(settings.Color); err == nil {
		o.Pace, err = pace.orEnv("TWENTYONE_PACE", settings.Pace)
	}
	return settings, err
}

func (a *app) playOptions(f playFlags) (o ui.Options, err error) {
	o = ui.Options{Account: f.account.value, Password: os.Getenv(passwordEnv), Practice: f.practice.value(), Bots: f.bots.value}
	if o.Store, err = a.store(); err != nil {
		return o, err
	}
	settings, err := a.applySettings(&o, o.Store.Dir(), f.pace)
	if err != nil {
		return o, err
	}
	if o.Counter, _ = f.count.counter(); f.countMode.given {
		o.CountMode = &f.countMode.value
	}
	if f.aces.given {
		o.Aces = &f.aces.value
	}
	mode, err := f.coach.orEnv(coachEnv, config.CoachOff)
	if err != nil {
		return o, err
	}
	if f.coach.given || os.Getenv(coachEnv) != "" {
		o.Coach = &mode
	}
	o.Table = func(remembered string) (ruleset.Table, error) {
		choice, err := f.rules.resolveChecked(remembered)
		if err != nil {
			return ruleset.Table{}, err
		}
		return choice.Table, cmp.Or(o.Practice.Check(choice.Table.Rules), checkBots(o.Bots, choice.Table.Rules))
	}
	// Flags that fit no likely table are refused now, before anything is created.
	if _, err = o.Table(""); err != nil {
		err = retryAtLikelyTable(o, settings, err)
	}
	return o, err
}

// retryAtLikelyTable tries the remembered table of the account that is about to play.
// If the flags fail there too, it says that any open round does not need them.
func retryAtLikelyTable(o ui.Options, settings config.Settings, refusal error) error {
	info, err := o.Store.Find(o.Account)
	if err != nil {
		info, _ = o.Store.Find(settings.LastAccount.String()) // with none, the table is classic
	}
	player, _ := config.LoadPlayer(o.Store.Dir(), info.ID) // a broken file is reported at login
	if _, err := o.Table(player.Table); err == nil {
		return nil
	}
	if info.Staked == 0 {
		return refusal
	}
	return fault.New("%w", refusal).WithHint("%s", strings.TrimPrefix(fmt.Sprintf(
		"%s; or leave that flag out, and %s's open round goes on as it began", fault.Hint(refusal), text.Safe(info.Name)), "; or "))
}

func parseBots(typed string) ([]string, error) {
	bots := strings.Split(typed, ",")
	if len(bots) >= blackjack.MaxSeats {
		return nil, fault.Input("a table seats at most %d bots, not %d", blackjack.MaxSeats-1, len(bots))
	}
	for i := range bots {
		if bots[i] = strings.TrimSpace(bots[i]); bots[i] == "" {
			return nil, fault.Input("bot %d has no level", i+1).WithHint("write them as in novice,basic")
		}
	}
	return bots, nil
}

// checkBots refuses a bot that cannot start.
func checkBots(bots []string, rules blackjack.Rules) error {
	for _, bot := range bots {
		source, err := script.ReadBot(bot)
		if err == nil {
			_, err = script.NewBot(context.Background(), source, rules, 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// untilSignal returns a context that ends on Ctrl-C or a request to stop. Its
// cause is the error that gives the right exit code.
func untilSignal() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		select {
		case got := <-signals:
			cancel(term.SignalError{Signal: got})
		case <-ctx.Done():
		}
		signal.Stop(signals)
	}()
	return ctx, func() { cancel(nil) }
}
