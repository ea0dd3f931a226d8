package cli

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// app is what every command shares: the streams and the global flags.
type app struct {
	args           []string
	stdin          io.Reader
	stdout, stderr io.Writer

	passwords *ui.Passwords // reads stdin, from the first password on

	data      *option[string]
	colorMode *option[config.ColorMode]
}

func (a *app) addGlobalFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	a.data = addOption(flags, "data", "keep accounts and settings in this `FOLDER` (or $TWENTYONE_DATA)", notEmpty)
	a.colorMode = addOption(flags, "color", "`WHEN` to use colour: auto, always or never (or $TWENTYONE_COLOR)", parseNamed[config.ColorMode])
	complete(root, "data", cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs))
	complete(root, "color", oneOf(config.ColorAuto, config.ColorAlways, config.ColorNever))
}

// notEmpty keeps an unset shell variable from quietly meaning the default.
func notEmpty(typed string) (string, error) {
	if typed == "" {
		return "", errors.New("it cannot be empty")
	}
	return typed, nil
}

// dataDir returns the data folder, which may not exist yet.
func (a *app) dataDir() (string, error) { return config.DataDir(a.data.value) }

// store returns the accounts. Its Dir is the data folder.
func (a *app) store() (*account.Store, error) {
	dir, err := a.dataDir()
	if err != nil {
		return nil, err
	}
	return account.NewStore(dir)
}

// color reports whether to colour standard output. The first that is set
// decides: --color, $TWENTYONE_COLOR, $NO_COLOR, and then saved, from the settings.
func (a *app) color(saved config.ColorMode) (bool, error) {
	mode, unwanted := saved, os.Getenv("NO_COLOR") != ""
	switch env := os.Getenv("TWENTYONE_COLOR"); {
	case a.colorMode.given:
		mode = a.colorMode.value
	case env != "":
		if err := mode.UnmarshalText([]byte(env)); err != nil {
			return false, fault.Input("TWENTYONE_COLOR: %w", err).WithHint("correct that environment variable, or unset it")
		}
	case unwanted:
		return false, nil
	}
	if mode != config.ColorAuto {
		return mode == config.ColorAlways, nil
	}
	return !unwanted && terminal(a.stdout) != nil && os.Getenv("TERM") != "dumb", nil
}

// savedColor is color with the settings file's choice. Broken settings only warn.
func (a *app) savedColor() (bool, error) {
	dir, err := a.dataDir()
	if err != nil {
		return false, err
	}
	settings, err := config.LoadSettings(dir)
	if err != nil {
		a.warn(err)
	}
	return a.color(settings.Color)
}

// terminal returns the terminal that a.stdin or a.stdout is, or nil.
func terminal[Stream any](stream Stream) *os.File {
	if file, ok := any(stream).(*os.File); ok && term.IsTerminal(file) {
		return file
	}
	return nil
}
