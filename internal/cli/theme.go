package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	themeEnv      = "TWENTYONE_THEME"
	charactersEnv = "TWENTYONE_CHARACTERS"
)

// themeFlag is --theme and --characters, which belong to each command that takes the full screen.
type themeFlag struct {
	theme      *option[config.Theme]
	characters *option[config.Characters]
}

func addThemeFlag(cmd *cobra.Command) themeFlag {
	flag := addOption(cmd.Flags(), "theme", "draw in this `THEME`: felt, outline or auto (or $"+themeEnv+")", parseNamed[config.Theme])
	complete(cmd, "theme", oneOf(config.ThemeFelt, config.ThemeOutline, config.ThemeAuto))
	characters := addOption(cmd.Flags(), "characters",
		"draw with this `SET`: auto, unicode, ascii, or wide where suits and lines take two cells (or $"+charactersEnv+")", parseNamed[config.Characters])
	complete(cmd, "characters", oneOf(config.CharactersAuto, config.CharactersUnicode, config.CharactersWide, config.CharactersASCII))
	return themeFlag{theme: flag, characters: characters}
}

// display returns the saved display, with what the flags or the environment
// choose. A file that cannot be read goes to warn.
func (f themeFlag) display(data dataFolder, warn func(error)) (config.Display, error) {
	dir, err := data.path()
	if err != nil {
		return config.Display{}, err
	}
	display, err := config.LoadDisplay(dir)
	if err != nil {
		warn(err)
	}
	display.Theme, err = f.theme.orEnv(themeEnv, display.Theme)
	if err != nil {
		return display, err
	}
	display.Characters, err = f.characters.orEnv(charactersEnv, display.Characters)
	return display, err
}

// charsetOfReports returns the characters that the environment or Settings asks for. Unlike the
// full screen, a report does not go by the locale, which would cost it names that are not Latin.
func charsetOfReports(data dataFolder) term.Charset {
	chosen, err := fromEnv(charactersEnv, parseNamed[config.Characters], data.savedDisplay().Characters)
	if err != nil {
		data.console.warn(err) // The command has been carried out, so its report must not be lost.
	}
	if chosen == config.CharactersAuto {
		return term.Unicode
	}
	return menu.CharsetOf(chosen)
}

// savedDisplay returns the defaults in place of a broken file, which is for the game to report.
func (d dataFolder) savedDisplay() config.Display {
	dir, err := config.DataDir(d.flag.value)
	if err != nil {
		return config.Display{}
	}
	display, _ := config.LoadDisplay(dir)
	return display
}
