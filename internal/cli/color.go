package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const colorEnv = "TWENTYONE_COLOR"

// colorChoice decides whether standard output is coloured.
type colorChoice struct {
	flag    *option[config.ColorMode]
	console *console
	data    dataFolder
}

func addColorFlag(root *cobra.Command, console *console, data dataFolder) colorChoice {
	flag := addOption(root.PersistentFlags(), "color", "`WHEN` to use colour: auto, always or never (or $"+colorEnv+")", parseNamed[config.ColorMode])
	complete(root, "color", oneOf(config.ColorAuto, config.ColorAlways, config.ColorNever))
	return colorChoice{flag: flag, console: console, data: data}
}

// enabled reads the settings file for [colorChoice.enabledWith]. Broken settings only warn.
func (c colorChoice) enabled() (bool, error) {
	dir, err := c.data.path()
	if err != nil {
		return false, err
	}
	settings, err := config.LoadSettings(dir)
	if err != nil {
		c.console.warn(err)
	}
	return c.enabledWith(settings.Color)
}

// enabledWith reports whether to use colour. The first that is set decides:
// --color, $TWENTYONE_COLOR, $NO_COLOR, and then saved, from the settings.
func (c colorChoice) enabledWith(saved config.ColorMode) (bool, error) {
	if os.Getenv("NO_COLOR") != "" {
		saved = config.ColorNever
	}
	mode, err := c.flag.orEnv(colorEnv, saved)
	if err != nil {
		return false, err
	}
	if mode != config.ColorAuto {
		return mode == config.ColorAlways, nil
	}
	return os.Getenv("NO_COLOR") == "" && terminal(c.console.stdout) != nil && !dumbTerminal(), nil
}

// print prints lines, without their colours unless those are wanted.
func (c colorChoice) print(lines []string) error {
	colored, err := c.enabled()
	if err != nil {
		return err
	}
	if !colored {
		for i, line := range lines {
			lines[i] = text.Plain(line)
		}
	}
	return c.console.print(lines)
}
