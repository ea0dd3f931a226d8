package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
)

const themeEnv = "TWENTYONE_THEME"

// themeFlag belongs to each command that takes the full screen.
type themeFlag struct{ *option[config.Theme] }

func addThemeFlag(cmd *cobra.Command) themeFlag {
	flag := addOption(cmd.Flags(), "theme", "draw in this `THEME`: felt, outline or auto (or $"+themeEnv+")", parseNamed[config.Theme])
	complete(cmd, "theme", oneOf(config.ThemeFelt, config.ThemeOutline, config.ThemeAuto))
	return themeFlag{flag}
}

// display returns the saved display, with the theme of the flag or the environment
// if there is one. A file that cannot be read goes to warn.
func (f themeFlag) display(data dataFolder, warn func(error)) (config.Display, error) {
	dir, err := data.path()
	if err != nil {
		return config.Display{}, err
	}
	display, err := config.LoadDisplay(dir)
	if err != nil {
		warn(err)
	}
	display.Theme, err = f.orEnv(themeEnv, display.Theme)
	return display, err
}
