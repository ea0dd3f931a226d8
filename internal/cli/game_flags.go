package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	paceEnv  = "TWENTYONE_PACE"
	coachEnv = "TWENTYONE_COACH"
)

// gameFlags are the flags that play and join share.
type gameFlags struct {
	plain *bool
	pace  *option[config.Pace]
	aces  *option[blackjack.AceMode]
	coach *option[config.CoachMode]
	theme themeFlag
}

// addFrontFlags adds the flags that choose how the game is shown, and none that helps with its play.
func addFrontFlags(cmd *cobra.Command) gameFlags {
	return gameFlags{
		plain: cmd.Flags().Bool("plain", false, "play a line at a time, for screen readers and scripts"),
		pace:  addPaceFlag(cmd),
		aces:  new(option[blackjack.AceMode]),
		coach: &option[config.CoachMode]{parse: parseNamed[config.CoachMode]},
		theme: addThemeFlag(cmd),
	}
}

func addGameFlags(cmd *cobra.Command) gameFlags {
	f := addFrontFlags(cmd)
	f.aces = addAcesFlag(cmd)
	f.coach = addOption(cmd.Flags(), "coach", "coach in this `MODE`: off, review or always (or $"+coachEnv+")", parseNamed[config.CoachMode])
	complete(cmd, "coach", oneOf(config.CoachOff, config.CoachReview, config.CoachAlways))
	return f
}

// options returns what these flags, the environment and the settings file decide.
// Settings that cannot be read are only a warning.
func (f gameFlags) options(env environment) (game.Options, config.Settings, error) {
	options := game.Options{Password: os.Getenv(passwordEnv), Aces: f.aces.orNil()}
	dir, err := env.data.path()
	if err != nil {
		return options, config.Settings{}, err
	}
	settings, err := config.LoadSettings(dir)
	if err != nil {
		options.Warnings = append(options.Warnings, err)
	}
	if options.Color, err = env.color.enabledWith(settings.Color); err != nil {
		return options, settings, err
	}
	options.DisplayDir = dir
	warn := func(err error) { options.Warnings = append(options.Warnings, err) }
	if options.Display, err = f.theme.display(env.data, warn); err != nil {
		return options, settings, err
	}
	if options.Pace, err = f.pace.orEnv(paceEnv, settings.Pace); err != nil {
		return options, settings, err
	}
	if !attended(env.console.stdin) || !attended(env.console.stdout) {
		options.Pace = config.PaceInstant
	}
	coach, err := f.coach.orEnv(coachEnv, config.CoachOff)
	if f.coach.given || os.Getenv(coachEnv) != "" {
		options.Coach = &coach
	}
	return options, settings, err
}

// play runs the game on the full screen, or by lines.
func (f gameFlags) play(ctx context.Context, console *console, options game.Options) error {
	if in, out, ok := fullScreen(console, *f.plain); ok {
		return screen.Play(ctx, in, out, options)
	}
	if !*f.plain && device(console.stdin) == term.PipedTerminal {
		console.note(fault.New("this terminal takes only lines, so the game is in plain mode").
			WithHint("for the full screen, run twentyone in Windows Terminal or PowerShell"))
	}
	return plain.Play(ctx, console.stdin, console.stdout, console.stderr, options)
}

// fullScreen returns the terminal to draw on, and false if lines of text must do:
// because plain asks for them, or because there is no terminal that can draw.
func fullScreen(console *console, plain bool) (in, out *os.File, ok bool) {
	in, out, both := console.terminals()
	return in, out, both && !plain && !dumbTerminal()
}

func addPaceFlag(cmd *cobra.Command) *option[config.Pace] {
	pace := addOption(cmd.Flags(), "pace", "deal at this `PACE`: instant, quick or casino (or $"+paceEnv+")", parseNamed[config.Pace])
	complete(cmd, "pace", oneOf(config.PaceInstant, config.PaceQuick, config.PaceCasino))
	return pace
}

func addAcesFlag(cmd *cobra.Command) *option[blackjack.AceMode] {
	aces := addOption(cmd.Flags(), "aces", "`WHO` values your aces: auto, or ask to choose 1 or 11 yourself", parseNamed[blackjack.AceMode])
	complete(cmd, "aces", oneOf(blackjack.AcesAuto, blackjack.AcesAsk))
	return aces
}
